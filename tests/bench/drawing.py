"""What drawing hands costs: `python -m tests.bench.drawing [GAME...]`.

After each move of seeded whole games it draws the hand of every seat, each of which has a person
in it. It gives the process time a move, without the moves themselves or sending anything.
"""

import argparse
import time

from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables.views.hand import HandState, hand_screen
from engine.registry import GAMES
from tests.support.seeded_games import tables


def cost(game, seats, seeds):
    """Seconds a move."""
    spent, moves = 0.0, 0
    for seed in seeds:
        t = translator(LANGUAGES[seed % 2])
        played = list(tables(game, seats, seed, people=seats))
        start = time.process_time()
        for table in played:
            for player in table.players:
                hand_screen(table, player.user_id, HandState(), t)
        spent, moves = spent + time.process_time() - start, moves + len(played)
    return spent / moves


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--games", type=int, default=4, help="for each seat count")
    arguments = parser.parse_args()
    for game in arguments.names:
        cost(game, 4, (100, 101))  # Loads the strings, as a running bot has.
        for seats in sorted({4, GAMES[game].seats[-1]}):
            each = cost(game, seats, range(arguments.games))
            print(f"{game:10} {seats} seats {each * 1000:6.2f} ms a move")


if __name__ == "__main__":
    main()
