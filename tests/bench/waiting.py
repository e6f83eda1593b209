"""How much of a solo game is waiting: `python -m tests.bench.waiting [GAMES]`.

The real manager runs on a turned clock, with the default pause. The player takes 3 s a decision.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app.settings import Settings
from bot.tables.table import Setup
from engine.registry import GAMES
from tests.support.room import ANN, GUILD, Room

DECISION = 3
PAUSE = Settings.model_fields["cpu_pause"].default


async def play(room, game, seats, seed):
    """The seconds spent waiting, and in all."""
    setup = Setup(game.name, seats, game.check(seats, {}), "en")
    room.id = (await room.table_service.open(GUILD, 1, ANN, setup, seed)).id
    await room.table_service.start(room.id, ANN.id)
    began, waited = room.clock.time, 0
    while (table := await room.table()).is_open:
        if table.awaited:
            await room.wait(DECISION)
            await room.move()
        else:
            pause = min(room.clock.sleepers.values()) - room.clock.time
            await room.wait(pause + 1e-6)
            waited += pause
    return waited, room.clock.time - began


async def share(room, game, seats, games):
    times = [await play(room, game, seats, f"waiting/{number}") for number in range(games)]
    waited, whole = map(sum, zip(*times, strict=True))
    return f"{waited / whole:4.0%} of {whole / games / 60:4.1f} min"


async def main(games):
    print(f"{'':18} {'together':18} card by card")
    with TemporaryDirectory() as folder:
        room = Room(Path(folder, "waiting.sqlite3"))
        await room.open(PAUSE)
        try:
            for game in GAMES.values():
                for seats in sorted({game.seats[0], game.default_seats, game.seats[-1]}):
                    shares = []
                    for wish in (False, True):
                        room.card_by_card = wish
                        shares.append(await share(room, game, seats, games))
                    print(f"{game.name:9} {seats} seats ", "   ".join(shares), flush=True)
        finally:
            await room.close()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10))
