"""How long exports and erasures take, and how long a move's commit waits meanwhile.

Run it with `python -m tests.bench.privacy [GAMES]`.
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

from bot.features.exports.spreadsheet import results_files
from bot.runtime.workers import Workers
from data.db import sqlite_file
from data.db.database import Database
from data.erasure import ErasureStore

SEATS, PEOPLE, SERVER = 4, 500, 1
UPLOAD_LIMIT = 10 * 2**20


def fill(path, games):
    rng = Random(0)
    people = [rng.randrange(10**17, 10**18) for _ in range(PEOPLE)]
    sqlite_file.migrate(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        members = [(SERVER, person, f"夜{rng.randbytes(5).hex()}") for person in people]
        connection.executemany("INSERT INTO members VALUES (?, ?, ?)", members)
        for game in range(games):
            connection.execute(
                "INSERT INTO games VALUES (?, ?, 'yozure', ?, 1, 0, 0, NULL, ?, 4, 4, 'normal', "
                "'[]', '{}', NULL, NULL)",
                (game, SERVER, 1.7e9 + game * 600 + rng.randrange(600), game),
            )
            connection.executemany(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, 0, 0, '{}', '[]', '[]')",
                [
                    (game, person, seat, seat + 1, rng.randrange(100))
                    for seat, person in enumerate(rng.sample(people, SEATS))
                ],
            )
            connection.execute("INSERT INTO records VALUES (?, ?)", (game, rng.randbytes(1200)))
    return people


async def measure(name, database, work):
    began, task, waits = time.perf_counter(), asyncio.ensure_future(work), []
    while not task.done():
        due = time.perf_counter() + 0.01
        await asyncio.sleep(0.01)
        await database.set_note("move", str(due))
        waits.append(1000 * (time.perf_counter() - due))
    waits.sort()
    print(
        f"{name}: {time.perf_counter() - began:.1f} s; {len(waits)} commits meanwhile took "
        f"{waits[len(waits) // 2]:.0f} ms (median), {waits[-1]:.0f} ms (worst)"
    )
    return task.result()


def csv_in(file):
    if not file.filename.endswith(".zip"):
        return file.content
    archive = ZipFile(BytesIO(file.content))
    return archive.read(archive.namelist()[0])


async def main(path, games=100_000):
    people = fill(path, games)
    async with Database.open(path) as database:
        await measure("idle", database, asyncio.sleep(3))
        with closing(Workers("export", "data.exports", niceness=10, timeout=300)) as workers:
            job = workers.run(results_files, path, SERVER, "Asia/Tokyo", "ja", UPLOAD_LIMIT)
            for file in await measure("export", database, job):
                rows = csv_in(file).count(b"\n") - 1
                print(f"  {file.filename}: {len(file.content):,} bytes, {rows:,} rows")
        theirs = (await ErasureStore(database).games_of(people[0]))[SERVER]
        disowning = ErasureStore(database).disown(people[0], theirs, -1)
        await measure(f"disown {len(theirs)} results", database, disowning)
        await measure("erase the server", database, ErasureStore(database).erase_server(SERVER))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "bench.sqlite3", *map(int, sys.argv[1:])))
