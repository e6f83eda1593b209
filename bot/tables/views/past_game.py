"""How any screen names a past game and its players."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.earlier_names import ChangedNames
from bot.games.renderer import AnyRenderer
from bot.i18n import Translator
from bot.tables.attendance import Attendance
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


def deal_name(game: str, index: int, t: Translator) -> str:
    return t(own if (own := f"{game}-history-stop") in t else "history-stop-deal", number=index + 1)


def ranking_of(game: PastGame, t: Translator, record: Record | None = None) -> Ranking:
    """Only the record knows the CPUs' scores, so without it they are left out."""
    return read(game.game, game.people, game.places, record.scores if record else (), t)


def names_by_seat(
    game: PastGame, attendance: Attendance, t: Translator, made: int | None = None
) -> list[str]:
    """By seat: who had last played there after so many moves, or by the end."""
    names = {each.user_id: escaped(each.name) for each in ranking_of(game, t).placings}
    movers = attendance.last_movers(made)
    return [
        names[movers[seat].user_id] if seat in movers else seat_names.cpu_label(seat, t)
        for seat in range(game.seats)
    ]


def names_in_log(game: PastGame, attendance: Attendance, moves: int, t: Translator) -> ChangedNames:
    """To put beside cards at the end of a game of so many moves."""

    def before(back: int) -> list[str]:
        made = max(0, moves - back + 1)
        return seat_names.beside_cards(game.game, names_by_seat(game, attendance, t, made))

    return ChangedNames(before(1), before)


def stand_ins(ranking: Ranking, names: Sequence[str], t: Translator) -> list[str]:
    """Small print for each seat whose entry in `names` is not the name it is ranked under."""
    starters = [each for each in ranking.podium if each.user_id and not each.is_substitute]
    pairs = [(names[each.seat], escaped(each.name)) for each in starters]
    shown = (seat_names.beside_cards(ranking.game, pair) for pair in pairs if pair[0] != pair[1])
    return [small(t("history-stand-in", name=name, owner=owner)) for name, owner in shown]


def held(renderer: AnyRenderer, caption: str, view: View, t: Translator) -> str:
    """A seat's cards after a caption."""
    cards = renderer.cards(view, t)
    if len(cards) <= LONG_HAND:
        return f"{caption}\u2002{cards}"
    return f"{caption}\n{small(cards)}"
