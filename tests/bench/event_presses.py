"""What a press costs in an event of 200 people, by round: python -m tests.bench.event_presses

It runs on turned time. The CPU time includes the redraw that follows, and the loopback server's.
"""

import asyncio
import json
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from pytest import MonkeyPatch

from bot.features.events.steps import EventStep
from tests.support import databases, quick, results
from tests.support.loopback.players import Player
from tests.support.loopback.turned import open_venue

PEOPLE, PRESSES = 200, 30
ACTIONS = ("eventhand", "eventout", "eventinfo")


def make_history(location, scope_id, users, rounds):
    rng, games, plans = Random(0), [], []
    for round_ in range(1, rounds + 1):
        order = rng.sample(range(PEOPLE), PEOPLE)
        for number in range(PEOPLE // 4):
            four, game_id = order[4 * number :][:4], 10**6 + len(games)
            seats = [users[each].id for each in four]
            games.append(results.past(game_id, seats, scope_id=scope_id, is_hinted=True))
            where = {"event_id": 1, "round": round_, "number": number + 1, "is_final": False}
            plans.append({**where, "entrants": json.dumps(four), "table_id": game_id})
    results.store(location, games)
    common = {"event_id": 1, "scope_id": scope_id, "is_in": True, "joined_in": rounds}
    entrants = [
        {**common, "number": number, "user_id": user.id, "name": user.name}
        for number, user in enumerate(users)
    ]
    databases.insert(location, event_tables=plans, event_entrants=entrants)
    databases.sql(location, "UPDATE events SET round = ?, version = version + 1", rounds)


async def measure(round_):
    with TemporaryDirectory() as folder, MonkeyPatch.context() as patch:
        quick.work_here(patch)
        async with open_venue(Path(folder), patch) as venue:
            room = venue.room()
            players = [Player(room, f"Player {number}", None) for number in range(PEOPLE)]

            async def press(player, action):
                message, card = max(
                    (post for post in room.posts.values() if post[1].offers("eventinfo")),
                    key=lambda post: post[0].id,
                )
                began = time.process_time()
                await venue.time.run(player.press(message, card.offers(action)[0]))
                await venue.wait(2)
                return 1000 * (time.process_time() - began)

            create = players[0].slash("event create", game="yozure", name="League", pace="slow")
            await venue.time.run(create)
            await venue.wait(2)
            users = [each.user for each in players]
            make_history(venue.settings.location, room.channel.guild.id, users, round_ - 1)
            await venue.time.run(
                venue.bot.features.events.service.step(1, round_ - 1, EventStep.ROUND)
            )
            await venue.wait(120)
            assert venue.sql("SELECT count(*) FROM tables") == [(PEOPLE // 4,)]
            costs = []
            for action in ACTIONS:
                each = [await press(player, action) for player in players[:PRESSES]]
                costs.append(f"{action} {median(each):.1f} ms")
            print(f"round {round_}:", ", ".join(costs), flush=True)


if __name__ == "__main__":
    for each in (1, 2, 30):
        asyncio.run(measure(each))
