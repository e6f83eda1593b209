"""How any screen names a past game and its players."""

from typing import NamedTuple

from bot.games.renderer import AnyRenderer
from bot.i18n import Translator
from bot.tables import positions
from bot.tables.views import seat_names
from bot.tables.views.ranking import Ranking, read
from bot.ui.markup import small
from bot.ui.names import escaped
from data.archive import PastGame
from engine.game import View
from engine.record import Record

LONG_HAND = 24
"""Characters beyond which a hand is set small, under its caption."""


class HistoryPage(NamedTuple):
    """The page of someone's history that a game was taken from, for the way back."""

    user_id: int
    page: int


def title(game: PastGame, t: Translator) -> str:
    return f"{seat_names.game_title(game.game, t)} · {t('table-number', id=str(game.id))}"


def ranking_of(game: PastGame, t: Translator, record: Record | None = None) -> Ranking:
    """Only the record knows the CPUs' scores, so without it they are left out."""
    return read(game.game, game.people, game.places, record.scores if record else (), t)


def names_by_seat(
    game: PastGame, seats: int, t: Translator, move: int | None = None, record: Record | None = None
) -> list[str]:
    """By seat: who had last played there by this move, or by the end. The record tells of CPUs."""
    names = {each.user_id: escaped(each.name) for each in ranking_of(game, t).placings}
    movers = positions.last_movers(game.people, move, record)
    return [
        names[movers[seat]] if seat in movers else seat_names.cpu_label(seat, t)
        for seat in range(seats)
    ]


def held(renderer: AnyRenderer, caption: str, view: View, t: Translator) -> str:
    """A seat's cards after a caption."""
    cards = renderer.cards(view, t)
    if len(cards) <= LONG_HAND:
        return f"{caption}\u2002{cards}"
    return f"{caption}\n{small(cards)}"
