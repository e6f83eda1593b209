"""Guessing the hidden cards from what their holders have done.

Worlds come from a Gibbs sampler: one opponent at a time gives their hidden cards back and draws
again, until they hold cards with which the rule of thumb would have played much as they did.
Now and then the opponent is taken to be careless instead, and any cards that fit will do.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import astuple

from engine.dealer import Deal
from engine.games.yozure.cards import Card, in_order
from engine.games.yozure.cpu.carelessness import ImaginedState, careless_odds
from engine.games.yozure.cpu.keeping import Cards, HandValuer
from engine.games.yozure.cpu.rule_of_thumb import Heuristic
from engine.games.yozure.events import DroppedOut, Played
from engine.games.yozure.imagine import imagine
from engine.games.yozure.round import Round
from engine.games.yozure.view import View

DRAWS = 4
"""Tries for an opponent in each world, and as many again for each card that they have played.

If none convinces, they keep what they had.
"""
WARM_UP = 4
SURPRISE = 0.15
"""How likely a move is that the rule of thumb would not make, beside one that it would."""
LUCKY_GUESS = 0.4
"""The same for each card of a player who has no plan at all."""


@dataclass
class _Opponent:
    seat: int
    careless_odds: float
    played: list[Card] = field(default_factory=list)
    choices: list[tuple[Round, int, Card | None]] = field(default_factory=list)
    """Each position that they faced, how many cards they had played, and their card or drop."""
    verdicts: dict[Cards, tuple[float, list[Card]]] = field(default_factory=dict)


class Inference:
    def __init__(self, view: View, valuer: HandValuer, heuristic: Heuristic, rng: Random) -> None:
        self._valuer, self._heuristic, self._rng = valuer, heuristic, rng
        self._world = ImaginedState(*astuple(imagine(view, rng)))
        self._totals, self._final = self._world.totals, view.round == view.rounds
        self._namer = view.trailing[0] if view.trump else None
        everyone = _retrace(view, self._world.round)
        self._opponents = [player for player in everyone if player.seat != view.seat]

    def worlds(self) -> Iterator[ImaginedState]:
        for _ in range(WARM_UP):
            self._sweep()
        while True:
            self._sweep()
            yield self._world.copy()

    def _sweep(self) -> None:
        for opponent in self._opponents:
            self._redraw(opponent)

    def _redraw(self, opponent: _Opponent) -> None:
        now, seat, random = self._world.round, opponent.seat, self._rng.random
        aside, discards = len(now.asides[seat]), len(now.discards[seat])
        size = aside + len(now.hands[seat])
        pool = [*now.asides[seat], *now.hands[seat], *now.discards[seat], *now.stock]
        careless = opponent.careless_odds * LUCKY_GUESS ** len(opponent.played)
        for _ in range(DRAWS * (1 + len(opponent.played))):
            pool.sort(key=lambda _: random())
            cards, luck = pool[:size], random() * (1 + careless)
            if luck < careless:
                if not self._respects_voids(opponent, cards[aside:]):
                    continue
                self._world.careless |= {seat}
            else:
                likelihood, cards = self._verdict(opponent, cards)
                if luck - careless >= likelihood:
                    continue
                self._world.careless -= {seat}
            now.asides[seat], now.hands[seat] = tuple(cards[:aside]), in_order(cards[aside:])
            now.discards[seat] = tuple(pool[size : size + discards])
            now.stock = tuple(pool[size + discards :])
            return

    def _verdict(self, opponent: _Opponent, hidden: list[Card]) -> tuple[float, list[Card]]:
        key = tuple(sorted(hidden))
        if key not in opponent.verdicts:
            opponent.verdicts[key] = self._weigh(opponent, hidden)
        return opponent.verdicts[key]

    def _weigh(self, opponent: _Opponent, hidden: list[Card]) -> tuple[float, list[Card]]:
        """How well these cards explain a sensible player's moves, and the cards, asides first."""
        seat, trump = opponent.seat, self._world.round.trump
        dealt, hand = in_order(hidden + opponent.played), hidden[:]
        aside = self._valuer.spare_pair(dealt, trump)
        for card in aside:
            if card not in hand:
                return 0.0, []
            hand.remove(card)
        if not self._respects_voids(opponent, hand):
            return 0.0, []
        surprises = int(seat == self._namer and self._valuer.trump(dealt) != trump)
        for position, gone, choice in opponent.choices:
            position.hands[seat] = in_order(hand + opponent.played[gone:])
            position.asides[seat] = aside
            surprises += self._heuristic.choose(position, self._totals, self._final) != choice
        return SURPRISE**surprises, [*aside, *hand]

    def _respects_voids(self, opponent: _Opponent, hand: list[Card]) -> bool:
        voids = self._world.round.voids[opponent.seat]
        return not voids or not any(card[0] in voids for card in hand)


def _retrace(view: View, now: Round) -> list[_Opponent]:
    """Play the round again from its first trick, noting the choice that each seat faced."""
    moves = [event for event in view.round_events if isinstance(event, Played | DroppedOut)]
    players = [_Opponent(seat, careless_odds(view, seat)) for seat in range(len(now.hands))]
    if not moves:
        return players
    past = Round.dealt(Deal(now.hands, []), now.prizes, starter=moves[0].seat)
    past.trump = now.trump
    for move in moves:
        player, card = players[move.seat], move.card if isinstance(move, Played) else None
        player.choices.append((past.copy(), len(player.played), card))
        if card is None:
            past.drop()
        else:
            player.played.append(card)
            past.hands[move.seat].append(card)
            past.play(card)
    return players
