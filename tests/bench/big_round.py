"""A fast round of Koira in one channel: python -m tests.bench.big_round 60 200

It runs on turned time, with Discord's rate limits and 0.1 s for each request.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pytest import MonkeyPatch

from tests.support.crowd import TURN, gather, watch_round
from tests.support.loopback.turned import open_venue


async def measure(people):
    with TemporaryDirectory() as folder, MonkeyPatch.context() as patch:
        async with open_venue(Path(folder), patch) as venue:
            _, next_round = await gather(venue, venue.room(), people)
            venue.server.limits.rates, venue.server.faults.latency = True, 0.1
            seen = await watch_round(venue, next_round, people / 4 + TURN + 15)
            [(tables,)] = venue.sql("SELECT count(*) FROM event_tables")
            last = max(seen.appeared.values())
            print(
                f"{people} people: all pinged after {seen.called:.1f} s;"
                f" {len(seen.appeared)} of {tables} tables appeared, the last after {last:.1f} s,"
                f" behind {sum(at < last for at in seen.turn_pings)} turn pings;"
                f" the shortest first turn was {seen.shortest_turn:.1f} s of {TURN};"
                f" {venue.server.count(status=429)} answers of 429"
            )


if __name__ == "__main__":
    for size in sys.argv[1:] or (60, 200):
        asyncio.run(measure(int(size)))
