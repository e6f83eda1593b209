"""Many rounds played side by side, so that the net judges a decision of each at once."""

from dataclasses import dataclass

from engine.dealer import RandomDealer
from engine.games.yozure import YOZURE
from engine.games.yozure.cpu.evaluation import first_place_chance
from engine.games.yozure.cpu.features import as_rows
from engine.games.yozure.cpu.learnt import merits
from engine.games.yozure.cpu.observer import PICKS, Observer, options
from engine.games.yozure.moves import Phase
from tests.bench.train.field import THUMB, mixed

TABLES = [(4, False)] * 7 + [(3, False)] * 2 + [(3, True)]
"""Seats and `five_tricks`, as often as they are played."""
GAMES = 400
"""Played side by side, one round in each step."""
OTHERS = 0.6
"""The share of seats that other styles take, so that the net meets more than itself."""
OTHER_LENGTHS = 0.15
"""The share of games with the house rule `rounds`."""
FINAL_ROUND = 0.5
"""Its results are all or nothing, and would drown the other rounds' at full weight."""


@dataclass(slots=True)
class Line:
    """A round of a game, or a fork of one."""

    observer: Observer
    styles: dict
    """By seat, for those that the net does not play."""

    @classmethod
    def at_first_trick(cls, state, styles):
        prepare(state, styles)
        return cls(Observer.of(state), styles)

    def advance(self):
        """Play on until the net has a choice, and describe it; None at the end of the round."""
        observer = self.observer
        now, totals, final = observer.now, observer.totals, not observer.rounds_left
        while not now.is_over():
            style = self.styles.get(now.turn())
            pick = (style or THUMB).pick(now, totals, final)
            if not style and len(picks := options(now)) > 1:
                return observer.describe(picks, pick)
            observer.play(pick)
        return None

    def value(self, seat):
        observer = self.observer
        return first_place_chance(observer.now, observer.totals, seat, observer.rounds_left)

    @property
    def weight(self):
        return 1 if self.observer.rounds_left else FINAL_ROUND


def prepare(state, styles, undecided=None):
    """Make every move before the tricks, but for one seat's setting aside."""
    while seats := [s for s in state.waiting if s != undecided or state.phase is not Phase.ASIDE]:
        state.prepare(seats[0], styles.get(seats[0], THUMB).prepare(state, seats[0]))


def new_game(rng):
    """A state, and the styles of the seats that the net does not play."""
    seats, five_tricks = rng.choice(TABLES)
    options = {"five_tricks": five_tricks}
    if rng.random() < OTHER_LENGTHS:
        options["rounds"] = rng.choice((1, 1, 1, 2, 2, 3, 8))
    state = YOZURE.start(seats, YOZURE.check(seats, options), RandomDealer(rng))
    styles = {seat: mixed(rng) for seat in range(seats) if rng.random() < OTHERS}
    if len(styles) == seats:
        del styles[rng.randrange(seats)]
    return state, styles


def next_round(state, styles, rng):
    state.end_round(RandomDealer(rng))
    return new_game(rng) if state.phase is Phase.OVER else (state, styles)


def play_round(net, lines, watch=None):
    """Play every line to the end of its round. `watch` sees each decision before it is made."""
    while waiting := [(line, row) for line in lines if (row := line.advance())]:
        lines, described = zip(*waiting, strict=True)
        rows = as_rows(described)
        table = merits(net, rows)
        if watch:
            watch(lines, rows, table)
        for line, pick in zip(lines, table.argmax(1).tolist(), strict=True):
            line.observer.play(PICKS[pick])
