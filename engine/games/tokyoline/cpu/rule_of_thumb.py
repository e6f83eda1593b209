"""The rule of thumb: a card's merit is what it may win now, less what it might win later."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from operator import itemgetter
from statistics import fmean

from msgspec.structs import astuple

from engine.games.tokyoline.cards import BIT, POINTS, Card, Cards
from engine.games.tokyoline.cpu.odds import (
    Threats,
    all_missing,
    leads,
    missing,
    prospects,
    safety,
    threats,
)
from engine.games.tokyoline.cpu.weights import Weights
from engine.games.tokyoline.naming import Naming, Rank
from engine.games.tokyoline.rules import Rules
from engine.games.tokyoline.trick import Laid

Rated = tuple[float, Card, str | None]
"""A move's merit, its card and the line that it names."""
Opening = tuple[float, float, float, list[tuple[Cards, Naming, Threats]]]
"""A card as a lead: its gain, its cost, the merit of a pass, and what beats each naming."""

MERIT = itemgetter(0)
AVERAGE_POINTS = fmean(POINTS)


class Judgement:
    """Rates moves at one kind of table, from a hand and the cards that it has not seen."""

    def __init__(self, rules: Rules, seats: int, weights: Weights) -> None:
        self.rules, self.seats = rules, seats
        self.orders = [rules.order(leader, seats) for leader in range(seats)]
        penalty, numbers = rules.scoring == "penalty", astuple(weights)
        ours = numbers[len(numbers) // 2 :] if penalty else numbers[: len(numbers) // 2]
        name_lead, name_reply, name_points, keep_lead, keep_reply, keep_points, *rest = ours
        pass_base, pass_hold, ahead = rest
        # Under `penalty` every merit changes sign: a winner is a card to be rid of.
        sign = -1 if penalty else 1
        cards = list(zip(prospects(rules.trump, rules.follow, seats), POINTS, strict=True))
        self._name_cost: list[float] = [
            sign * (name_lead * card.lead + name_reply * card.reply + name_points * points)
            for card, points in cards
        ]
        self._reply_cost: list[float] = [
            sign * (keep_lead * card.lead + keep_reply * card.reply + keep_points * points)
            for card, points in cards
        ]
        self._pass_chance: list[float] = [pass_base + pass_hold * card.passed for card, _ in cards]
        self._ahead: float = sign * ahead
        self._leads = leads(rules.trump, rules.follow)
        self._point = 0.0 if rules.scoring == "tricks" else sign / (AVERAGE_POINTS * seats)
        self._openings = [self._opening(card) for card in range(len(POINTS))]

    def choose(self, trick: Laid, hand: Cards, unseen: Cards) -> tuple[Card, str | None]:
        """The best of `moves`, found more quickly."""
        if not trick.cards:
            card, naming = self.lead(hand, unseen)
            return card, naming.line if naming else None
        naming, best = trick.naming, trick.best
        cards = self.rules.playable(hand, trick.connected, naming, best)
        if not naming:
            return max(self.namings(cards, hand.bit_count(), unseen, trick.cards), key=MERIT)[1:]
        return self.reply(cards, hand, unseen, trick.cards, naming, best), None

    def reply(
        self,
        cards: Cards,
        hand: Cards,
        unseen: Cards,
        trick: Sequence[Card],
        naming: Naming,
        best: Rank,
    ) -> Card:
        """The best of `replies`."""
        if cards & naming.beating[best]:
            return max(self.replies(cards, hand.bit_count(), unseen, trick, naming, best))[1]
        least, choice, costs = inf, 0, self._reply_cost
        while cards:
            card = cards.bit_length() - 1
            cards ^= BIT[card]
            if costs[card] < least:
                least, choice = costs[card], card
        return choice

    def moves(self, trick: Laid, cards: Cards, size: int, unseen: Cards) -> list[Rated]:
        """Every move with these cards, for a player whose hand holds `size`."""
        if trick.naming:
            return self.replies(cards, size, unseen, trick.cards, trick.naming, trick.best)
        return self.namings(cards, size, unseen, trick.cards)

    def namings(self, cards: Cards, size: int, unseen: Cards, trick: Sequence[Card]) -> list[Rated]:
        after, miss = self.seats - 1 - len(trick), missing(unseen.bit_count(), size)
        stake, point = self._stake(trick), self._point
        rated: list[Rated] = []
        while cards:
            card = cards.bit_length() - 1
            cards ^= 1 << card
            gain, cost = stake + point * POINTS[card], self._name_cost[card]
            for naming, danger in self._leads[card]:
                rank = naming.early_rank
                if trick and min(map(rank.__getitem__, trick)) < rank[card]:
                    rated.append((-cost, card, naming.line))
                else:
                    holds = safety(danger, unseen, miss) ** after
                    rated.append((gain * holds - cost, card, naming.line))
            if after:
                rated.append((gain * self._pass_chance[card] - cost, card, None))
        return rated

    def lead(self, hand: Cards, unseen: Cards) -> tuple[Card, Naming | None]:
        """The best of `namings` for an empty trick. Playouts spend most of their time here."""
        after, count, size = self.seats - 1, unseen.bit_count(), hand.bit_count()
        miss, at_best = missing(count, size), all_missing(count, size, after)
        most, choice, named, openings = -inf, 0, None, self._openings
        while hand:
            card = hand.bit_length() - 1
            hand ^= BIT[card]
            gain, cost, passing, offered = openings[card]
            for direct, naming, danger in offered:
                if gain < 0.0 or gain * at_best[(direct & unseen).bit_count()] - cost > most:
                    merit = gain * safety(danger, unseen, miss) ** after - cost
                    if merit > most:
                        most, choice, named = merit, card, naming
            if passing > most:
                most, choice, named = passing, card, None
        return choice, named

    def replies(
        self,
        cards: Cards,
        size: int,
        unseen: Cards,
        trick: Sequence[Card],
        naming: Naming,
        best: Rank,
    ) -> list[Rated]:
        rated: list[Rated] = []
        while cards:
            card = cards.bit_length() - 1
            cards ^= 1 << card
            merit, rank = -self._reply_cost[card], naming.rank[card]
            if rank < best:
                gain = self._stake(trick) + self._point * POINTS[card]
                if after := self.seats - 1 - len(trick):
                    danger = threats(naming, rank, self.rules.follow)
                    gain *= safety(danger, unseen, missing(unseen.bit_count(), size)) ** after
                merit += self._ahead + gain
            rated.append((merit, card, None))
        return rated

    def _opening(self, card: Card) -> Opening:
        gain, cost = self._stake(()) + self._point * POINTS[card], self._name_cost[card]
        offered = [(danger.direct, naming, danger) for naming, danger in self._leads[card]]
        return gain, cost, gain * self._pass_chance[card] - cost, offered

    def _stake(self, trick: Sequence[Card]) -> float:
        """What the trick is likely to be worth, apart from the card now to be played."""
        if not self._point:
            return 1.0
        to_come = AVERAGE_POINTS * (self.seats - 1 - len(trick))
        return self._point * (sum([POINTS[card] for card in trick]) + to_come)


judgement = lru_cache(maxsize=64)(Judgement)
