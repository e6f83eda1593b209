"""In the bot's own DM, with no server."""

import pytest

from bot.runtime.clock import DAY, MINUTE
from data import scopes
from tests.support.loopback.players import Sighting
from tests.support.places import SHORT, in_dm, offering, play, press, restart, seen, slash
from tests.support.quick import shrink
from tests.support.wording import says


@pytest.mark.parametrize("name", SHORT)
async def test_a_solo_game_is_one_lasting_message_through_a_restart_and_a_silence(venue, name):
    ann = in_dm(venue)
    dealt = await slash(venue, ann, f"{name} start", cpu="easy", **SHORT[name])
    await play(venue, ann.room, moves=1)
    await venue.wait(1)
    await restart(venue)
    await venue.wait(20 * MINUTE)
    await play(venue, ann.room)

    [result] = seen(ann)
    assert (result.id, result.ephemeral) == (dealt.id, False)
    assert offering(ann, "rematch") == offering(ann, "review") == [result]
    assert venue.sql("SELECT guild_id, is_complete FROM games") == [
        (scopes.of_person(ann.user.id), 1)
    ]
    is_rated = bool(venue.sql("SELECT * FROM ledger_changes"))
    assert says(result, "standings-by-rating") == is_rated
    stats = await slash(venue, ann, f"{name} stats")
    assert not says(stats, "stats-none")
    assert not offering(ann, "poststats")
    assert (await slash(venue, ann, f"{name} history")).options


async def test_play_again_deals_at_once_and_a_second_tap_finds_that_game(venue):
    ann = in_dm(venue)
    await slash(venue, ann, "tokyoline start", cpu="easy", **SHORT["tokyoline"])
    await play(venue, ann.room)
    for _ in range(2):
        await press(venue, ann, "rematch")
    assert venue.sql("SELECT id FROM tables WHERE is_open") == [(2,)]
    assert len(offering(ann, "leave")) == 1


async def test_a_solo_game_waits_for_months_and_then_closes_at_no_cost(venue):
    ann = in_dm(venue)
    await slash(venue, ann, "koira start", cpu="easy")
    await play(venue, ann.room, moves=1)
    for days, is_open in ((300, True), (70, False)):
        venue.sql(
            "UPDATE tables SET since = since - ?, wake_at = wake_at - ?", days * DAY, days * DAY
        )
        await restart(venue)
        assert bool(venue.sql("SELECT id FROM tables WHERE is_open")) == is_open
    assert venue.sql("SELECT * FROM results") == []


async def test_a_tutorial_lasts_and_a_solo_game_can_have_hints(venue):
    ann = in_dm(venue)
    await slash(venue, ann, "help")
    await press(venue, ann, "tutorial")
    await play(venue, ann.room, moves=1)
    assert not offering(ann, "leave")[-1].ephemeral
    await slash(venue, ann, "yozure start", hints=True)
    await venue.wait(1)
    assert not offering(ann, "hint")[-1].ephemeral


async def test_the_coach_hints_reviews_and_deals_a_decision_again(venue):
    ann = in_dm(venue)
    await slash(venue, ann, "tokyoline start", cpu="easy", hints=True, **SHORT["tokyoline"])
    await venue.wait(1)
    hand = await press(venue, ann, "hint")
    assert says(hand, "hint") and seen(ann) == [hand]
    await play(venue, ann.room)
    while says(review := await press(venue, ann, "review"), "review-none"):
        await press(venue, ann, "rematch")
        await play(venue, ann.room)
    assert says(review, "review-verdict") and offering(ann, "rematch")[0].id == hand.id
    practice = await press(venue, ann, "again")
    assert offering(ann, "hint") == [practice] and not practice.ephemeral
    assert Sighting.of(await press(venue, ann, "replay", review)).offers("reviewed")


async def test_a_servers_daily_that_ends_here_leads_to_its_server_not_to_another_deal(
    venue, monkeypatch
):
    shrink(monkeypatch, 1)
    ann = in_dm(venue)
    dm, ann.room.channel = ann.room.channel, venue.room().channel
    await slash(venue, ann, "yozure daily")
    channel, ann.room.channel = ann.room.channel, dm
    ann.hands.clear()
    await slash(venue, ann, "hand")
    await play(venue, ann.room)
    [hand] = seen(ann)
    assert says(hand, "hand-way", channel=f"<#{channel.id}>")
    assert not Sighting.of(hand).offers("daily", "log")


async def test_no_command_is_listed_that_could_only_refuse(venue):
    ann = in_dm(venue)
    listed = venue.server.commands.offered(ann.user, ann.room.channel)
    assert listed == {*SHORT, "hand", "help", "leaderboard", "preferences", "privacy"}
