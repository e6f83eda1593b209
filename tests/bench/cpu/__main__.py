"""Remake every figure of docs/cpu.md.

python -m tests.bench.cpu [--game GAME] [--part PART] [--records FILE] [--workers N]
"""

import os
import time
from multiprocessing import get_context

import click
import msgspec

from bot.runtime.workers import begin
from tests.bench.cpu import farming, matches, times
from tests.bench.cpu.matches import SEARCH, Match
from tests.bench.cpu.strangers import STRANGERS

YOZURE, KOIRA, TOKYOLINE = NAMES = ("yozure", "koira", "tokyoline")
FIVE_TRICKS = (("five_tricks", True),)
PARTS = {
    "times": [],
    "expert": [
        Match(TOKYOLINE, "expert", "hard", 1000),
        Match(KOIRA, "expert", "hard", 100),
        Match(YOZURE, "expert", "hard", 400),
    ],
    "hard": [
        Match(YOZURE, "hard", "normal", 600),
        Match(KOIRA, "hard", "normal", 100),
        Match(TOKYOLINE, "hard", "normal", 600),
    ],
    "basic": [
        Match(name, level, against, 600)
        for name in NAMES
        for level, against in (("normal", "random"), ("easy", "normal"))
    ],
    "others": [
        Match(YOZURE, "expert", "hard", 100, seats=3),
        Match(YOZURE, "expert", "hard", 100, seats=3, options=FIVE_TRICKS),
        Match(YOZURE, "expert", "hard", 200, options=(("rounds", 1),)),
        Match(YOZURE, "expert", "hard", 100, options=(("rounds", 2),)),
        Match(TOKYOLINE, "expert", "hard", 150, seats=2),
        Match(TOKYOLINE, "expert", "hard", 200, options=(("deals", 1),)),
    ],
    "farming": [],
    "strangers": [],
    "search": [Match(name, "hard", SEARCH, 60, holds=2) for name in NAMES],
}
USUAL = [part for part in PARTS if part != "search"]
"""That one is slow, and the page quotes nothing of it."""


def play_all(pool, match, play=matches.play):
    played = pool.map(play, [(match, n) for n in range(match.games)], chunksize=4)
    terms = f"{match.game} {match.seats} {dict(match.options) or ''}".strip()
    click.echo(f"{terms}: {match.level} v {match.against} {matches.report(match, played)}")
    return played


def meet_strangers(pool, games):
    runs = [Match(YOZURE, "expert", style, games) for style in STRANGERS]
    now = [each for match in runs for each in play_all(pool, match)]
    click.echo(f"With the nets of {times.EARLIER}:")
    then = [
        each for match in runs for each in play_all(pool, match, matches.play_with_earlier_nets)
    ]
    click.echo(f"Today's nets gain {matches.gain('expert', now, then)}")


def measure(pool, part, names, records):
    for match in (each for each in PARTS[part] if each.game in names):
        played = play_all(pool, match)
        if records and match.against not in matches.PLACES:
            records.write(msgspec.json.Encoder().encode_lines(each.record for each in played))
            records.flush()
    for name in names:
        if part == "times":
            click.echo("\n".join(times.compare(name, games=8)))
        elif part == "farming":
            click.echo("\n".join(farming.report(pool, name, games=300)))
        elif part == "strangers" and name == YOZURE:
            meet_strangers(pool, games=600)


@click.command(help=__doc__)
@click.option("--game", "names", multiple=True, default=NAMES, type=click.Choice(NAMES))
@click.option("--part", "parts", multiple=True, default=USUAL, type=click.Choice([*PARTS]))
@click.option("--records", type=click.File("ab"), help="Add the games between levels to it.")
@click.option("--workers", type=click.IntRange(1), help="By default, one for each core.")
def main(names, parts, records, workers):
    started = time.monotonic()
    with get_context("spawn").Pool(workers, begin, (matches.__name__, 0)) as pool:
        for part in parts:
            measure(pool, part, names, records)
    minutes, of_cpu = (time.monotonic() - started) / 60, sum(os.times()[:4]) / 60
    click.echo(f"It took {minutes:.0f} minutes, and {of_cpu:.0f} of CPU time.")


if __name__ == "__main__":
    main()
