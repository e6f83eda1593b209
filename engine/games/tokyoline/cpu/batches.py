"""Thousands of imagined deals played to their ends at once, by the net's imitation."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.game import Move
from engine.games.tokyoline.cards import BIT, CONNECTED, each, pack
from engine.games.tokyoline.cpu import imitation
from engine.games.tokyoline.cpu.deals import shown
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
from engine.games.tokyoline.cpu.reading import read
from engine.games.tokyoline.imagine import imagine, unseen
from engine.games.tokyoline.moves import parse
from engine.games.tokyoline.rules import metro
from engine.games.tokyoline.trick import Laid
from engine.games.tokyoline.view import View

CARDS_FOR_WORK = 1.3
"""The cards played for a unit of work, which is one card in `Rollout`."""
FEWEST_DEALS, MOST_DEALS = 2, 400
GROUPS = 4
"""`metro` has so many groups of cards that go before any other."""
_CONNECTED = sets(CONNECTED)


class Batches:
    """For one decision. No move may be a pass."""

    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._place = view, len(view.plays)
        deals, odds = read(imagine(view, rng))
        self._impossible = deals.impossible[0]
        sizes = [view.hand_sizes[seat] for seat in view.order if seat != view.seat]
        self._hidden = HiddenHands.of(each(unseen(view)), np.delete(odds, self._place, 0), sizes)
        self._chance = np.random.default_rng(rng.getrandbits(64))

    def __call__(self, moves: Sequence[Move], work: float) -> list[list[float]]:
        """By move and deal: the chance of first place."""
        view, place = self._view, self._place
        deals = round(work * CARDS_FOR_WORK / (len(moves) * sum(view.hand_sizes)))
        deals = min(MOST_DEALS, max(FEWEST_DEALS, deals))
        tricks, kept = [view.trick for _ in moves], []
        impossible = self._impossible[:, None].repeat(len(moves), 1)
        for n, (trick, (card, line)) in enumerate(zip(tricks, map(parse, moves), strict=True)):
            impossible[place, n] |= shown(trick, card)[0]
            trick.add(card, line)
            kept.append(pack(view.hand) ^ BIT[card])
        ours = sets(kept).repeat(deals)
        theirs = np.tile(self._hidden.deal(deals, self._chance)[: view.seats - 1], len(moves))
        hands, unplayed = np.insert(theirs, place, ours, 0), ours | np.uint64(unseen(view))
        won = play_out(hands, impossible.repeat(deals, 1), unplayed, tricks)
        totals = won + np.array([[view.scores[seat]] for seat in view.order])
        odds = np.exp((totals - totals[place]) / spread_with(view.deals - view.deal))
        chances: list[list[float]] = (1 / odds.sum(0)).reshape(len(moves), deals).tolist()
        return chances


def play_out(hands: Sets, impossible: Sets, unplayed: Sets, tricks: Sequence[Laid]) -> Indexes:
    """The tricks won from now on, by place in this trick and by deal.

    So are `hands`, and the cards that their moves have shown to be `impossible` in them.
    The deals are shared out evenly among `tricks`, which are named and equally long.
    """
    (seats, deals), player = hands.shape, imitation.shipped()
    share = deals // len(tricks)
    namings: Indexes = np.repeat([NUMBER_OF[trick.naming] for trick in tricks], share)
    best, winners = np.repeat([(trick.best, trick.best_place) for trick in tricks], share, 0).T
    connected = sets(trick.connected for trick in tricks).repeat(share)
    laid, left = len(tricks[0].cards), int(unplayed[0]).bit_count()
    sizes = range(int(hands[0, 0]).bit_count() + 1, 0, -1)
    hands, impossible = hands.flatten(), impossible.flatten()
    won, order = np.zeros(hands.shape, np.intp), np.arange(len(hands)).reshape(seats, deals)
    for size in sizes:
        for place in range(laid, seats):
            movers: Indexes = order[place]
            hand: Sets = hands.take(movers)
            if place:
                turn = imitation.Turn(size, left - size, seats - 1 - place)
                winning = cell(BEATING, namings, best)
                trick = FOLLOWING.take(namings), connected, winning
                cards = player.reply(
                    turn, metro(hand, *trick), hand, unplayed ^ hand, namings, best
                )
                played = CARD_SETS.take(cards)
                impossible[movers] |= _passed_by(played, unplayed, *trick)
                wins = winning & played > 0
                winners = np.where(wins, place, winners)
                best = np.where(wins, cell(RANK, namings, cards), best)
                connected |= _CONNECTED.take(cards)
            else:
                namings = player.lead(size, hand, (unplayed ^ hand) & ~impossible.take(order[1:]))
                cards, best = CARD_OF.take(namings), OWN_RANK.take(namings)
                played = CARD_SETS.take(cards)
                winners, connected = np.zeros_like(best), _CONNECTED.take(cards)
            hands[movers], unplayed, left = hand ^ played, unplayed ^ played, left - 1
        order, laid = (order + winners * deals) % len(hands), 0
        won[order[0]] += 1
    return won.reshape(seats, deals)


def _passed_by(played: Sets, unplayed: Sets, on_line: Sets, connected: Sets, winning: Sets) -> Sets:
    """The cards that would have had to be played first."""
    rest = unplayed.copy()
    for _ in range(GROUPS):
        group = metro(rest, on_line, connected, winning)
        rest ^= group * (group & played == 0)
    return unplayed ^ rest
