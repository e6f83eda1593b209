"""However a ledger came to be, it holds what one pass over the results would give."""

import asyncio
from datetime import datetime
from itertools import product
from random import Random

import pytest

from bot.features.standings import ratings, updater
from bot.features.standings.entries import Span
from bot.features.standings.pages import Filters, Pages, Sort
from bot.features.standings.updater import StandingsUpdater
from bot.runtime.clock import HOUR, Clock
from data import archive, standings_cache
from data.counting import Opponents
from data.db.database import Database
from data.erasure import ErasureStore
from data.preferences import PreferenceStore, ServerSettings
from data.standings_cache import StandingsCacheStore
from data.voiding import VoidStore
from engine.game import rank
from tests.support import databases
from tests.support.results import CPU, past, store

pytestmark = databases.on_both

NOW = datetime.fromisoformat("2030-01-31T16:00Z").timestamp()
GUILD = 1


class Server:
    def __init__(self, database):
        self.database, self.preferences = database, PreferenceStore(database)
        self.start()

    def start(self):
        self.updater = StandingsUpdater(self.database, self.preferences)
        self.pages = Pages(self.database, self.updater, Clock(lambda: NOW))

    def store(self, *games):
        store(self.database.path, games)

    def sql(self, statement):
        return databases.sql(self.database.path, statement)

    async def board(self, *filters):
        await self.updater.cache_status(GUILD, "yozure")
        await self.updater.settled()
        board = await self.pages.leaderboard(GUILD, "yozure", Filters(*filters), 1, 0, 100)
        assert not board.is_recomputing
        return board.lines

    async def ranks(self, *filters):
        return [(line.rank, line.user_id) for line in await self.board(*filters)]

    async def everything(self):
        boards = [await self.board(*filters) for filters in product(Sort, Span, Opponents)]
        return boards, [await self.pages.stats(GUILD, "yozure", user) for user in range(1, 7)]

    async def afresh(self):
        await StandingsCacheStore(self.database).discard(GUILD)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(updater, "BATCH", 1000)
            return await self.everything()


@pytest.fixture
async def server(location, monkeypatch):
    monkeypatch.setattr(updater, "BATCH", 4)
    monkeypatch.setattr(updater, "AT_ONCE", 8)
    monkeypatch.setattr(standings_cache, "CLEARED_AT_ONCE", 50)
    async with Database.open(location) as database:
        server = Server(database)
        yield server
        await server.updater.close()


def games(count, first=1):
    rng = Random(first)
    for number in range(first, first + count):
        people = rng.sample(range(1, 7), rng.randint(1, 4))
        places = rank([rng.randrange(6) for _ in range(4)])
        seats = people + [CPU] * (4 - len(people))
        yield past(number, seats, places, at=NOW - rng.randrange(60) * HOUR)


async def test_totals_agree_with_the_results(server):
    server.store(*games(30), past(99, [1, 2, 3], scope_id=2), past(98, [1, 2, 3], game="koira"))
    expected = server.sql(
        """SELECT user_id, count(*), count(*) FILTER (WHERE place = 1), sum(place), max(score)
           FROM results WHERE game_id <= 30 GROUP BY user_id ORDER BY user_id"""
    )
    lines = await server.board()
    assert sorted((x.user_id, x.games, x.wins, x.places, x.best) for x in lines) == expected
    assert all(line.rating == ratings.NEWCOMER.mu + line.gain for line in lines)
    assert await server.everything() == await server.afresh()


async def test_games_count_in_the_order_that_they_finished(server):
    server.store(past(9, [1, 2, 3], at=NOW))
    await server.board()
    server.store(past(2, [3, 2, 1], at=NOW - HOUR))
    before = await server.everything()
    start, after_win, after_loss = before[1][0].career.ratings
    assert start < after_win > after_loss
    assert before == await server.afresh()


async def test_tables_that_finish_together_each_find_their_game_counted_once(server):
    async def finish(game):
        async with server.database.transaction() as connection:
            await archive.insert(connection, game, None)
        await server.updater.cache_status(GUILD, "yozure")
        assert server.sql(f"SELECT 1 FROM ledger_changes WHERE game_id = {game.id}")

    await asyncio.gather(*map(finish, games(3)))
    await asyncio.gather(*map(finish, games(3, first=4)))
    assert await server.everything() == await server.afresh()


async def test_a_recompute_survives_being_cut_short_again_and_again(server, monkeypatch):
    server.store(*games(10))
    await server.board()
    await VoidStore(server.database).set_void(GUILD, 3, True)
    execute, cuts, left = server.database._writer.run, 0, 0

    async def execute_or_die(*arguments):
        nonlocal left
        changed = await execute(*arguments)
        if (left := left - 1) == 0:
            raise asyncio.CancelledError
        return changed

    with monkeypatch.context() as patch:
        patch.setattr(server.database._writer, "run", execute_or_die)
        while left <= 0:
            left = cuts = cuts + 1
            server.start()
            await server.updater.tidy()
            await asyncio.gather(server.updater.settled(), return_exceptions=True)
    assert cuts > 6
    assert server.sql("SELECT state FROM ledgers") == [("shown",)]
    assert await server.everything() == await server.afresh()


async def test_during_a_recompute_the_old_standings_go_on(server):
    server.store(*games(60))
    played = sum(line.games for line in await server.board())
    await VoidStore(server.database).set_void(GUILD, 1, True)
    server.store(past(61, [1, 2, 3]))
    board = await server.pages.leaderboard(GUILD, "yozure", Filters(), 1, 0)
    assert board.is_recomputing
    assert sum(line.games for line in board.lines) == played + 3
    await VoidStore(server.database).set_void(GUILD, 2, True)
    lost = server.sql("SELECT count(*) FROM results WHERE game_id <= 2")[0][0]
    assert sum(line.games for line in await server.board()) == played + 3 - lost
    assert await server.everything() == await server.afresh()


async def test_a_discarded_cache_is_whole_again_when_it_is_next_needed(server):
    server.store(*games(updater.AT_ONCE))
    assert (await server.updater.cache_status(GUILD, "yozure")).cache.counted == updater.AT_ONCE
    server.store(*games(20, first=100))
    await StandingsCacheStore(server.database).discard(GUILD)
    await server.updater.prepare(GUILD, "yozure")
    await server.updater.settled()
    assert server.sql("SELECT counted FROM ledgers") == [(updater.AT_ONCE + 20,)]


async def test_another_way_of_rating_recomputes(server, monkeypatch):
    server.store(past(1, [1, CPU, CPU, CPU]))
    assert (await server.board())[0].rating
    monkeypatch.setattr(ratings, "every_cpu_rating", list)
    monkeypatch.setattr(ratings, "cpu_rating", lambda *_: None)
    server.start()
    assert (await server.board())[0].rating is None


async def test_today_and_this_month_follow_the_servers_time_zone(server):
    server.store(past(1, [1, CPU, CPU], at=NOW - 2 * HOUR), past(2, [CPU, 2, CPU], at=NOW))
    assert await server.ranks(Sort.WINS, Span.TODAY) == [(1, 1), (2, 2)]
    await server.preferences.set_server(GUILD, ServerSettings(time_zone="Asia/Tokyo"))
    assert await server.ranks(Sort.WINS, Span.TODAY) == [(1, 2)]
    assert await server.ranks(Sort.WINS, Span.MONTH) == [(1, 2)]


async def test_dailies_and_substitutes_are_left_out_and_hinted_games_are_unrated(server):
    server.store(
        past(1, [1, CPU, CPU, CPU], day="2030-01-31"),
        past(2, [CPU, CPU, CPU, 2], substitutes={3: 0}),
        past(3, [4, CPU, CPU, CPU], is_hinted=True),
    )
    assert [(x.user_id, x.rated) for x in await server.board()] == [(2, 1), (4, 0)]
    assert await server.board(Sort.RATING, Span.ALL, Opponents.HUMANS) == []


async def test_the_rating_among_people_ignores_solo_games(server):
    server.store(past(1, [1, 2, 3]))
    among_people = await server.board(Sort.RATING, Span.ALL, Opponents.HUMANS)
    server.store(*[past(number, [3, CPU, CPU, CPU]) for number in range(2, 9)])
    assert (await server.ranks())[0] == (1, 3)
    assert await server.board(Sort.RATING, Span.ALL, Opponents.HUMANS) == among_people


async def test_equals_share_a_rank_and_provisional_ratings_follow_the_others(server):
    server.store(past(1, [1, 2, 3], [1, 1, 3]))
    server.store(*[past(number, [CPU, CPU, CPU, 4]) for number in range(2, 12)])
    assert await server.ranks() == [(1, 4), (2, 1), (2, 2), (4, 3)]


async def test_an_erased_player_leaves_no_trace_no_gap_and_the_others_ratings(server):
    server.store(*games(20))
    others = [(line.user_id, line.rating) for line in await server.board() if line.user_id != 2]
    await ErasureStore(server.database).disown(2, range(1, 21), -1)
    await ErasureStore(server.database).forget_names(2, GUILD)
    await server.updater.tidy()
    await server.updater.settled()
    for table in (name for name in databases.columns(server.database.path) if "ledger" in name):
        assert server.sql(f"SELECT * FROM {table}") == []
    lines = await server.board()
    assert [(line.user_id, line.rating) for line in lines] == others
    assert [line.rank for line in lines] == [1, 2, 3, 4, 5]
