"""The styles that Yozure's nets meet in training, beside themselves.

`tests/bench/cpu/strangers.py` has others, which training must never see.
"""

from msgspec.structs import asdict

from engine.games.yozure.cards import RANK, beats, best_place, playable
from engine.games.yozure.cpu.carelessness import careless_choice
from engine.games.yozure.cpu.keeping import HandValuer
from engine.games.yozure.cpu.rule_of_thumb import Heuristic
from engine.games.yozure.cpu.weights import Weights
from engine.games.yozure.moves import Phase

VALUER, HEURISTIC = HandValuer(Weights()), Heuristic(Weights())


class Thumb:
    """The rule of thumb."""

    def prepare(self, state, seat):
        return VALUER.choose(state.phase, state.round, seat)

    def pick(self, now, totals, final):
        return HEURISTIC.choose(now, totals, final)


class Skewed(Thumb):
    """The same, with every weight far off."""

    def __init__(self, rng):
        usual = asdict(Weights())
        weights = Weights(**{name: w * rng.lognormvariate(0, 0.8) for name, w in usual.items()})
        self._valuer, self.pick = HandValuer(weights), Heuristic(weights).choose

    def prepare(self, state, seat):
        return self._valuer.choose(state.phase, state.round, seat)


class Fickle(Thumb):
    """Makes some of its moves at random."""

    def __init__(self, rng):
        self._rng, self._whim = rng, rng.choice((0.2, 0.4, 1))

    def prepare(self, state, seat):
        if state.phase is Phase.ASIDE and self._rng.random() < self._whim:
            return self._rng.sample(state.round.hands[seat], 2)
        return super().prepare(state, seat)

    def pick(self, now, totals, final):
        if self._rng.random() < self._whim:
            return careless_choice(now, self._rng)
        return super().pick(now, totals, final)


class Naive(Thumb):
    """Counts nothing: it keeps high cards, and from some trick on it plays to win."""

    def __init__(self, rng):
        self._rng, self._from_trick, self._nerve = rng, rng.randrange(5), rng.uniform(4, 25)

    def prepare(self, state, seat):
        if state.phase is Phase.TRUMP:
            return super().prepare(state, seat)
        return self._weakest_first(state.round, state.round.hands[seat])[:2]

    def pick(self, now, totals, final):
        seat, keen = now.turn(), now.tricks_done >= self._from_trick
        cards = self._weakest_first(now, playable(now.hands[seat], now.trick))
        if now.trick:
            top = now.trick[best_place(now.trick, now.trump)]
            return next((c for c in cards if keen and beats(c, top, now.trump)), cards[0])
        cards = [c for c in cards if any(c[0] not in now.voids[o] for o in now.order[1:])]
        stake = sum(now.score_cards[seat]) + now.spectre[seat]
        if now.may_drop() and (not cards or self._rng.random() * self._nerve < stake - 2):
            return None
        return (cards or now.hands[seat])[-1 if keen else 0]

    def _weakest_first(self, now, cards):
        return sorted(cards, key=lambda c: (c[0] == now.trump, RANK[c], self._rng.random()))


THUMB = Thumb()


def mixed(rng):
    return rng.choices((lambda _: THUMB, Skewed, Fickle, Naive), (2, 2, 2, 4))[0](rng)
