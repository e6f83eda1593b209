"""How well and how fast events are seated: `python -m tests.bench.seating`."""

import time
from collections import Counter
from itertools import combinations

from bot.features.events.seating import seat, table_sizes

CASES = ((16, 3, 1000), (16, 4, 20), (60, 6, 1000), (200, 30, 5))


def measure(people, rounds, events):
    sizes, repeats, slowest = table_sizes(people, range(3, 5), 4), 0, 0
    for event in range(events):
        earlier = []
        for number in range(rounds):
            began = time.process_time()
            earlier += seat(range(people), sizes, earlier, f"{event}/{number}")
            slowest = max(slowest, time.process_time() - began)
        met = Counter(pair for table in earlier for pair in combinations(sorted(table), 2))
        repeats += max(met.values()) > 1
    return f"| {people} | {rounds} | {repeats} of {events:,} | {slowest * 1000:.0f} ms |"


if __name__ == "__main__":
    for case in CASES:
        print(measure(*case))
