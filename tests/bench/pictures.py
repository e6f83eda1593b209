"""What each kind of picture costs: `python -m tests.bench.pictures`.

Every picture of whole games is drawn in the order that a table would ask for it, with new names
for each game. Caches start empty, so the slowest picture is a worker's first.
"""

from itertools import groupby
from random import Random
from statistics import median
from time import process_time

from bot.games.registry import RENDERERS
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.ui.drawing.chart import LineChart
from bot.ui.names import SeatHolder
from engine.registry import GAMES
from tests.support.spectating import spectate

GAMES_EACH = 4
NAMES = ["Hanako", "たろう", "Christopher", "さくら🌸", "Mika", "佐藤", "Tanuki", "Jo"]


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return result, 1000 * (process_time() - start)


def report(kind, built):
    """`built` has each picture with the time that it took to build."""
    drawn = [timed(picture.draw) for picture, _ in groupby(picture for picture, _ in built)]
    times, sizes = [ms for _, ms in drawn], [len(png) / 1000 for png, _ in drawn]
    print(
        f"{kind:28}{len(drawn):6}{median(ms for _, ms in built):10.2f}"
        f"{median(times):10.1f}{max(times):9.1f}{median(sizes):8.0f}{max(sizes):9.0f}"
    )


def main():
    print(f"{'':28}{'drawn':>6}{'build ms':>10}{'draw ms':>10}{'slowest':>9}{'KB':>8}{'most':>9}")
    for name, renderer in RENDERERS.items():
        for seats in sorted({GAMES[name].default_seats, GAMES[name].seats[-1]}):
            tables, results = [], []
            for seed in range(GAMES_EACH):
                faces = [SeatHolder(f"{NAMES[seat]}{seed}", seat % 2 == 1) for seat in range(seats)]
                t = translator(LANGUAGES[seed % len(LANGUAGES)])
                *playing, end = spectate(name, seats, seed)
                tables += [timed(renderer.table_picture, view, faces, t) for view in playing]
                results.append(timed(renderer.result_picture, end, faces, t))
            report(f"{name} table, {seats} seats", tables)
            report(f"{name} result, {seats} seats", results)
    rng = Random(0)
    ratings = [tuple(rng.gauss(1500, 60) for _ in range(50)) for _ in range(10)]
    report("line chart, 50 values", [timed(LineChart, each, "Rating", "") for each in ratings])


if __name__ == "__main__":
    main()
