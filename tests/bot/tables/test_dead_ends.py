"""Where there is nothing to do, a button offers the next thing."""

import pytest
from msgspec.structs import replace

from bot.runtime.clock import MINUTE
from bot.tables.schedule import TIMINGS
from bot.tables.table import Pace, Phase
from engine.registry import GAMES
from tests.support.quick import finish, press_custom_id, shrink
from tests.support.wording import says, words


@pytest.fixture
def ann(club):
    return club.guest("Ann")


@pytest.fixture
def bo(club):
    return club.guest("Bo")


@pytest.mark.parametrize("command", ["help", "hand", "lobbies"])
async def test_play_opens_one_lobby_however_often_it_is_tapped(club, ann, command):
    shown = await ann.slash(command)
    assert len(shown.enabled("play")) == len(GAMES) and words("button-call-me") in shown.labels
    for _ in range(2):
        assert (await ann.press(shown, shown.enabled("play")[1])).enabled("start")
    table = club.table()
    assert (table.id, table.setup.game, table.phase) == (1, list(GAMES)[1], Phase.LOBBY)


async def test_a_lobby_that_ran_out_opens_again_on_its_terms(club, ann, bo, monkeypatch):
    monkeypatch.setitem(TIMINGS, Pace.FAST, TIMINGS[Pace.FAST]._replace(idle_lobby=10))
    await ann.slash("yozure start", players=3, cpu="easy", pace="fast", rounds=2, language="ja")
    await ann.press(ann.hand, "substitutes")
    before = club.table().setup
    await club.wait(2 * MINUTE)
    assert not club.sql("SELECT id FROM tables")
    closed = club.board()
    for guest in (bo, ann, ann):
        await guest.press(closed, "reopen")
    table = club.table()
    assert replace(table.setup, opened_at=before.opened_at) == before
    assert [player.user_id for player in table.players] == [bo.id, ann.id]


async def test_whoever_gets_no_seat_can_open_a_table(club, ann, bo):
    await ann.slash("koira start")
    lobby = club.board()
    await ann.press(ann.hand, "inviteonly")
    assert (await bo.press(lobby, "join")).enabled("play")
    await ann.press(ann.hand, "unjoin")
    closed = await press_custom_id(bo, club.board(), "join:1")
    assert says(closed, "refused-table-over") and words("button-call-me") in closed.labels
    assert (await bo.press(closed, closed.enabled("play")[0])).enabled("start")


@pytest.mark.parametrize("command", ["stats", "history"])
async def test_someone_with_no_games_is_offered_one(ann, command):
    assert len((await ann.slash(f"koira {command}")).enabled("play")) == 1


async def test_sit_in_is_offered_only_while_it_would_be_accepted(club, ann, bo):
    await club.start("yozure", ann, pace="fast", cpu="easy")
    assert club.board().enabled("sit") and (await bo.slash("lobbies")).enabled("sit")
    assert not (await ann.slash("lobbies")).enabled("sit")
    await club.wait(TIMINGS[Pace.FAST].turn + 1)
    assert not club.board().enabled("sit") and not (await bo.slash("lobbies")).enabled("sit")
    await ann.slash("hand")
    await ann.move()
    assert club.board().enabled("sit")
    assert (await bo.press(await bo.slash("lobbies"), "sit")).enabled("leave")


async def test_a_game_that_is_closed_to_them_is_not_listed(club, ann, bo):
    for button in ("inviteonly", "substitutes"):
        await ann.slash("yozure start", cpu="easy")
        await ann.press(ann.hand, button)
        await ann.press(ann.hand, "start")
    assert says(await bo.slash("lobbies"), "lobbies-none")


async def test_a_daily_can_be_shared_and_leads_to_the_next(club, ann, monkeypatch):
    shrink(monkeypatch, 1)
    await ann.slash("yozure daily")
    await finish(club, ann)
    result = ann.hand
    await ann.press(result, words("daily-button-share"))
    assert says(club.board(), "post-by", name="Ann")
    played = {"yozure"}
    while not says(hand := await ann.press(result, "dailynext"), "daily-all-spent"):
        assert club.table().setup.day and club.table().setup.game not in played
        played.add(club.table().setup.game)
        await ann.press(hand, "leave")
        await ann.press(club.look(hand.message), "quit")
        result = club.look(hand.message)
    assert played == GAMES.keys() and hand.enabled("play")
