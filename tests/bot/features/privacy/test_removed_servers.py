"""Servers that remove the bot."""

import pytest

from bot.features.privacy import feature
from bot.runtime.clock import DAY, HOUR, MINUTE
from data import erasure
from tests.support.databases import on_both
from tests.support.erasure import invite_back, remove
from tests.support.events import Evening
from tests.support.quick import shrink
from tests.support.traces import short_game, traces


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    shrink(monkeypatch, work=100)


async def settle_in(club):
    """Leave something of every kind in the club's server. Returns what would give it away."""
    mo, bo = club.guest("Morwenna", moderator=True), club.guest("Bohuslav")
    await mo.slash("settings", time_zone="Asia/Tokyo", add_channel=club.channel)
    await mo.slash("settings", morning_post=club.channel)
    await short_game(club, mo, bo)
    await mo.slash("tokyoline leaderboard")
    await mo.slash("yozure daily")
    await club.start("koira", mo, bo, cpu="easy")
    await (await Evening.create(club, mo, mo, bo)).step("round")
    return club.guild.id, club.channel.id, mo.id, bo.id, "Morwenna", "Bohuslav"


def removed_at(club):
    return club.sql("SELECT removed_at FROM servers WHERE removed_at IS NOT NULL")


@on_both
async def test_it_is_erased_after_thirty_days_and_no_other_with_it(club, monkeypatch):
    monkeypatch.setattr(erasure, "AT_ONCE", 1)
    other = club.env.create_guild("Elsewhere")
    hall, cy = other.create_text_channel("hall"), club.guest("Cy", guild=other)
    await short_game(club, cy, channel=hall)
    marks = await settle_in(club)
    club.sql("UPDATE tables SET is_unreadable = true, body = body || '?' WHERE id = 2")

    await remove(club)
    assert club.sql("SELECT * FROM tables WHERE is_open") == []
    await club.restart(downtime=30 * DAY - HOUR)
    assert traces(club, *marks) >= {
        *("games.guild_id", "results.user_id", "members.name", "servers.channels"),
        *(
            "ledger_totals.user_id",
            "daily_deals.guild_id",
            "morning_posts.channel_id",
            "tables.body",
            "event_entrants.user_id",
        ),
    }
    await club.restart(downtime=HOUR)
    await club.wait(120)
    assert traces(club, *marks) == set()
    assert club.sql("SELECT guild_id FROM games JOIN records ON game_id = id") == [(other.id,)]
    assert len(club.sql("SELECT * FROM records")) == 1
    assert "Cy" in (await cy.slash("tokyoline leaderboard", hall)).text


async def test_a_removal_while_the_bot_was_off_counts_from_its_next_start(club):
    await club.guest("Morwenna").slash("koira start", pace="slow")
    await remove(club, unseen=True)
    assert club.sql("SELECT * FROM tables WHERE is_open") == []
    assert removed_at(club) == [(pytest.approx(club.env.now().timestamp(), abs=60),)]
    await club.restart(downtime=30 * DAY)
    await club.wait(120)
    assert traces(club, club.guild.id, "Morwenna") == set()


async def test_the_time_runs_out_without_a_restart(club, monkeypatch):
    # A review every six minutes, so as not to sweep through six hours.
    monkeypatch.setattr(feature, "HOUR", MINUTE)
    await club.restart()
    await club.guest("Mo", moderator=True).slash("settings", language="ja")
    club.services.uptime.connected.clear()
    await remove(club)
    club.sql("UPDATE servers SET removed_at = removed_at - ?", 30 * DAY - MINUTE)
    await club.wait(6 * MINUTE + 1)
    assert traces(club, club.guild.id) == set()


@pytest.mark.parametrize("unseen", [False, True])
@on_both
async def test_inviting_the_bot_back_saves_it(club, unseen):
    await club.guest("Mo", moderator=True).slash("settings", language="ja")
    server = await remove(club)
    assert removed_at(club)
    await invite_back(club, *server, unseen)
    assert bool(removed_at(club)) == unseen
    await club.restart(downtime=40 * DAY)
    assert club.sql("SELECT language, removed_at FROM servers") == [("ja", None)]


async def test_a_server_in_an_outage_has_not_removed_the_bot(club, monkeypatch):
    mo = club.guest("Mo", moderator=True)
    await mo.slash("settings", add_channel=club.channel)
    await mo.slash("koira start")
    outage = {"id": str(club.guild.id), "unavailable": True}
    club.env.backend.emit("GUILD_DELETE", outage)
    await club.env.settle()

    # At a start in mid-outage, READY lists the server and nothing more of it arrives.
    new_bot = club._new_bot

    async def bot_told_of_an_outage():
        bot = await new_bot()
        parsers = bot._connection.parsers
        ready = parsers["READY"]
        parsers["READY"] = lambda data: ready({**data, "guilds": [outage]})
        parsers["GUILD_CREATE"] = lambda data: None
        return bot

    monkeypatch.setattr(club, "_new_bot", bot_told_of_an_outage)
    await club.restart(downtime=40 * DAY)
    assert club.bot.get_guild(club.guild.id).unavailable
    assert club.sql("SELECT channels, removed_at FROM servers") == [(f"[{club.channel.id}]", None)]
    assert club.table().is_open
