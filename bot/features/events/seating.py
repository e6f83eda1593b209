"""Who sits with whom in a round. It searches, so it runs in a worker process."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, permutations
from random import Random

EFFORT = 150_000
"""How many swaps are weighed, at most. Counting them, not seconds, makes a seating repeatable."""
RANDOM_SWAP_CHANCE = 0.05
"""How often a swap is made at random, to get out of a dead end."""


def table_sizes(people: int, seats: range, usual: int) -> list[int]:
    """The people at each table: as even as can be, and near the game's usual number."""
    tables = -(-people // usual)
    # Five make one table where the game allows it, and not a three and a two.
    if people // tables < usual - 1 and tables > 1 and people <= seats[-1] * (tables - 1):
        tables -= 1
    return [people // tables + (index < people % tables) for index in range(tables)]


def seat(
    people: Sequence[int], sizes: Sequence[int], earlier: Iterable[Sequence[int]], seed: str
) -> list[list[int]]:
    """Tables of these sizes, with as few pairs as it can find who shared an `earlier` table.

    The smaller tables, which come last, go to those who have had the fewest.
    """
    rng, earlier = Random(seed), list(earlier)
    small = Counter(person for table in earlier if len(table) < sizes[0] for person in table)
    queue = iter(sorted(rng.sample(people, len(people)), key=small.__getitem__, reverse=True))
    room = _Seating([list(islice(queue, size)) for size in sizes], earlier, small)
    best, least = room.copy(), room.cost
    for _ in range(EFFORT // len(people) if len(sizes) > 1 else 0):
        if least == 0:
            break
        room.improve(rng)
        if room.cost < least:
            best, least = room.copy(), room.cost
    return best


class _Seating:
    def __init__(
        self, tables: list[list[int]], earlier: Iterable[Sequence[int]], small: Counter[int]
    ) -> None:
        self._tables, self._small = tables, small
        self._at = {person: index for index, table in enumerate(tables) for person in table}
        self._met: dict[int, dict[int, int]] = {person: {} for person in self._at}
        meetings = Counter(pair for table in earlier for pair in permutations(table, 2))
        for (one, other), times in meetings.items():
            if one in self._at and other in self._at:
                # A third meeting is worse than two second ones.
                self._met[one][other] = times**2
        self._clash = {person: [0] * len(tables) for person in self._at}
        """By person and table: the cost of their sitting with those who are there now."""
        for person, index in self._at.items():
            self._weigh(person, index, 1)
        self.cost = sum(self._clash[person][index] for person, index in self._at.items()) // 2

    def copy(self) -> list[list[int]]:
        return [table[:] for table in self._tables]

    def improve(self, rng: Random) -> None:
        """Move someone who sits with an old opponent."""
        at, clash = self._at, self._clash
        one = rng.choice([person for person, index in at.items() if clash[person][index]])
        changes = {other: self._change(one, other) for other in at if self._may_swap(one, other)}
        if not changes:
            return
        enough = (max if rng.random() < RANDOM_SWAP_CHANCE else min)(changes.values())
        other = rng.choice([each for each, change in changes.items() if change <= enough])
        self.cost += changes[other]
        here, there = at[one], at[other]
        self._move(one, there)
        self._move(other, here)

    def _may_swap(self, one: int, other: int) -> bool:
        here, there = self._tables[self._at[one]], self._tables[self._at[other]]
        is_fair = len(here) == len(there) or self._small[one] == self._small[other]
        return is_fair and here is not there

    def _change(self, one: int, other: int) -> int:
        here, there = self._at[one], self._at[other]
        mine, theirs = self._clash[one], self._clash[other]
        parted = 2 * self._met[one].get(other, 0)
        return mine[there] - mine[here] + theirs[here] - theirs[there] - parted

    def _move(self, person: int, index: int) -> None:
        self._weigh(person, self._at[person], -1)
        self._tables[self._at[person]].remove(person)
        self._tables[index].append(person)
        self._at[person] = index
        self._weigh(person, index, 1)

    def _weigh(self, person: int, index: int, sign: int) -> None:
        for other, cost in self._met[person].items():
            self._clash[other][index] += sign * cost
