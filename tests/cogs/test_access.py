"""Who may press what: every action, as someone who has no business with it."""

import shutil

import discord
import pytest

from bot.i18n import translator
from bot.runtime.clock import MINUTE
from data.db import sqlite_file
from tests.support.databases import first_on_both
from tests.support.quick import finish, press_custom_id, short_game, shrink
from tests.support.wording import says, words

t = translator("en")

# Each action, with the arguments that follow the number of its table, game or event.
AT_TABLE = {
    **dict.fromkeys(("join", "unjoin", "start", "decline", "hand", "refresh", "about"), ""),
    **dict.fromkeys(("sit", "back", "leave", "quit", "log", "closing", "close", "resume"), ""),
    **dict.fromkeys(("watch", "pasthands", "onlook"), ""),
    **dict.fromkeys(("remove", "invite"), ":{ann}"),
    **dict.fromkeys(("hints", "inviteonly", "substitutes", "end"), ":1"),
    **{"terms": ":0", "setterms": ":pace=fast", "whenfull": ":1", "tonight": ":3"},
    **{"move": ":0:pass", "pick": ":0:", "hint": ":0"},
}
AT_GAME = {
    **dict.fromkeys(("details", "record", "review", "rematch", "voiding", "log"), ""),
    **{"past": ":{ann}:0", "replay": ":3:{ann}:0", "reviewed": ":0", "again": ":3", "void": ":1"},
}
AT_EVENT = {
    **dict.fromkeys(("eventshow", "eventinfo", "eventjoin", "eventout", "eventhand"), ""),
    **{"event": ":1", "eventpage": ":standings:0", "eventbench": ":{ann}"},
    **{"eventstep": ":0:finish:yes", "eventstop": ":0:yes", "eventnext": ":yes"},
    **{"eventedit": "", "eventset": ":wording:name=Mine:description="},
}
# These name no table, game or event, so each is given whole.
FOR_MODERATORS = ("tables:0", "voids", "disallow:1", "anywhere", "nomorning")
FOR_MEMBERS = (
    *("lobbies:0", "events:0", "history:koira:{ann}:0", "stats:koira", "poststats:koira"),
    *("leaders:koira:rating:all:all:0", "postleaders:koira:rating:all:all:0", "posttop"),
    *("daily:yozure", "day:yozure:2020-01-01:0", "postday:yozure:2020-01-01"),
    *("dailyplay:yozure", "tutorial:koira", "real:koira"),
    *("play:koira", "reopen:yozure:3:1:easy:fast:en:001", "callme", "callfor:koira:1"),
    "dailynext:koira",
    *("inbox:0", "next", "away:1", "allback", "dms"),
)
FOR_ANYONE = ("rules:yozure:3:1", "page:yozure:3:1:1", "privacy", "mydata", "erasing", "erase:1")


def routes(actions, number, ann):
    return [f"{action}:{number}{rest.format(ann=ann.id)}" for action, rest in actions.items()]


def stored(club):
    names = ("tables", "games", "events", "event_entrants", "servers")
    return [club.sql(f"SELECT * FROM {name}") for name in names]


async def assert_refused(club, guest, shown, pressed, *keys):
    """Each press changes nothing, and is told no more than one of these."""
    before = stored(club)
    for route in pressed:
        answer = await press_custom_id(guest, shown, route)
        told = answer.text.removesuffix(t("play-which")).rstrip()
        assert answer.ephemeral and told in map(t, keys), (route, answer.text)
    assert stored(club) == before


@pytest.fixture
def ann(club):
    return club.guest("Ann")


@pytest.fixture
def bo(club):
    return club.guest("Bo")


@pytest.fixture
async def hidden(club, bo):
    unseen = {bo.actor: discord.PermissionOverwrite(view_channel=False)}
    channel = club.guild.create_text_channel("hidden", overwrites=unseen)
    await club.env.settle()
    return channel


async def test_every_action_is_listed_here(club):
    """Add a new one to the list of its sort, and the tests below will press it."""
    whole = (route.split(":")[0] for route in (*FOR_MODERATORS, *FOR_MEMBERS, *FOR_ANYONE))
    assert set(club.bot.cogs["Router"].buttons) == {*AT_TABLE, *AT_GAME, *AT_EVENT, *whole}


@pytest.mark.parametrize("what", ["lobby", "game", "daily", "tutorial"])
async def test_a_table_that_one_cannot_see_answers_nothing(club, ann, bo, hidden, what):
    if what == "game":
        await club.start("yozure", ann, channel=hidden)
    elif what == "lobby":
        await ann.slash("yozure start", hidden)
    else:
        await ann.slash(f"yozure {what}")
    await club.wait(1)
    keys = ("refused-unknown-button", "refused-not-moderator", "history-gone")
    await assert_refused(club, bo, await bo.slash("help"), routes(AT_TABLE, 1, ann), *keys)


async def test_an_event_that_one_cannot_see_answers_nothing(club, ann, bo, hidden):
    await ann.slash("event create", hidden, game="koira", name="Surprise")
    shown = await bo.slash("help")
    await assert_refused(club, bo, shown, routes(AT_EVENT, 1, ann), "refused-unknown-button")
    await assert_refused(club, bo, shown, FOR_MODERATORS, "refused-not-moderator")


async def test_what_names_nothing_shows_nothing_hidden(club, ann, bo, hidden):
    await ann.slash("event create", hidden, game="koira", name="Surprise")
    await ann.slash("koira start", hidden)
    for route in (*FOR_MEMBERS, *(each for each in FOR_ANYONE if each != "mydata")):
        answer = await press_custom_id(bo, await bo.slash("help"), route.format(ann=ann.id))
        assert not any(secret in answer.text for secret in ("Surprise", "Ann", str(hidden.id)))


async def test_a_finished_daily_is_sealed_to_others_and_has_no_rematch(club, ann, bo, monkeypatch):
    shrink(monkeypatch, work=100)
    await ann.slash("yozure daily")
    await finish(club, ann)
    shown = await bo.slash("help")
    for route in ("log:1", "log:1:0", "record:1", f"replay:1:3:{ann.id}:0", "again:1:3"):
        assert says(await press_custom_id(bo, shown, route), "history-sealed"), route
    await assert_refused(club, ann, ann.hand, ["rematch:1"], "refused-unknown-button")


async def test_another_servers_moderator_reaches_nothing(club, ann, bo):
    await short_game(club, ann)
    await ann.slash("koira start")
    await ann.slash("event create", game="koira", name="Night")
    elsewhere = club.env.create_guild()
    channel = elsewhere.create_text_channel("cards")
    cy = club.guest("Cy", moderator=True, guild=elsewhere)
    shown = await cy.slash("help", channel)
    pressed = routes(AT_TABLE, 2, ann) + routes(AT_GAME, 1, ann) + routes(AT_EVENT, 1, ann)
    pressed.remove("close:2")
    keys = ("refused-table-over", "history-gone", "event-refused-over")
    await assert_refused(club, cy, shown, pressed, *keys)
    await press_custom_id(cy, shown, "close:2")
    assert club.table(2).is_open


def put_back(backup, database):
    for end in ("-wal", "-shm"):
        database.with_name(database.name + end).unlink(missing_ok=True)
    shutil.copy(backup, database)


async def test_after_a_restore_old_buttons_leave_the_new_holders_of_their_numbers_alone(club):
    ann, database = club.guest("Ann", moderator=True), club.settings.database
    await club._running.aclose()
    sqlite_file.copy(database, backup := database.with_name("backup.sqlite3"))
    await club.env.restart_bot(await club._new_bot())
    await ann.slash("koira start")
    old = club.board()
    await club._running.aclose()
    put_back(backup, database)
    await club.restart(downtime=2 * MINUTE)
    await short_game(club, ann)
    await ann.slash("koira start")
    await ann.slash("event create", game="koira", name="Night")
    pressed = routes(AT_TABLE, 2, ann) + routes(AT_GAME, 1, ann) + routes(AT_EVENT, 1, ann)
    pressed.remove("close:2")
    await assert_refused(club, ann, old, pressed, "refused-unknown-button", "history-gone")
    await press_custom_id(ann, old, "close:2")
    assert club.table(2).is_open


async def test_an_old_list_that_was_turned_again_reaches_a_new_lobby(club, ann, bo):
    listing = await bo.slash("lobbies")
    await club.wait(2 * MINUTE)
    await ann.slash("koira start")
    await bo.press(await press_custom_id(bo, listing, "lobbies:0"), words("button-join"))
    assert club.table().player(bo.id)


async def test_a_server_without_the_bot_gets_the_invite_where_it_needs_the_bot(club, ann):
    club.bot._connection._remove_guild(club.bot.get_guild(club.guild.id))
    shown = await ann.slash("help")
    for route in ("real:koira", *FOR_MODERATORS):
        assert "scope=bot" in (await press_custom_id(ann, shown, route)).text, route
    assert club.sql("SELECT id FROM tables") == []
    assert (await ann.press(shown, shown.enabled("rules")[0])).enabled("page")


async def end_by_vote(club, ann, bo, control):
    await ann.slash("koira start")
    await bo.press(club.board(), words("button-join"))
    if control:
        await ann.press(ann.hand, control)
    await ann.press(ann.hand, "start")
    for guest in (ann, bo):
        await press_custom_id(guest, guest.hand, "end:1:1")
    await club.restart(downtime=18 * MINUTE)
    await club.wait(2 * MINUTE)
    assert club.sql("SELECT id FROM tables") == []
    return club.board()


@first_on_both("control", [words("button-invite-only"), None])
async def test_a_game_ended_by_vote_keeps_its_rematch_for_its_players(club, ann, bo, control):
    result, cy = await end_by_vote(club, ann, bo, control), club.guest("Cy")
    await assert_refused(club, cy, result, ["rematch:1"], "refused-not-your-rematch")
    await bo.press(result, "rematch")
    assert [each.user_id for each in club.table().held] == [ann.id]
    await ann.press(result, "rematch")
    assert [each.user_id for each in club.table().players] == [bo.id, ann.id]


async def test_a_rematch_calls_nobody_who_has_been_erased(club, ann, bo):
    result = await end_by_vote(club, ann, bo, None)
    await ann.press(
        await ann.press(await ann.slash("privacy"), words("privacy-button-erase")),
        words("privacy-button-confirm"),
    )
    assert club.sql("SELECT user_id FROM early_end_players") == [(bo.id,)]
    await bo.press(result, "rematch")
    assert (club.table().id, club.table().invited) == (2, ())


async def test_a_closed_game_whose_players_were_never_stored_is_nobodys(club, ann, bo):
    result = await end_by_vote(club, ann, bo, words("button-invite-only"))
    club.sql("DELETE FROM early_end_players")
    await assert_refused(club, club.guest("Cy"), result, ["rematch:1"], "refused-table-over")


async def test_rematch_seats_nobody_at_a_lobby_that_they_cannot_see(club, ann, bo, hidden):
    await short_game(club, ann)
    result = club.board()
    await press_custom_id(ann, await ann.slash("help", hidden), "rematch:1")
    await assert_refused(club, bo, result, ["rematch:1"], "refused-unknown-button")
