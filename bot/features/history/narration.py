"""What a replay says of one position, when seats may have changed hands."""

from itertools import islice

from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.attendance import Attendance
from bot.tables.views import seat_names
from bot.tables.views.past_game import names_by_seat, ranking_of
from bot.ui.markup import small
from bot.ui.names import escaped
from data.archive import PastGame
from engine import match
from engine.record import Record
from engine.registry import GAMES

LOOK_BACK = 60
"""Moves, which is longer than any line stays on a table."""
CHANGES_SHOWN = 3
_BLANKS = 0xE000
"""From here on, a private-use character stands for each seat's name."""


def narrate(
    game: PastGame, record: Record, attendance: Attendance, made: int, t: Translator
) -> str:
    """The table after `made` moves. Each line keeps the names under which it first appeared."""
    renderer, first = RENDERERS[game.game], max(0, made - LOOK_BACK)
    if all(attendance.last_movers(at) == attendance.last_movers(made) for at in range(first, made)):
        first = made
    blanks = [chr(_BLANKS + seat) for seat in range(game.seats)]
    since: dict[str, int] = {}
    states = islice(match.replay(GAMES[game.game], record), first, made + 1)
    for at, (state, step) in enumerate(states, first):
        lines = (renderer.table if step else renderer.ending)(state.view(None), blanks, t).split(
            "\n"
        )
        since = {line: since.get(line, at) for line in lines}
    fillers = {}
    for at in set(since.values()):
        names = seat_names.beside_cards(game.game, names_by_seat(game, attendance, t, at))
        fillers[at] = dict(enumerate(names, _BLANKS))
    return "\n".join(line.translate(fillers[since[line]]) for line in lines)


def comings(game: PastGame, attendance: Attendance, made: int, t: Translator) -> list[str]:
    """The latest comings and goings. Those that bear on the next move are in full size."""
    names = {each.user_id: escaped(each.name) for each in ranking_of(game, t).placings}
    lines = []
    for move, person, what in [c for c in attendance.changes if c.move <= made][-CHANGES_SHOWN:]:
        name, cpu = seat_names.beside_cards(
            game.game, (names[person.user_id], seat_names.cpu_label(person.seat, t))
        )
        line = t(f"history-change-{what}", name=name, cpu=cpu)
        lines.append(line if move == made else small(t("history-change", move=move + 1, what=line)))
    return lines
