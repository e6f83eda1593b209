"""*Call me*: who is pinged for a table, and who never is."""

import json

import discord
import pytest

from bot.features.calls import feature
from bot.features.calls.limits import COOLDOWN, LAPSE
from bot.features.privacy.personal_data import personal_files
from bot.tables.schedule import BEFORE_CALL
from tests.support.databases import on_both
from tests.support.pings import notified, pings
from tests.support.quick import press_custom_id
from tests.support.wording import says, words


@pytest.fixture
def ann(club):
    return club.guest("Ann")


async def caller(club, name, *games):
    guest = club.guest(name)
    shown = await guest.press(await guest.slash("help"), words("button-call-me"))
    for label in [words(f"{game}-name") for game in games] or [words("calls-button-any")]:
        await guest.press(club.look(shown.message), label)
    guest.request = shown.message
    return guest


async def open_and_wait(club, host, game="koira", channel=None):
    await host.slash(f"{game} start", channel)
    await club.wait(BEFORE_CALL + 1)


@on_both
async def test_those_who_asked_for_the_game_are_called_once_and_can_join_or_stop(club, ann):
    bo, cy = await caller(club, "Bo"), await caller(club, "Cy", "yozure", "koira")
    await caller(club, "Di", "yozure")
    await ann.slash("koira start")
    assert says(club.board(), "calls-coming") and not pings(club)
    await club.restart()
    await club.wait(BEFORE_CALL + 1)
    assert not says(club.board(), "calls-coming")
    await club.restart()
    [ping] = pings(club)
    await bo.press(ping, "join")
    answer = await cy.press(ping, words("calls-button-stop"))
    assert answer.ephemeral and says(answer, "calls-off")
    assert [each.id for each in pings(club)] == [ping.id]
    assert notified(club) == [{bo.id, cy.id}]
    assert (cy.id,) not in club.sql("SELECT user_id FROM calls")
    await ann.press(club.board(), "start")
    assert not pings(club)


async def test_a_table_that_starts_or_closes_to_others_calls_nobody(club, ann):
    bo = await caller(club, "Bo")
    await club.start("koira", ann)
    await ann.slash("yozure start")
    await ann.press(ann.hand, "inviteonly")
    await ann.press(ann.hand, "tonight")
    await club.wait(2 * BEFORE_CALL)
    assert not notified(club)
    await ann.press(ann.hand, "inviteonly")
    assert notified(club) == [{bo.id}] and says(pings(club)[0], "calls-ping-tonight")
    await ann.press(ann.hand, "inviteonly")
    assert not pings(club)


async def test_nobody_is_called_to_a_channel_that_they_cannot_see(club, ann):
    bo, cy = await caller(club, "Bo"), await caller(club, "Cy")
    unseen = {bo.actor: discord.PermissionOverwrite(view_channel=False)}
    hidden = club.guild.create_text_channel("hidden", overwrites=unseen)
    await club.env.settle()
    await open_and_wait(club, ann, channel=hidden)
    assert notified(club) == [{cy.id}] and not club.public()
    assert str(bo.id) not in pings(club, hidden)[0].text
    await open_and_wait(club, ann)
    assert notified(club) == [{cy.id}, {bo.id}]


@pytest.mark.parametrize("kind", ["public_thread", "private_thread"])
async def test_a_private_thread_calls_nobody_since_a_mention_would_let_them_in(club, ann, kind):
    bo = await caller(club, "Bo")
    parent = club.bot.get_channel(club.channel.id)
    thread = await parent.create_thread(name="ours", type=discord.ChannelType[kind])
    await thread.add_user(discord.Object(ann.id))
    await club.env.settle()
    await open_and_wait(club, ann, channel=club.channel.threads[0])
    assert club.table().channel_id == thread.id
    assert notified(club) == ([{bo.id}] if kind == "public_thread" else [])


async def test_calls_have_a_cooldown_take_turns_and_lapse(club, ann, monkeypatch):
    monkeypatch.setattr(feature, "MOST_CALLED", 1)
    bo, cy = await caller(club, "Bo"), await caller(club, "Cy")
    for _ in range(3):
        await open_and_wait(club, ann)
    assert notified(club) == [{bo.id}, {cy.id}]
    await club.restart(COOLDOWN)
    await open_and_wait(club, ann)
    assert notified(club)[2:] == [{bo.id}]
    await cy.press(club.look(cy.request), words("calls-button-renew"))
    await club.restart(LAPSE - COOLDOWN / 2)
    assert club.sql("SELECT user_id FROM calls") == [(cy.id,)]
    await open_and_wait(club, ann)
    assert notified(club)[3:] == [{cy.id}]


async def test_someone_who_has_left_the_server_is_forgotten(club, ann):
    bo = await caller(club, "Bo")
    club.guild.remove_member(bo.actor)
    await open_and_wait(club, ann)
    assert not notified(club) and not club.sql("SELECT * FROM calls")


async def test_taking_off_the_last_game_stops_the_calls(club):
    bo = await caller(club, "Bo", "koira", "koira")
    assert says(club.look(bo.request), "calls-off") and not club.sql("SELECT * FROM calls")


async def test_a_request_is_exported_and_erased(club):
    bo = await caller(club, "Bo", "koira")
    [file] = personal_files(club.settings.location, bo.id, 0, 10**6)
    [entry] = [each for each in json.loads(file.content) if each["kind"] == "call_me"]
    assert (entry["server_id"], entry["games"]) == (str(club.guild.id), "koira")
    await press_custom_id(bo, club.look(bo.request), f"erase:{bo.id}")
    assert not club.sql("SELECT * FROM calls")
