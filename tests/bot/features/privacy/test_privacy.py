"""`/privacy`: a person's copy of their data, and its erasure."""

import json

import pytest
from msgspec.structs import asdict
from sqlalchemy.sql.util import find_tables

from bot.runtime.clock import HOUR
from data import exports, schema
from data.db.connection import StoreError
from data.erasure import ErasureStore
from data.preferences import Preferences
from data.schema import metadata
from tests.support.club import Guest
from tests.support.databases import on_both
from tests.support.erasure import erase
from tests.support.quick import press_custom_id, shrink
from tests.support.traces import download, short_game, traces
from tests.support.wording import says, words

NAME = "Zénobie"
ABOUT_PEOPLE = {each for each in metadata.sorted_tables if "user_id" in each.c} - {schema.erasures}


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    """A daily deal's par is a whole game between CPUs."""
    shrink(monkeypatch, work=100)


async def my_data(guest):
    return await download(
        await guest.press(await guest.slash("privacy"), words("privacy-button-download"))
    )


def visiting(club, guest):
    """The same person in another server, and its channel."""
    guild = club.env.create_guild("Elsewhere")
    actor = guild.add_member(guest.actor.user)
    return Guest(club, actor), guild.create_text_channel("hall")


@on_both
async def test_erasing_leaves_no_trace_wherever_they_have_been(club):
    zen, bo = club.guest(NAME), club.guest("Bo")
    abroad, hall = visiting(club, zen)
    await zen.slash("preferences", pings=False)
    await short_game(club, abroad, channel=hall)
    await short_game(club, zen, bo)
    await club.start("koira", zen, bo, cpu="easy")
    for guest in (zen, bo):
        await press_custom_id(guest, guest.hand, f"end:{club.table().id}:1")
    shown = await zen.slash("tokyoline leaderboard")
    await press_custom_id(zen, shown, "callfor:koira:1")
    await zen.slash("event create", game="koira", name="Friday")
    await press_custom_id(zen, shown, "eventjoin:1")
    await zen.slash("koira tutorial")
    await zen.slash("yozure daily")
    await zen.slash("koira start")
    await zen.slash("yozure start")
    await bo.press(club.board(), words("button-join"))
    await bo.slash("koira start")
    await zen.press(club.board(), words("button-join"))
    await bo.choose(club.board(), NAME)
    await club.start("koira", bo, zen, cpu="easy")
    await zen.press(await zen.press(zen.hand, words("button-leave")), words("button-quit"))
    await club.start("yozure", zen, bo, cpu="easy")
    club.sql(
        """INSERT INTO tables (guild_id, channel_id, is_open, is_unreadable, version,
           since, body) SELECT guild_id, channel_id, false, true, 1, 0, body || '?'
           FROM tables ORDER BY id DESC LIMIT 1"""
    )
    club.sql("INSERT INTO table_users SELECT max(id), ?, 'seated' FROM tables", zen.id)
    # For a new table that names people, have her leave something in it above.
    assert traces(club, zen.id, NAME) >= {
        *("tables.body", "members.name", "ledger_rivals.rival_id"),
        *(f"{table.name}.user_id" for table in ABOUT_PEOPLE),
    }
    results = "SELECT game_id, seat, place, score FROM results ORDER BY 1, 2"
    before = club.sql(results)
    await club.wait(2)

    assert says(await erase(zen), "privacy-erased")
    assert traces(club, zen.id, NAME) == set()
    assert club.sql(results) == before
    assert len(club.sql("SELECT DISTINCT user_id FROM results WHERE user_id < 0")) == 2
    assert says(await zen.slash("preferences"), "preferences", pings="on")
    assert not any(NAME in shown.text for shown in club.public()[2:])
    await bo.slash("tokyoline leaderboard")
    await club.restart()
    assert traces(club, zen.id, NAME) == set()


def test_the_copy_reads_every_table_that_names_people():
    read = {table for sql in exports._personal(1, 0).values() for table in find_tables(sql)}
    from_results = {
        getattr(schema, f"cached_{each}") for each in ("totals", "rivals", "careers", "changes")
    }
    assert ABOUT_PEOPLE - read == {schema.table_users, *from_results}


def test_erasing_a_server_reaches_every_table_but_peoples_own_and_the_hosts():
    def is_reached(table):
        owners = (key.column.table for key in table.foreign_keys if key.ondelete == "CASCADE")
        return "scope_id" in table.c or any(map(is_reached, owners))

    assert {each.name for each in metadata.sorted_tables if not is_reached(each)} == {
        "preferences",
        "notes",
    }


async def test_the_name_is_gone_from_the_files_too(club):
    zen = club.guest(NAME)
    await zen.slash("koira start")
    await erase(zen)
    files = [club.settings.database, club.settings.database.with_name("club.sqlite3-wal")]
    assert not any(NAME.encode() in file.read_bytes() for file in files)


async def test_the_game_goes_on_and_its_end_brings_nothing_back(club):
    zen, bo = club.guest(NAME), club.guest("Bo")
    await club.start("tokyoline", zen, bo, players=3, deals=1, cpu="easy")
    await club.play(zen, bo, moves=3)
    with_a_free_seat = club.board()
    await erase(zen)
    assert says(zen.hand, "hand-left")

    await zen.press(with_a_free_seat, "sit")
    assert [player.name for player in club.table().seated] == ["Bo"]
    await club.play(bo)
    assert (
        club.board().enabled("rematch")
        and words("privacy-former-player").replace(" ", "\u00a0") in club.board().text
    )
    assert traces(club, zen.id, NAME) == set()
    assert club.sql("SELECT name FROM members") == [("Bo",)]
    assert club.sql("SELECT is_forfeit FROM results WHERE user_id < 0") == [(1,)]

    sheet = await download(await club.guest("Mo", moderator=True).slash("export"))
    assert '"' + words("privacy-former-player") + '","",' in sheet.decode()


async def test_the_others_keep_their_ratings_and_history(club):
    zen, bo, cy = (club.guest(name) for name in (NAME, "Bo", "Cy"))
    await short_game(club, zen, bo, cy)

    async def standing():
        board = await bo.slash("tokyoline leaderboard")
        sql = (
            "SELECT user_id, company, mu, sigma, games FROM ledger_ratings WHERE user_id IN (?, ?)"
        )
        return board.text, sorted(club.sql(sql, bo.id, cy.id))

    board, ratings = await standing()
    assert NAME in board and ratings
    await erase(zen)
    board, rebuilt = await standing()
    assert NAME not in board and "Bo" in board and rebuilt == ratings
    assert len((await bo.slash("tokyoline history")).entries) == 1


@on_both
async def test_erasing_gives_no_second_daily_attempt(club):
    zen = club.guest(NAME)
    await zen.slash("yozure daily")
    await zen.move()
    await erase(zen)
    assert traces(club, zen.id, NAME) == set()
    assert not (await zen.slash("yozure daily")).enabled("move", "pick")
    assert club.sql("SELECT * FROM tables WHERE is_open") == []


async def test_nothing_goes_without_their_own_confirmation(club):
    zen, bo = club.guest(NAME), club.guest("Bo")
    await zen.slash("koira start")
    await bo.press(club.board(), words("button-join"))
    asked = await zen.press(await zen.slash("privacy"), words("privacy-button-erase"))
    await bo.press(asked, words("privacy-button-confirm"))
    assert says(await zen.press(asked, words("button-cancel")), "privacy")
    assert [player.name for player in club.table().players] == [NAME, "Bo"]


async def test_an_interrupted_erasure_says_so_and_can_be_finished(club, errors):
    async def full(*_):
        raise StoreError("database or disk is full")

    zen = club.guest(NAME)
    await short_game(club, zen)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ErasureStore, "forget_names", full)
        assert says(await erase(zen), "privacy-interrupted")
    assert len(errors.take()) == 1
    await erase(zen)
    assert traces(club, zen.id, NAME) == set()


async def test_it_works_in_a_direct_message(club):
    zen = club.guest(NAME)
    await zen.slash("koira start")
    alone = Guest(club, zen.actor.user)
    shown = alone._answer(await alone.actor.slash("privacy"))
    assert str(zen.id).encode() in await download(
        await alone.press(shown, words("privacy-button-download"))
    )
    await alone.press(
        await alone.press(shown, words("privacy-button-erase")), words("privacy-button-confirm")
    )
    assert traces(club, zen.id, NAME) == set()


@on_both
async def test_an_erasure_that_is_cut_short_finishes_by_itself_under_one_alias(club, errors):
    disown = ErasureStore.disown

    async def only_one(store, user_id, game_ids, alias):
        await disown(store, user_id, game_ids[:1], alias)
        raise StoreError("the connection is lost")

    zen = club.guest(NAME)
    for _ in range(2):
        await short_game(club, zen)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ErasureStore, "disown", only_one)
        await erase(zen)
    assert len(errors.take()) == 1 and traces(club, zen.id)
    await club.restart()
    assert traces(club, zen.id, NAME) == set()
    assert len(club.sql("SELECT DISTINCT user_id FROM results")) == 1


async def test_a_copy_has_its_ratings_after_someone_else_has_erased_theirs(club):
    zen, bo = club.guest(NAME), club.guest("Bo")
    await short_game(club, zen, bo)

    async def ratings():
        return [entry for entry in json.loads(await my_data(bo)) if entry["kind"] == "rating"]

    before = await ratings()
    await erase(zen)
    assert before and await ratings() == before
    club.sql("DELETE FROM ledgers")  # as an erasure by the first release left them
    assert await ratings() == before


@on_both
async def test_the_copy_has_every_server_and_nothing_of_others_or_of_live_games(club):
    zen, bo = club.guest(NAME), club.guest("Bohuslav")
    abroad, hall = visiting(club, zen)
    await zen.slash("preferences", pings=False)
    await short_game(club, abroad, channel=hall)
    await short_game(club, zen, bo)
    finished = club.table()
    await club.start("koira", zen, bo, cpu="easy")

    content = await my_data(zen)
    for secret in ("Bohuslav", str(bo.id), club.table().seed, "koira"):
        assert secret.encode() not in content
    entries = json.loads(content)
    assert {"kind": "preferences", **asdict(Preferences(pings=False))} in entries
    assert {"kind": "name", "server_id": str(club.guild.id), "name": NAME} in entries
    there, here = (entry for entry in entries if entry["kind"] == "game")
    assert there["server_id"] == str(abroad.actor.guild.id)
    assert here["record"]["seed"] == finished.seed
    assert here["score"] == here["record"]["scores"][finished.player(zen.id).seat]


async def test_a_daily_deals_record_is_left_out_until_its_day_is_over(club):
    zen = club.guest(NAME)
    await short_game(club, zen)
    seed, midnight = club.table().seed, club.env.now().timestamp() + HOUR
    club.sql("UPDATE games SET day = '2026-01-01'")
    club.sql(
        "INSERT INTO daily_deals SELECT guild_id, game, day, ?, NULL, NULL FROM games", midnight
    )
    content = await my_data(zen)
    assert seed.encode() not in content and json.loads(content)[-1]["record"] is None
    await club.restart(downtime=HOUR + 1)
    assert json.loads(await my_data(zen))[-1]["record"] is None
    await club.restart(downtime=HOUR / 2)
    assert json.loads(await my_data(zen))[-1]["record"]["seed"] == seed
