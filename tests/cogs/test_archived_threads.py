"""Discord lists no archived thread, and yet it is neither gone nor public."""

import discord
import pytest

from bot.tables.table import Closure
from tests.support.databases import on_both
from tests.support.wording import words

PUBLIC, PRIVATE = 11, 12


@pytest.fixture
def guests(club):
    return [club.guest(name) for name in ("Ann", "Bo", "Cy")]


async def open_thread(club, guests, kind):
    """With Ann's lobby, and her event, which Bo has joined."""
    ann, bo, _ = guests
    made = club.env.backend.create_thread(club.channel.id, "league", ann.id, type=kind)
    for member in (bo.id, club.bot.user.id):
        club.env.backend.add_thread_member(made.id, member)
    await club.env.settle()
    [thread] = club.channel.threads
    await ann.slash("event create", thread, game="tokyoline", name="League")
    await bo.press(club.board(thread), words("button-join"))
    await ann.slash("koira start", thread)
    return thread


async def archive(club, thread):
    with club.env.time_context():
        await club.bot.get_channel(thread.id).edit(archived=True)
    await club.env.settle()
    assert club.bot.get_channel(thread.id) is None


async def listed(guest):
    """Whether they are shown the event, and the lobby."""
    events, lobbies = await guest.slash("event list"), await guest.slash("lobbies")
    return "League" in events.text, bool(lobbies.enabled("join"))


@on_both
@pytest.mark.parametrize("kind", [PUBLIC, PRIVATE])
async def test_archiving_changes_nobodys_view(club, guests, kind):
    _, bo, cy = guests
    thread, is_public = await open_thread(club, guests, kind), kind == PUBLIC
    views = [(True, is_public), (is_public, is_public)]
    assert [await listed(bo), await listed(cy)] == views
    await archive(club, thread)
    assert [await listed(bo), await listed(cy)] == views
    assert (await bo.choose(await bo.slash("event list"), "League")).enabled("eventinfo")

    with club.env.time_context():
        overwrite = discord.PermissionOverwrite(view_channel=False)
        parent = club.bot.get_channel(club.channel.id)
        await parent.set_permissions(await parent.guild.fetch_member(cy.id), overwrite=overwrite)
    other = club.guild.create_text_channel("other")
    assert "League" not in (await cy.slash("event list", other)).text


async def test_a_finished_event_in_a_private_thread_stays_private(club, guests):
    ann, bo, cy = guests
    thread = await open_thread(club, guests, PRIVATE)
    club.sql("UPDATE events SET is_open = false, round = 1")
    await archive(club, thread)
    assert [(await listed(each))[0] for each in (ann, bo, cy)] == [True, True, False]


async def test_a_thread_that_an_earlier_version_used_is_stored_as_it_is_archived(club, guests):
    thread = await open_thread(club, guests, PUBLIC)
    club.sql("DELETE FROM threads")
    await archive(club, thread)
    assert await listed(guests[2]) == (True, True)


async def test_deleting_a_channel_ends_what_is_in_its_archived_threads(club, guests):
    await archive(club, await open_thread(club, guests, PUBLIC))
    assert club.table().is_open
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert club.table().closure is Closure.UNREACHABLE
    assert club.sql("SELECT id FROM events WHERE is_open") == []
