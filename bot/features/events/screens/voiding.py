"""What it would do to an event to void one of its games, or to count it again."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.features.events import scoring
from bot.features.events.screens import parts
from bot.i18n import Translator
from data.archive import PastGame
from data.event import Event

WINNERS = 5


def void_effects(event: Event | None, game: PastGame, t: Translator) -> Iterator[str]:
    if not (event and game.is_complete):
        return
    places = list(game.places) if game.is_void else None
    tables = [replace(e, places=places) if e.table_id == game.id else e for e in event.tables]
    after = replace(event, tables=tables)
    own = next(each for each in tables if each.table_id == game.id)
    yield t("void-event", name=parts.title(event), round=parts.round_name(own, t))
    leaders = _leaders(event, t), _leaders(after, t)
    if leaders[0] != leaders[1]:
        yield t("void-event-leaders", before=leaders[0], after=leaders[1])
    if event.is_open and event.final and not after.final:
        yield t("void-event-final")


def _leaders(event: Event, t: Translator) -> str:
    winners = scoring.winners(scoring.standings(event))
    return parts.roll(winners, parts.names(event, winners[:WINNERS], (), t), t) or t("void-nobody")
