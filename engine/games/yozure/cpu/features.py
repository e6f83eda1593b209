"""The net's inputs, worked out for many decisions at once from `Observer.describe`.

Seats are counted clockwise from the one to play, and suits are sorted by what it holds, so that
one lesson serves every seat and colour.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.cpu.net import Floats, Inputs
from engine.games.yozure.cards import FACES
from engine.games.yozure.cpu.evaluation import SWING
from engine.games.yozure.cpu.observer import FIELDS, MOST_SEATS, NOBODY
from engine.games.yozure.cpu.odds import PLAIN_WEIGHT, TRUMP_WEIGHT
from engine.games.yozure.scoring import BRAVERY, PENALTY, TOP_CARD, ZERO_WIN

Array = NDArray[Any]
ROW = np.dtype([(name, np.uint8, (size,)) for name, size in FIELDS.items()])

_SUITS, _RANKS, _STEPS = np.arange(4), np.arange(5), np.arange(MOST_SEATS)
_WEIGHTS = np.array([[*PLAIN_WEIGHT.values()], [*TRUMP_WEIGHT.values()]], np.float32)
_AT_LEAST = np.tril(np.ones((5, 5), np.float32))
"""Multiplying counts by this sums each rank with those above it."""
_GRIP = 1.3
_GAINS = np.array([0, BRAVERY, TOP_CARD, TOP_CARD + BRAVERY, 2 * TOP_CARD], np.float32)


def as_rows(described: Sequence[bytes]) -> Array:
    return np.frombuffer(b"".join(described), ROW)


def inputs(rows: Array, owners: NDArray[np.intp], picks: NDArray[np.intp]) -> Inputs:
    """For each move, `owners` has its row, and `picks` its place in `PICKS`."""
    table = _Players(rows)
    cards = _Cards(rows, table)
    situations = _join(table.features(), table.score_features(), cards.features())
    return Inputs(situations, cards.move_features(owners, picks), owners)


def _join(*columns: Any) -> Floats:
    return np.concatenate([c.reshape(len(c), -1) for c in columns], axis=1, dtype=np.float32)


class _Players:
    """The players and the scores. Arrays are by decision, and then by seat from the mover's."""

    def __init__(self, rows: Array) -> None:
        self.rows, self.each = rows, np.arange(len(rows))[:, None]
        self.seated = rows["seats"] > _STEPS
        self.laid = (rows["trick"] < len(FACES)).sum(1, keepdims=True)
        mover = rows["order"][self.each, self.laid]
        self.seats = np.where(self.seated, (mover + _STEPS) % rows["seats"], _STEPS)
        self.size = (rows["order"] != NOBODY).sum(1, keepdims=True)
        self.place = np.full((len(rows), NOBODY + 1), NOBODY)
        self.place[self.each, rows["order"]] = _STEPS
        self.place = self.place[self.each, self.seats]
        self.is_in = self.place < NOBODY
        self.to_play = self.is_in & (self.place >= self.laid) & (_STEPS > 0)

    def by_seat(self, field: str) -> Floats:
        values: Floats = self.rows[field][self.each, self.seats].astype(np.float32)
        return values

    def features(self) -> Floats:
        rows = self.rows
        return _join(
            np.ones(len(rows)),
            rows["habit"] == len(FACES),
            rows["seats"] == 3,
            rows["trump"] != NOBODY,
            rows["to_top"] == np.arange(6),
            rows["to_end"] == np.arange(2),
            rows["done"] == 0,
            rows["prize"] / 5,
            self.size == np.arange(2, 5),
            self.to_play.sum(1, keepdims=True) == _STEPS,
            self.is_in[:, 1:],
            self.place == 0,
        )

    def score_features(self) -> Floats:
        before, stake, cards = map(self.by_seat, ("totals", "stakes", "cards"))
        left, spirited = self.rows["rounds_left"], self.by_seat("spirited") > 0
        # A fraction of a point for each score card stands for the tie-break.
        fallen = np.maximum(0, before - PENALTY) + cards / 8
        standing = np.where(spirited, fallen, before + stake + cards / 8)
        clean = self.is_in & (cards == 0)
        outlook = np.where(self.seated, standing + ZERO_WIN * clean, -100)
        standing = np.where(self.seated, standing, -100)
        swing = np.maximum(1.5, SWING * np.sqrt(left, dtype=np.float32))
        own, rival = standing[:, :1], standing[:, 1:].max(1, keepdims=True)
        hopeful = outlook[:, 1:].max(1, keepdims=True)
        threat = np.where(self.is_in, standing, -100)[:, 1:].max(1, keepdims=True)
        leads = _join(
            own + _GAINS - rival,
            own + _GAINS[:3] - hopeful,
            own + self.rows["prize"] - rival,
            own - threat - _GAINS[2:4],
            fallen[:, :1] - rival,
        )
        shares = np.exp((outlook - outlook.max(1, keepdims=True)) / (swing + 4))
        start = np.where(self.seated, before, 999)
        lowest = np.where(self.seated, standing, 999)[:, 1:].min(1, keepdims=True)
        return _join(
            left == np.arange(3),
            np.tanh(leads / swing),
            np.sign(leads[:, [0, 1, 2, 3, 5]]) * (left == 0),
            np.clip((own - rival) / 15, -2, 2),
            np.tanh((own - lowest) / 6),
            shares / shares.sum(1, keepdims=True) * 2,
            np.tanh((own - standing[:, 1:]) / 10),
            (standing - fallen) * self.is_in / 8,
            clean,
            (start == start.min(1, keepdims=True)) & (self.rows["trump"] != NOBODY),
        )


class _Cards:
    """The hand, the trick and the odds. Arrays are by decision, suit and then rank."""

    def __init__(self, rows: Array, table: _Players) -> None:
        self.rows, self.table, each = rows, table, table.each
        self.hand = rows["hand"].reshape(-1, 4, 5).astype(np.float32)
        self.unseen = 2 - rows["seen"].reshape(-1, 4, 5).astype(np.float32)
        self.length = self.hand @ np.ones(5, np.float32)
        suits, ranks = np.divmod(rows["trick"].astype(np.int16), 5)
        self.is_trump, self.is_lead = rows["trump"] == _SUITS, suits[:, :1] == _SUITS
        self.matched = ((suits[:, 1:] == suits[:, :1]) & (suits[:, :1] < 4)).any(1)
        power = np.where(suits == rows["trump"], 20, 10 * (suits == suits[:, :1])) + ranks
        power = np.where(suits < 4, power, 0)
        self.top = power.max(1)
        winner = (power * 4 + _STEPS).argmax(1)[:, None]
        self.winning = (table.place == winner) & (table.laid > 0)

        others = table.seats[:, 1:]
        self.void = (rows["voids"][each, others][:, None, :] >> _SUITS[:, None] & 1).astype(bool)
        self.latest = rows["latest"].reshape(-1, 4, 4)[each, others].transpose(0, 2, 1)
        weight = self.unseen * _WEIGHTS[self.is_trump.astype(np.intp)]
        self.above = (weight.reshape(-1, 5) @ _AT_LEAST).reshape(-1, 4, 5)
        self.above /= self.above[:, :, 0].sum(1)[:, None, None] + 1
        self.held = (6 - rows["done"]).astype(np.float32) * _GRIP
        coming = table.to_play[:, None, 1:]
        self.followers = (coming & ~self.void).sum(2, dtype=np.float32)
        may_trump = (~self.void & self.is_trump[:, :, None]).any(1, keepdims=True)
        self.trumpers = (coming & self.void & may_trump).sum(2, dtype=np.float32)
        self.lacks = (1 - self.above[:, :, 0]) ** self.held
        self.alone = self.lacks**self.followers
        self.rivals = (table.is_in[:, None, 1:] & ~self.void).sum(2, dtype=np.float32)
        self.suits = np.concatenate(
            [
                self.hand,
                self.unseen / 2,
                np.stack(
                    [
                        self.is_trump,
                        self.is_lead,
                        self.length == 0,
                        self.lacks**self.rivals,
                        self.rivals / 3,
                    ],
                    axis=2,
                ),
            ],
            axis=2,
            dtype=np.float32,
        )

    def features(self) -> Floats:
        each = self.table.each
        strength = self.hand @ (2.0**_RANKS).astype(np.float32) + self.above[:, :, 0]
        order = np.argsort(-(strength + 100 * self.length + 1000 * self.is_trump), axis=1)
        is_in = self.table.is_in[:, 1:]
        return _join(
            self.suits[each, order],
            self.matched,
            (self.alone * self.is_lead).sum(1) * ~self.matched,
            self.top >= 20,
            self.top % 10 / 4,
            self.winning[:, 1:],
            (self.void & self.is_lead[:, :, None]).any(1) & is_in,
            (self.void & self.is_trump[:, :, None]).any(1) & is_in,
        )

    def move_features(self, owners: NDArray[np.intp], picks: NDArray[np.intp]) -> Floats:
        drops = picks == len(FACES)
        suit, rank = np.divmod(np.where(drops, 0, picks), 5)
        trump, follows = self.is_trump[owners, suit], self.is_lead[owners, suit]
        leads = self.table.laid[owners, 0] == 0
        beats = leads | (np.where(trump, 20, 10 * follows) + rank >= self.top[owners])
        lead = np.where(leads, suit, self.is_lead.argmax(1)[owners])
        alone, holds, idle = self._odds(owners, lead, suit, rank)
        alone *= ~self.matched[owners] & ~follows
        wins = beats * (holds - idle * leads)
        hand, is_in = self.hand[owners, suit], self.table.is_in[owners, 1:]
        latest = self.latest[owners, suit] * is_in
        higher = rank[:, None] < _RANKS
        features = _join(
            self.suits[owners, suit],
            rank[:, None] == _RANKS,
            rank / 4,
            beats,
            wins,
            wins * self.rows["prize"][owners, 0] / 5,
            alone,
            np.sqrt(alone),
            alone * (5 - rank) / 3,
            (1 - self.above[owners, suit, rank]) ** self.held[owners, 0],
            self.length[owners, suit, None] == np.arange(1, 4),
            (hand * higher).any(1),
            (hand * (rank[:, None] > _RANKS)).any(1),
            self.void[owners, suit] & is_in,
            latest > 0,
            latest / 5,
        )
        features[drops] = 0
        return _join(drops, picks == self.rows["habit"][owners, 0], features)

    def _odds(self, owners: Array, lead: Array, suit: Array, rank: Array) -> tuple[Array, ...]:
        """As `odds.odds`: that nobody later follows, that nobody beats the card, and both."""
        higher, on_suit = self.above[owners, suit, rank], suit == lead
        trumps = (self.above[:, :, 0] * self.is_trump).sum(1)[owners]
        ruffs = np.where(on_suit, trumps * ~self.is_trump[owners, lead], higher)
        held, followers = self.held[owners, 0], self.followers[owners, lead]
        idle = np.maximum(0, 1 - self.above[owners, lead, 0] - ruffs) ** held
        harmless = np.maximum(0, (1 - higher * on_suit) ** held - self.lacks[owners, lead] + idle)
        spared = (1 - ruffs) ** (held * self.trumpers[owners, lead])
        return self.alone[owners, lead], harmless**followers * spared, idle**followers * spared
