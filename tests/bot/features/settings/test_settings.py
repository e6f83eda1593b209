"""`/settings`, and the tables that obey it."""

import asyncio
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from bot.i18n import zones
from data.preferences import ServerSettings
from tests.support.databases import on_both
from tests.support.wording import says, words


def stored(club):
    return club.services.preferences.of_server(club.guild.id)


async def opens(club, guest, channel):
    before = club.sql("SELECT count(*) FROM tables")
    await guest.slash("koira start", channel)
    return club.sql("SELECT count(*) FROM tables") != before


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("asia/tokyo", "Asia/Tokyo"),
        (" TOKYO ", "Asia/Tokyo"),
        ("Ａｓｉａ／Ｔｏｋｙｏ", "Asia/Tokyo"),
        ("東京", "Asia/Tokyo"),
        ("JST", "Asia/Tokyo"),
        ("Osaka", "Asia/Tokyo"),
        ("大阪", "Asia/Tokyo"),
        ("San Francisco", "America/Los_Angeles"),
        ("new york", "America/New_York"),
        ("Buenos Aires", "America/Buenos_Aires"),
        ("utc", "UTC"),
        *((typed, None) for typed in ("", "Asia", "GMT+9", "EST", "West", "localtime", "../UTC")),
    ],
)
def test_zones_are_found_by_name_or_city(typed, zone):
    assert zones.find(typed) == zone


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        *((typed, "Asia/Tokyo Asia/Seoul") for typed in ("UTC+9", "gmt +09:00", "＋９", "+0900")),
        ("UTC−5", "America/New_York America/Toronto America/Bogota"),
        ("UTC+5:30", "Asia/Kolkata"),
        *((typed, "America/New_York America/Toronto") for typed in ("EST", "edt")),
        ("PDT", "America/Los_Angeles"),
        ("CST", "America/Chicago Asia/Shanghai America/Mexico_City"),
    ],
)
def test_an_offset_or_abbreviation_suggests_the_cities_that_keep_it(typed, suggested):
    assert zones.suggest(typed, most=3)[: len(suggested.split())] == suggested.split()
    assert zones.find(typed) is None


def test_every_whole_offset_has_a_city():
    assert [hours for hours in range(-11, 15) if not zones.keeping(f"UTC{hours:+}")] == []


def test_every_zone_on_offer_is_accepted_and_loads():
    offered = zones.suggest("/", most=1000)
    assert len(offered) > 400
    assert all(ZoneInfo(zones.find(name)).key == name for name in [*offered, *zones.COMMON])


async def test_looking_changes_nothing(club):
    shown = await club.guest("Mo", moderator=True).slash("settings")
    assert shown.ephemeral
    assert "**UTC**" in shown.text and says(
        shown,
        "settings-anywhere",
    )
    assert club.sql("SELECT * FROM servers") == []


@on_both
async def test_language_and_zone_last_and_change_one_at_a_time(club):
    mo = club.guest("Mo", moderator=True)
    await mo.slash("settings", language="ja")
    shown = await mo.slash("settings", time_zone="tokyo")
    local = club.env.now().astimezone(ZoneInfo("Asia/Tokyo"))
    assert says(shown, "settings-time-zone", zone="Asia/Tokyo", time=f"{local:%H:%M}")
    await club.restart()
    await mo.slash("koira start")
    assert words("button-join", "ja") in club.board().labels
    await mo.slash("settings", language="host")
    assert await stored(club) == ServerSettings(None, "Asia/Tokyo")


async def test_a_wrong_zone_gets_suggestions_and_changes_nothing(club):
    mo = club.guest("Mo", moderator=True)
    refusal = await mo.slash("settings", language="ja", time_zone="Helsinky")
    assert "`Europe/Helsinki`" in refusal.text
    vague = (await mo.slash("settings", time_zone="UTC+9")).text
    assert says(vague, "settings-vague-zone") and "`Asia/Tokyo`" in vague
    assert "@everyone" not in (await mo.slash("settings", time_zone="@everyone")).text
    assert await stored(club) == ServerSettings()
    for typed, first in (("", "Asia/Tokyo"), ("lon", "Europe/London"), ("asia", "Asia/Tokyo")):
        choices = await mo.actor.autocomplete(club.channel, "settings", "time_zone", typed)
        assert choices[0]["value"] == first and len(choices) <= 25


@on_both
async def test_channels_are_added_removed_and_opened_up(club):
    mo, general = club.guest("Mo", moderator=True), club.guild.create_text_channel("general")
    den = club.guild.create_text_channel("den")
    for channel in (club.channel, den, den):
        shown = await mo.slash("settings", add_channel=channel)
    assert [entry["label"] for entry in shown.entries] == ["#cards", "#den"]
    assert await opens(club, mo, den) and not await opens(club, mo, general)
    shown = await mo.choose(shown, "#den")
    assert not await opens(club, mo, den)
    shown = await mo.press(shown, words("settings-button-anywhere"))
    assert shown.entries == [] and await opens(club, mo, general)


async def test_the_list_of_channels_fits_its_menu(club):
    mo = club.guest("Mo", moderator=True)
    ids = tuple(club.guild.create_text_channel("c" * 100).id for _ in range(25))
    await club.services.preferences.set_server(club.guild.id, ServerSettings(channels=ids))
    assert len((await mo.slash("settings")).entries) == 25
    assert says(
        await mo.slash("settings", add_channel=club.channel), "settings-too-many-channels", limit=25
    )


@pytest.mark.parametrize("bot_is_off", [False, True])
async def test_a_deleted_channel_does_not_lock_the_server_out(club, bot_is_off):
    mo, den = club.guest("Mo", moderator=True), club.guild.create_text_channel("den")
    await mo.slash("settings", add_channel=den)
    assert not await opens(club, mo, club.channel)
    if bot_is_off:
        await club.bot.remove_cog("Settings")
    club.env.backend.delete_channel(den.id)
    await (club.restart() if bot_is_off else club.env.settle())
    assert await opens(club, mo, club.channel)


async def test_someone_no_longer_a_moderator_cannot_use_old_buttons(club):
    mo = club.guest("Mo", moderator=True)
    shown = await mo.slash("settings", add_channel=club.channel)
    club.env.backend.get_member(club.guild.id, mo.id).role_ids.clear()
    assert says(await mo.press(shown, words("settings-button-anywhere")), "refused-not-moderator")
    assert says(await mo.choose(shown, "#cards"), "refused-not-moderator")
    assert (await stored(club)).channels == (club.channel.id,)


async def test_two_changes_at_once_both_hold(club):
    change = club.services.preferences.change_server
    await asyncio.gather(
        change(club.guild.id, lambda server: replace(server, language="ja")),
        change(club.guild.id, lambda server: replace(server, time_zone="Asia/Tokyo")),
    )
    assert await stored(club) == ServerSettings("ja", "Asia/Tokyo")
