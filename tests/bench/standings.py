"""Standings at a million results: how long pages take, and what they and a recompute do to moves.

    python -m tests.bench.standings [--games 100000] [--players 5000] [--postgres]

Exits with 1 if a page or a move's commit takes 100 ms. Run it on a quiet machine.
Two idle processes are controls. The time for which the machine stalled one meanwhile is taken
off, and for a commit that for which the disk stalled the other's bare fsync. Each case is printed.
"""

import asyncio
import os
import sqlite3
import sys
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager, closing
from datetime import UTC, datetime
from functools import partial
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import median

import click

from bot.features.standings.entries import Span
from bot.features.standings.pages import Filters, Pages, Sort
from bot.features.standings.screens.leaderboard import leaderboard_screen, overview_screen
from bot.features.standings.screens.stats import stats_screen
from bot.features.standings.updater import StandingsUpdater
from bot.i18n import translator
from bot.runtime.clock import DAY, HOUR, Clock
from bot.runtime.interpreter import run_loop, shorten_stalls
from data.counting import Opponents
from data.db import sqlite_file
from data.db.database import Database
from data.db.transfer import transfer
from data.preferences import PreferenceStore
from data.standings_cache import StandingsCacheStore
from data.tables import TableRow, TableStore
from data.voiding import VoidStore
from engine.game import rank
from engine.record import Step
from engine.registry import GAMES
from tests.bench.stalls import in_words, watching
from tests.support.postgres import Postgres
from tests.support.results import CPU, past, store

LIMIT = 0.1
NOW = datetime(2030, 1, 28, 23, tzinfo=UTC).timestamp()
GUILD, GAME = 1, "yozure"
SNOWFLAKE = 10**18
REGULAR = SNOWFLAKE
"""Plays in a fifth of all games."""


def busy_server(games, players, seed=0):
    """The worst case: all in one game and one month, and the last fifth of it today."""
    rng = Random(seed)
    for number in range(1, games + 1):
        people = [SNOWFLAKE + n for n in rng.sample(range(1, players), rng.randint(1, 4))]
        if number % 5 == 0:
            people[0] = REGULAR
        places = rank([rng.randrange(30) for _ in range(4)])
        left = 1 - number / games
        at = NOW - (left * HOUR if left < 0.2 else left * 25 * DAY)
        seats = people + [CPU] * (4 - len(people))
        yield past(number, seats, places, game=GAME, scope_id=GUILD, at=at)


def build(path, games, players):
    """One busy server, and copies of its games spread over 300 others: ten results a game."""
    sqlite_file.migrate(path)
    store(path, busy_server(games, players))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript(
            """CREATE TEMP TABLE more_games AS SELECT * FROM games;
               CREATE TEMP TABLE more_results AS SELECT * FROM results;"""
        )
        while (results := connection.execute("SELECT count(*) FROM results").fetchone()[0]) < (
            10 * games
        ):
            connection.executescript(
                f"""BEGIN;
                    UPDATE more_games SET id = id + {games}, sitting = id + {games},
                        guild_id = 2 + id % 300;
                    UPDATE more_results SET game_id = game_id + {games};
                    INSERT INTO games SELECT * FROM more_games;
                    INSERT INTO finishes (game_id, guild_id, game)
                        SELECT id, guild_id, game FROM more_games;
                    INSERT INTO results SELECT * FROM more_results;
                    COMMIT;"""
            )
    return results


class Bench:
    def __init__(self, database, stalls):
        self.database, self.store, self.stalls = database, TableStore(database), stalls
        self.updater = StandingsUpdater(database, PreferenceStore(database))
        self.pages = Pages(database, self.updater, Clock(lambda: NOW))
        self.t, self.has_failed = translator("en"), False

    def report(self, label, spans, excuses=("machine",)):
        times = sorted(end - start for start, end in spans)
        figures = median(times), times[len(times) * 99 // 100], times[-1]
        click.echo(f"{label:46}{len(times):6}" + "".join(f"{1000 * x:8.1f}" for x in figures))
        for start, end in spans:
            if end - start >= LIMIT:
                stalls = self.stalls.during(start, end)
                ours = end - start - max(stalls[kind] for kind in excuses)
                self.has_failed |= ours >= LIMIT
                click.echo(
                    f"    {'FAILED' if ours >= LIMIT else 'Excused'}: {1000 * (end - start):.0f}"
                    f" ms, of which a control was stalled by {in_words(stalls)}"
                )

    @asynccontextmanager
    async def moves(self, label):
        """A move is committed every 20 ms, and timed from when it was due."""
        row = TableRow(0, GUILD, 1, None, True, 1, NOW, None, "b" * 700, "s" * 3000)
        row = row._replace(id=await self.store.insert(row, [], {}, None))
        spans = []

        async def play():
            for version in count(2):
                due = time.perf_counter() + 0.02
                await asyncio.sleep(0.02)
                await self.store.save(
                    row._replace(version=version), [Step(seat=0, move="pass")], None
                )
                spans.append((due, time.perf_counter()))

        player = asyncio.create_task(play())
        yield
        player.cancel()
        self.report(f"Move {label}", spans, ("machine", "disk"))

    async def board(self, filters, page):
        board = await self.pages.leaderboard(GUILD, GAME, filters, REGULAR, page)
        assert board.lines
        return leaderboard_screen(board, self.t)

    async def overview(self):
        boards = [await self.pages.leaderboard(GUILD, g, Filters(), REGULAR, 0, 3) for g in GAMES]
        return overview_screen(boards, self.t)

    async def stats(self):
        return stats_screen(await self.pages.stats(GUILD, GAME, REGULAR), None, self.t)

    def every_page(self):
        # Last month's board is this month's under another name, and here it is empty.
        for filters in product(Sort, (Span.ALL, Span.MONTH, Span.TODAY), Opponents):
            label = f"Leaderboard {' / '.join(filters)}"
            yield label, [partial(self.board, Filters(*filters), n) for n in (0, 100, 10**6)]
        yield "Top of every game", [self.overview] * 3
        yield "Stats of the busiest player", [self.stats] * 3

    async def run(self):
        async with self.moves("with nothing else"):
            await asyncio.sleep(3)
        started = time.perf_counter()
        async with self.moves("during a whole recompute"):
            await self.updater.cache_status(GUILD, GAME)
            await self.updater.settled()
        click.echo(f"The recompute took {time.perf_counter() - started:.0f} s")
        async with self.moves("during those pages"):
            for label, pages in self.every_page():
                self.report(label, [await timed(page) for page in pages * 3])
        async with self.moves("during those pages and that recompute"):
            await VoidStore(self.database).set_void(GUILD, 1, True)
            await self.updater.tidy()
            pages = [page for _, pages in self.every_page() for page in pages]
            self.report("Any page while a void is recomputed", [await timed(p) for p in pages])
            await self.updater.close()
        async with self.moves("while an old cache is deleted"):
            await StandingsCacheStore(self.database).discard(GUILD)


async def timed(page):
    started = time.perf_counter()
    await page()
    return started, time.perf_counter()


async def measure(path, stalls):
    async with Database.open(path) as database:
        bench = Bench(database, stalls)
        # The bot has read its strings by the time it logs in, to describe its commands.
        bench.t("command-hand")
        shorten_stalls()
        await bench.run()
        return bench.has_failed


@click.command(help=__doc__)
@click.option("--games", default=100_000, help="In the busy server.")
@click.option("--players", default=5000, help="In the busy server.")
@click.option("--postgres", is_flag=True, help="Transfer it to PostgreSQL, and measure there.")
def main(games, players, postgres):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        path = Path(folder, "standings.sqlite3")
        results = build(path, games, players)
        if postgres:
            file, path = path, stack.enter_context(Postgres(durable=True)).new_database()
            started = time.perf_counter()
            rows = asyncio.run(transfer(file, path, lambda *_: None))
            click.echo(f"Transferring {rows:,} rows took {time.perf_counter() - started:.0f} s")
        # Or the first commits would wait for the disk to take all of that.
        os.sync()
        click.echo(f"{results:,} results; {games:,} games of {players:,} players in one server")
        click.echo(f"{'ms':46}{'n':>6}{'median':>8}{'99%':>8}{'most':>8}")
        stalls, started = stack.enter_context(watching(folder)), time.perf_counter()
        has_failed = run_loop(measure(path, stalls))
        click.echo(f"All stalls together: {in_words(stalls.during(started, time.perf_counter()))}")
    click.echo(f"{time.process_time():.0f} s of CPU in all")
    sys.exit(int(has_failed))


if __name__ == "__main__":
    main()
