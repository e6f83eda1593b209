"""A database full of games by post, each waiting for a move and with nothing left to deliver."""

import sqlite3
import time
from contextlib import closing

from bot.tables import saving
from bot.tables.runner import GameRunner
from bot.tables.table import Pace, Player, Setup, Table
from data.archive import as_json
from data.db import sqlite_file
from data.message_refs import MessageRefs
from engine.registry import GAMES
from tests.support.databases import TABLE_ROW
from tests.support.loopback.world import snowflake

MOVES = 20
DOWNTIME = 600
_COLUMNS = (*TABLE_ROW.split(", "), "shown", "message_id", "placement")


def save_idle_tables(path, seatings):
    """`seatings` has a channel and four users for each table."""
    sqlite_file.migrate(path)
    stopped = time.time() - DOWNTIME
    insert = f"INSERT INTO tables ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"
    with closing(sqlite3.connect(path)) as connection, connection:
        for number, (channel, users) in enumerate(seatings, 1):
            table, steps = _game_by_post(number, channel, users, stopped - 3600)
            refs = MessageRefs(snowflake(), table.since, pinged_turn=table.turn)
            delivered = table.version, refs.message_id, as_json(refs)
            connection.execute(insert, (*saving.to_row(table), *delivered))
            seats = [(number, *each) for each in saving.users(table).items()]
            connection.executemany("INSERT INTO table_users VALUES (?, ?, ?)", seats)
            connection.execute("INSERT INTO steps VALUES (?, 1, ?)", (number, as_json(steps)))
        connection.execute("INSERT INTO notes VALUES ('last seen', ?)", (repr(stopped),))


def _game_by_post(number, channel, users, now):
    game, runner = list(GAMES.values())[number % len(GAMES)], GameRunner({})
    setup = Setup(game.name, 4, game.check(4, {}), "en", pace=Pace.SLOW)
    players = [Player(user.id, user.name) for user in users]
    table = Table(number, channel.guild.id, channel.id, setup, f"{number:064x}", now, players)
    steps = runner.start(table, users[0].id, now)
    while table.moves < MOVES or not table.awaited:
        seat = table.position.to_act()[0]
        move = table.position.legal_moves(seat)[0]
        steps += runner.move(table, seat, move, now, by=table.holder(seat))
    return table, steps
