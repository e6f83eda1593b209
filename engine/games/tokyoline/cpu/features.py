"""A decision in each of many deals, as the net sees it: from one hand and the public cards."""

import numpy as np
from numpy import bitwise_count as count

from engine.cpu.net import Floats, Inputs
from engine.games.tokyoline.cards import HAND_SIZE, LINES
from engine.games.tokyoline.cpu.deals import Deals
from engine.games.tokyoline.cpu.facts import (
    BEATING,
    CARD_OF,
    CARDS,
    EARLY_RANK,
    FOLLOWING,
    LINE_NUMBER,
    LINE_OF,
    LINE_SETS,
    LOWER,
    MISSING,
    NUMBER_OF,
    OVERTAKINGS,
    OWN_RANK,
    RANK,
    RUFFS,
    UNNAMED,
    Indexes,
    Sets,
    bits,
)
from engine.games.tokyoline.cpu.standings import MOST_SEATS, StandingsInputs
from engine.games.tokyoline.naming import OFF, PLAIN

_NAMED_BY = CARD_OF[:UNNAMED]
_IS_FIRST = np.diff(_NAMED_BY, prepend=-1) > 0
_NAMES = np.arange(len(CARD_OF)) < UNNAMED
_LINE_BITS = bits(LINE_SETS)
_BY_LINE = np.eye(len(LINES), dtype=np.float32)[LINE_NUMBER]
_IDENTITY = np.hstack([np.eye(CARDS)[CARD_OF], LINE_OF[:, None] == LINES]).astype(np.float32)


class Rivals:
    """The other hands in the order that they play after ours, each drawn from its pool of cards."""

    def __init__(self, pools: Sets, sizes: Indexes) -> None:
        """`pools` has a row for each rival."""
        self._pools = pools
        self._odds = (sizes[:, None] * (CARDS + 1) + count(pools)) * (CARDS + 1)

    def lack(self, rows: Indexes, *each: Sets) -> list[Floats]:
        """For each array of sets, by rival: the chance that they hold none of those cards."""
        pools, odds = self._pools.take(rows, 1), self._odds.take(rows, 1)
        return [MISSING.take(odds + count(pools & cards)) for cards in each]

    def cannot_beat(self, rows: Indexes, namings: Indexes, ranks: Indexes) -> list[Floats]:
        """By rival: `odds.safety`, and its chances of no higher card on the line and of a void."""
        beating, line = BEATING[namings, ranks], FOLLOWING[namings]
        no_higher, void, harmless = self.lack(rows, beating & line, line, beating | line)
        return [no_higher - void + harmless, no_higher, void]


class Knowledge:
    """What the player to act knows in those of the deals where they have a choice."""

    HOLDS = 0
    """The column of a move's inputs that has its chance to take the trick."""

    def __init__(self, deals: Deals) -> None:
        place, seats, playable = deals.place, deals.seats, deals.playable()
        namings = np.array([NUMBER_OF[trick.naming] for trick in deals.tricks])
        self.forced: Indexes = UNNAMED + count(playable - np.uint64(1)).astype(np.intp)
        """By deal: the pick, if there is only one."""
        self.rows = rows = np.flatnonzero((count(playable) > 1) | (namings == UNNAMED))
        self.size, self.after, self._seats = deals.size, seats - 1 - place, seats
        self.hand, self._naming = deals.hands[rows, place], namings[rows]
        self._best = np.array([trick.best for trick in deals.tricks])[rows]
        self._unseen, self._laid = deals.unplayed[rows] ^ self.hand, deals.laid[rows, :place]
        self._leading = np.array([t.best_place if t.naming else 0 for t in deals.tricks])[rows]
        self._standings = StandingsInputs(deals, rows)
        self.others = (place + np.arange(1, seats)) % seats
        self.sizes = self.size - (self.others < place)
        possible = self._unseen & ~deals.impossible[rows].T[self.others]
        likely = possible & ~deals.doubtful[rows].T[self.others]
        likely = np.where(count(likely) > self.sizes[:, None], likely, possible)
        self._rivals, self._sensible_rivals = (
            Rivals(possible, self.sizes),
            Rivals(likely, self.sizes),
        )
        is_open = self._naming[:, None] == UNNAMED
        allowed = (is_open == _NAMES) | (is_open & bool(self.after))
        self.owners, self.picks = np.nonzero(
            bits(playable[rows]).astype(bool)[:, CARD_OF] & allowed
        )
        """Each legal move: the place of its deal in `rows`, and its pick."""
        self._held, self._hidden = bits(self.hand), bits(self._unseen)
        self._holders, self._offers = np.nonzero(self._held.astype(bool)[:, _NAMED_BY])
        self._firsts = np.flatnonzero(_IS_FIRST[self._offers])

    def inputs(self) -> Inputs:
        cards, feared = self._cards()
        top = -np.sort(-np.pad(cards[0].reshape(-1, self.size), ((0, 0), (0, 3))))[:, :4]
        owners, played = self.owners, np.uint64(1) << CARD_OF[self.picks].astype(np.uint64)
        own = cards.take(owners * self.size + count(self.hand[owners] & played - np.uint64(1)), 1)
        first, second, third = top[owners, :3].T
        kept = np.where(own[0] < first, first, second), np.where(own[0] < second, second, third)
        now = self._now(feared)
        counted = np.array([*now, *own, *kept, now[0] * kept[0]], np.float32)
        sums = cards.reshape(len(cards), -1, self.size).sum(2).T / 3
        moves = np.hstack([counted.T, _IDENTITY.take(self.picks, 0)])
        return Inputs(self._situations(top, sums), moves, owners)

    def leads(self, rivals: Rivals) -> Floats:
        """For each naming in the hands: the chance that it would hold if led."""
        safe, _, _ = rivals.cannot_beat(self._holders, self._offers, OWN_RANK[self._offers])
        holds: Floats = np.prod(safe, axis=0)
        return holds

    def by_card(self, how: np.ufunc, by_naming: Floats) -> Floats:
        return how.reduceat(by_naming, self._firsts)

    def standing(self) -> tuple[Indexes, Indexes, Indexes, Indexes]:
        """After each move: the trick's naming, the card's rank, the best rank, and its place."""
        owners, names, place = self.owners, _NAMES[self.picks], self._laid.shape[1]
        namings = np.where(names, self.picks, self._naming[owners])
        cards, best, leading = CARD_OF[self.picks], self._best[owners], self._leading[owners]
        ranks = np.where(names, EARLY_RANK[namings, cards], RANK[namings, cards])
        if place:
            earlier = EARLY_RANK[namings[:, None], self._laid[owners]]
            best = np.where(names, earlier.min(1), best)
            leading = np.where(names, earlier.argmin(1), leading)
        return namings, ranks, np.minimum(ranks, best), np.where(ranks < best, place, leading)

    def takers(self, rivals: Rivals) -> Floats:
        """By place and move: roughly the chance that it takes the trick. After a pass, none."""
        namings, _, best, leading = self.standing()
        safe = rivals.cannot_beat(self.owners, namings, best)[0][: self.after]
        stands, beaten = np.prod(safe, axis=0), 1 - safe
        takers = np.zeros((self._seats, len(best)), np.float32)
        takers[leading, np.arange(len(best))] = stands
        takers[self._seats - self.after :] = beaten * (1 - stands) / beaten.sum(0).clip(1e-6)
        takers *= namings < UNNAMED
        return takers

    def _cards(self) -> tuple[Floats, Sets]:
        """What each card in the hands promises; and the few cards that spoil a hand's leads."""
        holders, offers = self._holders, self._offers
        unseen, line = self._unseen[holders], FOLLOWING[offers]
        holds = self.leads(self._rivals)
        lowest = np.prod(self._rivals.lack(holders, LOWER[offers])[0], axis=0)
        higher = count(unseen & line & ~LOWER[offers])
        threats = BEATING[offers, OWN_RANK[offers]] & line & unseen
        length = count(self.hand[holders] & line)
        few = np.where(count(threats) < 3, threats, 0)
        feared = np.bitwise_or.reduceat(few, self._firsts[:: self.size])
        closeness = 1 / (1 + count(threats).astype(np.float32))
        hoped = self.leads(self._sensible_rivals)
        most = [self.by_card(np.maximum, each) for each in (holds, hoped, lowest, closeness)]
        summed = holds, lowest, lowest * higher / np.float32(4), length == 1, length / np.float32(4)
        total = [self.by_card(np.add, each.astype(np.float32)) for each in (*summed, offers >= 0)]
        lines = total.pop()
        means = total[0] / lines, total[1] / lines, lines / 3
        return np.array([*most, most[0] ** 2, *total, *means, *self._replies()]), feared

    def _replies(self) -> list[Floats]:
        """By card in hand: the leads that it could take, and the ruffs that it prevents."""
        lengths = self._held @ _LINE_BITS.T
        coming = self._hidden[:, _NAMED_BY]
        coming *= 12 / coming.sum(1, keepdims=True).clip(12)
        on_line = lengths[:, LINE_NUMBER]
        ruffs = (self._held @ RUFFS.T * coming) @ _BY_LINE
        by_card = (
            coming @ OVERTAKINGS,
            (coming * (on_line == 0)) @ RUFFS,
            (coming * (on_line == 1)) @ RUFFS,
            (ruffs * (lengths == 1)) @ _LINE_BITS,
            (ruffs * (lengths == 2)) @ _LINE_BITS,
        )
        in_hand = np.flatnonzero(self._held)
        return [4 * each.take(in_hand) for each in by_card]

    def _now(self, feared: Sets) -> list[Floats]:
        """What each move does to this trick."""
        owners, after = self.owners, self.after
        namings, ranks, best, leading = self.standing()
        safe, no_higher, void = (
            each[:after] for each in self._rivals.cannot_beat(owners, namings, best)
        )
        place, names = self._laid.shape[1], _NAMES[self.picks]
        ahead = ((leading == place) & (ranks < OFF)).astype(np.float32)
        takers = [self.takers(each) for each in (self._rivals, self._sensible_rivals)]
        holds, menace = takers[0][place], self._standings.menace[owners].T
        line, beating = FOLLOWING[namings], BEATING[namings, ranks]
        unseen, drawn = self._unseen[owners], feared[owners] * names
        flags = names, namings == UNNAMED, ranks < PLAIN, (ranks < OFF) & (ahead == 0)
        counts = (
            count(unseen & beating & line),
            count(unseen & beating & ~line) * names,
            count(unseen & line) * names,
            count(self.hand[owners] & line) * names,
            count(self.hand[owners] & beating) * names,
            count(drawn & line) * 2,
            count(drawn & beating) * 2,
        )
        return [
            holds,
            holds**2,
            takers[1][place],
            *(3 * (each * menace).sum(0) for each in takers),
            2 * menace[(place + 1) % self._seats] * (namings == UNNAMED),
            2 * menace[-1] * (namings == UNNAMED),
            ahead,
            ahead * np.prod(no_higher, axis=0),
            ahead * np.prod(safe[:1], axis=0),
            ahead * np.prod(safe[-1:], axis=0),
            names * void.sum(0) / 2,
            *(each.astype(np.float32) for each in flags),
            *(each / np.float32(4) for each in counts),
        ]

    def _situations(self, top: Floats, sums: Floats) -> Floats:
        rows = np.arange(len(self.rows))
        (voids,) = self._rivals.lack(rows.repeat(len(LINES)), np.tile(LINE_SETS, len(rows)))
        stage = np.zeros((len(rows), 1 + HAND_SIZE + 2 * MOST_SEATS), np.float32)
        stage[
            :, [0, self.size, HAND_SIZE + self._seats, HAND_SIZE + MOST_SEATS + 1 + self.after]
        ] = 1
        columns = (
            stage,
            self._standings.inputs(),
            np.array([self._naming == UNNAMED, self._best < PLAIN]).T,
            top,
            sums,
            self._held @ _LINE_BITS.T / 2,
            self._hidden @ _LINE_BITS.T / 8,
            voids.mean(0).reshape(len(rows), len(LINES)),
            self._held / 2,
            self._hidden / 2,
        )
        return np.hstack(columns, dtype=np.float32)
