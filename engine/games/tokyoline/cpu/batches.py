"""Thousands of imagined deals played to their ends at once, by the net's imitation."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.game import Move
from engine.games.tokyoline.cards import BIT, CONNECTED, pack
from engine.games.tokyoline.cpu import imitation
from engine.games.tokyoline.cpu.evaluation import spread_with
from engine.games.tokyoline.cpu.facts import (
    BEATING,
    CARD_OF,
    CARD_SETS,
    FOLLOWING,
    NUMBER_OF,
    OWN_RANK,
    RANK,
    Indexes,
    Sets,
    cell,
    sets,
)
from engine.games.tokyoline.cpu.hidden_hands import HiddenHands
from engine.games.tokyoline.imagine import unseen
from engine.games.tokyoline.moves import parse
from engine.games.tokyoline.rules import metro
from engine.games.tokyoline.trick import Laid
from engine.games.tokyoline.view import View

CARDS_FOR_WORK = 2.3
"""The cards played for a unit of work. They take about half as long as one does in `Rollout`."""
FEWEST_DEALS, MOST_DEALS = 2, 800
_CONNECTED = sets(CONNECTED)


class Batches:
    """For one decision. No move may be a pass."""

    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._place = view, len(view.plays)
        self._hidden = HiddenHands.of(view, [seat for seat in view.order if seat != view.seat])
        self._chance = np.random.default_rng(rng.getrandbits(64))

    def __call__(self, moves: Sequence[Move], work: float) -> list[list[float]]:
        """By move and deal: the chance of first place."""
        view, place = self._view, self._place
        deals = round(work * CARDS_FOR_WORK / (len(moves) * sum(view.hand_sizes)))
        deals = min(MOST_DEALS, max(FEWEST_DEALS, deals))
        tricks, kept = [view.trick for _ in moves], []
        for trick, (card, line) in zip(tricks, map(parse, moves), strict=True):
            trick.add(card, line)
            kept.append(pack(view.hand) ^ BIT[card])
        ours = sets(kept).repeat(deals)
        theirs = np.tile(self._hidden.deal(deals, self._chance)[: view.seats - 1], len(moves))
        won = play_out(np.insert(theirs, place, ours, 0), ours | np.uint64(unseen(view)), tricks)
        totals = won + np.array([[view.scores[seat]] for seat in view.order])
        odds = np.exp((totals - totals[place]) / spread_with(view.deals - view.deal))
        chances: list[list[float]] = (1 / odds.sum(0)).reshape(len(moves), deals).tolist()
        return chances


def play_out(hands: Sets, unplayed: Sets, tricks: Sequence[Laid]) -> Indexes:
    """The tricks won from now on, which like `hands` are by place in this trick, and by deal.

    The deals are shared out evenly among `tricks`, which are named and equally long.
    """
    (seats, deals), player = hands.shape, imitation.shipped()
    each = deals // len(tricks)
    namings: Indexes = np.repeat([NUMBER_OF[trick.naming] for trick in tricks], each)
    best, winners = np.repeat([(trick.best, trick.best_place) for trick in tricks], each, 0).T
    connected = sets(trick.connected for trick in tricks).repeat(each)
    laid, left = len(tricks[0].cards), int(unplayed[0]).bit_count()
    sizes, hands = range(int(hands[0, 0]).bit_count() + 1, 0, -1), hands.flatten()
    won, everyone, leaders = np.zeros(hands.shape, np.intp), np.arange(deals), np.zeros_like(best)
    around = np.arange(2 * seats) % seats
    for size in sizes:
        for place in range(laid, seats):
            movers: Indexes = around[place:].take(leaders) * deals + everyone
            hand: Sets = hands.take(movers)
            turn = imitation.Turn(size, left - size, seats - 1 - place)
            if place:
                winning = cell(BEATING, namings, best)
                playable = metro(hand, FOLLOWING.take(namings), connected, winning)
                cards = player.reply(turn, playable, hand, unplayed ^ hand, namings, best)
                ranks = cell(RANK, namings, cards)
                winners, best = np.where(ranks < best, place, winners), np.minimum(ranks, best)
                connected |= _CONNECTED.take(cards)
            else:
                namings = player.lead(turn, hand, unplayed ^ hand)
                cards, best = CARD_OF.take(namings), OWN_RANK.take(namings)
                winners, connected = np.zeros_like(best), _CONNECTED.take(cards)
            played = CARD_SETS.take(cards)
            hands[movers], unplayed, left = hand ^ played, unplayed ^ played, left - 1
        leaders, laid = around.take(leaders + winners), 0
        won[leaders * deals + everyone] += 1
    return won.reshape(seats, deals)
