"""An event on the loopback server, and what becomes of a big round in one channel."""

from typing import NamedTuple

from bot.tables.schedule import TIMINGS
from bot.tables.table import Pace
from tests.support.loopback.players import Player

TURN = TIMINGS[Pace.FAST].turn


async def gather(venue, room, people, **options):
    """An event. Returns its players, and what presses Next round."""
    players = [Player(room, f"Player {number}", None) for number in range(people)]
    create = players[0].slash("event create", game="koira", name="Cup", pace="fast", **options)
    await venue.time.run(create)
    [(message, event)] = await venue.time.until(lambda: list(room.posts.values()))
    for player in players:
        await venue.time.run(player.press(message, event.offers("eventjoin")[0]))
    await venue.wait(5)
    return players, lambda: players[0].press(message, event.offers("eventstep")[0])


def calls(room):
    return [post for post in room.posts.values() if post[0].content and post[1].offers("eventhand")]


class Round(NamedTuple):
    """In seconds after Next round."""

    called: float
    appeared: dict
    """By table, as is `timed_out`."""
    timed_out: dict
    turn_pings: list

    @property
    def shortest_turn(self):
        """From when a table and the round's ping were both out, to its first timeout."""
        told = {table: max(at, self.called) for table, at in self.appeared.items()}
        return min(at - told.get(table, at) for table, at in self.timed_out.items())


async def watch_round(venue, next_round, seconds):
    """Nobody presses anything, so every table needs pings as well."""
    began, timed_out = venue.time.monotonic, {}
    next_round()
    while venue.time.monotonic < began + seconds:
        await venue.wait(0.5)
        for (table_id,) in venue.sql("""SELECT id FROM tables WHERE body LIKE '%"timeouts":1%'"""):
            timed_out.setdefault(table_id, venue.time.monotonic - began)
    first, appeared = {}, {}
    for seen in venue.crowd.sightings:
        if seen.at >= began and seen.user_id is None:
            first.setdefault(seen.message_id, seen._replace(at=seen.at - began))
    for seen in first.values():
        if seen.is_board:
            appeared.setdefault(seen.table_id, seen.at)
    rounds = [s for s in first.values() if s.offers("eventhand") and not s.offers("eventinfo")]
    pings = [seen.at for seen in first.values() if seen.table_id and not seen.is_board]
    return Round(max(seen.at for seen in rounds), appeared, timed_out, pings)
