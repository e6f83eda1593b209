"""Reading the other hands: a net judges, for each move, which cards its player seems to hold."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cpu.net import Floats, Inputs, Net
from engine.games.tokyoline.cards import CONNECTED, HAND_SIZE
from engine.games.tokyoline.cpu import imitation
from engine.games.tokyoline.cpu.deals import Deals, Lines, shown
from engine.games.tokyoline.cpu.facts import (
    CARD_SETS,
    CARDS,
    FOLLOWING,
    NUMBER_OF,
    UNNAMED,
    Indexes,
    bits,
    sets,
)
from engine.games.tokyoline.cpu.standings import MOST_SEATS
from engine.games.tokyoline.naming import name
from engine.games.tokyoline.state import State

Odds = NDArray[np.float64]

WEIGHTS = "reading.npz"
_CARD, _CONNECTED = np.eye(CARDS, dtype=np.float32), bits(sets(CONNECTED))


@cache
def shipped() -> Net:
    return Net.load(__package__, WEIGHTS)


def read(state: State) -> tuple[Deals, Odds]:
    """The deal so far; and by place in the trick and card, how well holding it fits the moves."""
    reading = Reading(shipped(), 1, state.seats)
    deals = Deals.of(state, reading.see)
    return deals, np.exp(reading.logs[0, deals.players[0]]) * (1 - bits(deals.impossible[0]))


class Step(NamedTuple):
    """What training needs to know of one move in each deal."""

    inputs: Inputs
    hidden: list[Floats]
    cells: tuple[Indexes, Indexes, Indexes]


class Reading:
    """Arrays are by deal and player."""

    def __init__(self, net: Net, deals: int, seats: int) -> None:
        self._net = net
        self.logs = np.zeros((deals, seats, CARDS))
        """By card: the log odds that they hold it."""
        self._foreseen = np.zeros((deals, seats))
        """How likely their cards seemed before they played them. It is low for the careless."""

    def see(self, deals: Deals, cards: Indexes, lines: Lines) -> Step:
        """Take in a move of each deal, before it is made."""
        (situations, held, owners), others = clues(deals, cards, lines)
        each, players = np.arange(len(cards)), deals.players[:, deals.place]
        cells = owners, players[owners], others
        counts = np.bincount(owners, minlength=len(each)).clip(1)
        usual = np.bincount(owners, self.logs[cells], len(each)) / counts
        played, so_far = self.logs[each, players, cards] - usual, self.logs[cells] - usual[owners]
        self._foreseen[each, players] += played
        fit = np.tanh([played / 2, self._foreseen[each, players] / 3]).T
        so_far = np.tanh(so_far / 3)[:, None]
        inputs = Inputs(
            np.hstack([situations, fit], dtype=np.float32),
            np.hstack([held, so_far, so_far * fit[owners]], dtype=np.float32),
            owners,
        )
        hidden = self._net.hidden(inputs)
        self.logs[cells] += hidden[-1] @ self._net.layers[-1]
        return Step(inputs, hidden, cells)


def clues(deals: Deals, cards: Indexes, lines: Lines) -> tuple[Inputs, Indexes]:
    """For a move in each deal: a row for every card that its player may also hold, and the card.

    It uses only what the whole table has seen.
    """
    place, choices = deals.place, zip(deals.tricks, cards.tolist(), lines, strict=True)
    named = (name(card, line, "all") if line else trick.naming for trick, card, line in choices)
    namings = np.array([NUMBER_OF[naming] for naming in named])
    before, beside = map(sets, zip(*map(shown, deals.tricks, cards.tolist()), strict=True))
    possible = deals.unplayed & ~(deals.impossible[:, place] | before | CARD_SETS[cards])
    owners, others = np.nonzero(bits(possible))
    rows = np.append(np.arange(len(cards)), owners)
    judged = _as_moves(deals, rows, np.append(cards, others), cards)
    (own_merit, own_later, own_now), (merit, later, now) = np.split(judged, [len(cards)], 1)

    stage = np.zeros((len(cards), 1 + HAND_SIZE + MOST_SEATS), np.float32)
    stage[:, [0, deals.size, HAND_SIZE + deals.seats - place]] = 1
    freedom = np.bitwise_count(beside & possible) / 10, np.bitwise_count(possible) / 30
    kind = list(map(bool, lines)), namings == UNNAMED, [not place] * len(cards)
    move = np.transpose([own_merit / 10, own_later, own_now, *freedom, *kind])

    gain = merit - own_merit[owners]
    plain = later, now, _CONNECTED[cards[owners], others], bits(FOLLOWING[namings])[owners, others]
    against = np.ones_like(gain), merit / 10, later - own_later[owners], *plain
    # Only a card that could have been played instead was passed over.
    passed_over = np.array([*against, *np.tanh([gain, gain / 3, gain / 8])])
    passed_over *= bits(beside)[owners, others] if place else 1
    situations = np.hstack([stage, move, _CARD[cards]], dtype=np.float32)
    held = np.hstack([np.transpose(plain), passed_over.T, _CARD[others]], dtype=np.float32)
    return Inputs(situations, held, owners), others


def _as_moves(deals: Deals, rows: Indexes, cards: Indexes, played: Indexes) -> Floats:
    """To the imitation: each card's merit, and its chances if led and if played to this trick."""
    player, size = imitation.shipped(), deals.size
    hands = CARD_SETS[cards] | CARD_SETS[played[rows]]
    if not deals.place:
        keys = imitation.lead_keys(size, cards[None], hands, deals.pools()[:, rows] & ~hands)
        holds = keys[2][1].max((0, 1)) // 16 / imitation.LEVELS
        return np.array([player.lead_merits(keys).max((0, 1)), holds, holds], np.float32)
    unseen = int(deals.unplayed[0]).bit_count() - size
    turn = imitation.Turn(size, unseen, deals.seats - 1 - deals.place)
    trick = np.array([(NUMBER_OF[trick.naming], trick.best) for trick in deals.tricks])[rows].T
    keys = imitation.reply_keys(turn, cards, hands, deals.unplayed[rows] & ~hands, *trick)
    later, now = (columns / imitation.LEVELS for _, columns in keys[3:])
    return np.array([player.reply_merits(keys), later, now], np.float32)
