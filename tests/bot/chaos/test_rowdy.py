"""A chaos run ends only if its players stop opening tables."""

from random import Random

import pytest

from tests.support.chaos.rowdy import Den, Rowdy
from tests.support.places import slash


@pytest.mark.parametrize("wants_more", [True, False])
async def test_play_is_pressed_only_while_the_room_wants_more(venue, wants_more):
    guild = venue.server.add_guild()
    room = Den(venue.crowd, guild, "koira", 1, lambda _: wants_more)
    ann = Rowdy(room, "Ann", Random(1), "en-US", nap=0)
    no_games = await slash(venue, ann, "hand")
    for _ in range(8):
        ann._jab(no_games)
        await venue.wait(1)
    assert bool(venue.sql("SELECT id FROM tables")) == wants_more
