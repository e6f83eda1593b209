"""Many rounds played side by side, so that the net judges a decision of each at once."""

from dataclasses import dataclass

from engine.dealer import RandomDealer
from engine.games.yozure import YOZURE
from engine.games.yozure.cpu.evaluation import first_place_chance
from engine.games.yozure.cpu.features import as_rows
from engine.games.yozure.cpu.keeping import HandValuer
from engine.games.yozure.cpu.learnt import merits
from engine.games.yozure.cpu.observer import PICKS, Observer, options
from engine.games.yozure.cpu.rule_of_thumb import Heuristic
from engine.games.yozure.cpu.weights import Weights
from engine.games.yozure.moves import Phase

TABLES = [(4, False)] * 7 + [(3, False)] * 2 + [(3, True)]
"""Seats and `five_tricks`, as often as they are played."""
GAMES = 400
"""Played side by side, one round in each step."""
THUMBS = 0.45
"""The share of seats that the rule of thumb takes, so that the net meets more than itself."""
FINAL_ROUND = 0.5
"""Its results are all or nothing, and would drown the other rounds' at full weight."""
KEEPER, TACTICIAN = HandValuer(Weights()), Heuristic(Weights())


@dataclass(slots=True)
class Line:
    """A round of a game, or a fork of one."""

    observer: Observer
    thumbs: frozenset[int]

    @classmethod
    def at_first_trick(cls, state, thumbs):
        prepare(state)
        return cls(Observer.of(state), thumbs)

    def advance(self):
        """Play on until the net has a choice, and describe it; None at the end of the round."""
        observer = self.observer
        now, totals, final = observer.now, observer.totals, not observer.rounds_left
        while not now.is_over():
            habit = TACTICIAN.choose(now, totals, final)
            if now.turn() not in self.thumbs and len(picks := options(now)) > 1:
                return observer.describe(picks, habit)
            observer.play(habit)
        return None

    def value(self, seat):
        observer = self.observer
        return first_place_chance(observer.now, observer.totals, seat, observer.rounds_left)

    @property
    def weight(self):
        return 1 if self.observer.rounds_left else FINAL_ROUND


def prepare(state, undecided=None):
    """The rule of thumb makes every move before the tricks, but for one seat's setting aside."""
    while seats := [s for s in state.waiting if s != undecided or state.phase is not Phase.ASIDE]:
        state.prepare(seats[0], KEEPER.choose(state.phase, state.round, seats[0]))


def new_game(rng):
    """A state, and the seats that the rule of thumb plays."""
    seats, five_tricks = rng.choice(TABLES)
    state = YOZURE.start(seats, {"five_tricks": five_tricks}, RandomDealer(rng))
    thumbs = [seat for seat in range(seats) if rng.random() < THUMBS]
    return state, frozenset(thumbs if len(thumbs) < seats else ())


def next_round(state, thumbs, rng):
    state.end_round(RandomDealer(rng))
    return new_game(rng) if state.phase is Phase.OVER else (state, thumbs)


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
