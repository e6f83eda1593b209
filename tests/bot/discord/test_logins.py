"""Discord resets the token of a bot that spends all of the day's logins."""

import pytest

from bot.discord import logins


@pytest.mark.parametrize("left", [0, logins.RESERVE + 1])
async def test_a_start_that_would_break_into_the_reserve_waits_for_the_reset(venue, left, caplog):
    gateway = venue.server.gateway
    await venue.stop()
    gateway.logins_left, gateway.logins_reset_at = left, venue.time.now() + 40
    before = gateway.identifies
    await venue.start(wait=False)
    await venue.wait(39)
    assert gateway.identifies == before
    assert f"Only {left} of the day's 1000 logins" in caplog.text
    await venue.time.until(venue.bot.is_ready)
    assert (gateway.logins_left, venue.bot.logins.is_waiting) == (998, False)


async def test_a_running_shard_may_use_the_reserve(venue):
    gateway = venue.server.gateway
    gateway.logins_left, before = logins.LAST + 1, gateway.identifies
    gateway.drop(shard=0, resumable=False)
    await venue.time.until(lambda: gateway.identifies > before and gateway.is_ready())
    assert gateway.logins_left == logins.LAST
