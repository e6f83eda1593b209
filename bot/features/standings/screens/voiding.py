"""Voiding a result, as a moderator sees it, and the game's public message afterwards."""

from collections.abc import Iterable, Iterator, Sequence

from bot.features.standings.ratings import is_rated
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.table import Table
from bot.tables.views import podium, seat_names
from bot.tables.views.controls import after_game
from bot.tables.views.past_game import ranking_of
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Menu, Screen, Style
from data.archive import PastGame
from engine.record import Record

LISTED = 25


def void_list_screen(void_games: Sequence[tuple[int, str]], t: Translator) -> Screen:
    entries = tuple(Button(_title(*each, t), custom_id("voiding", each[0])) for each in void_games)
    return Screen([t("void-how"), Menu(t("void-choose"), entries) if entries else ""])


def confirm_screen(game: PastGame, elsewhere: Iterable[str], t: Translator) -> Screen:
    """`elsewhere` has the effects beyond the standings."""
    cancel = Button(t("button-cancel"), custom_id("voids"))
    question = t("void-ask-restore" if game.is_void else "void-ask")
    text = "\n".join([question, *(f"- {each}" for each in _effects(game, elsewhere, t))])
    return Screen([_summary(game, t), text, (cancel, _switch(game, t))])


def done_screen(game: PastGame, t: Translator) -> Screen:
    undo = Button(t("void-undo"), custom_id("void", game.id, int(not game.is_void)))
    return Screen([_summary(game, t), t("void-done" if game.is_void else "void-restored"), (undo,)])


def result_screen(
    table: Table, game: PastGame, record: Record | None, footnote: str, t: Translator
) -> Screen:
    """In place of the message that the game ended with."""
    heading = f"**{seat_names.title(table, t)}**"
    if game.is_void:
        heading += f"\n{t('history-void-note')}"
    blocks = (heading, _result(game, record, t), footnote, after_game(table, t))
    return Screen(list(blocks), RENDERERS[game.game].colour)


def _switch(game: PastGame, t: Translator) -> Button:
    if game.is_void:
        return Button(t("void-restore"), custom_id("void", game.id, 0), Style.GREEN)
    return Button(t("void-confirm"), custom_id("void", game.id, 1), Style.RED)


def _title(game_id: int, game: str, t: Translator) -> str:
    return f"{seat_names.game_title(game, t)} · {t('table-number', id=str(game_id))}"


def _summary(game: PastGame, t: Translator) -> str:
    facts = [f"<t:{int(game.finished_at)}:f>"]
    if game.day:
        facts.append(t("history-daily", day=game.day))
    heading = f"**{_title(game.id, game.game, t)}**\n-# {' · '.join(facts)}"
    return f"{heading}\n{_result(game, None, t)}"


def _result(game: PastGame, record: Record | None, t: Translator) -> str:
    ranking = ranking_of(game, t, record)
    unfinished = [] if game.is_complete else [t("void-unfinished")]
    return "\n".join([*unfinished, *podium.lines(ranking, t), *podium.notes(ranking, t)])


def _effects(game: PastGame, elsewhere: Iterable[str], t: Translator) -> Iterator[str]:
    way = "in" if game.is_void else "out"
    if game.day:
        yield t(f"void-daily-{way}" if game.is_complete else "void-daily-unfinished")
        yield t("void-daily-rest")
        return
    yield t(f"void-boards-{way}")
    yield t("void-rated" if is_rated(game) else "void-unrated")
    yield from elsewhere
