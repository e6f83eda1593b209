"""Remake every figure of docs/cpu.md.

python -m tests.bench.cpu [--game GAME] [--part PART] [--records FILE]
"""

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
    "basic": [
        Match(name, level, against, 600)
        for name in NAMES
        for level, against in (("normal", "random"), ("easy", "normal"))
    ],
    "hard": [
        Match(YOZURE, "hard", "normal", 600),
        Match(KOIRA, "hard", "normal", 150),
        Match(TOKYOLINE, "hard", "normal", 600),
    ],
    "search": [Match(name, "hard", SEARCH, 60, holds=2) for name in NAMES],
    "expert": [
        Match(YOZURE, "expert", "hard", 400),
        Match(KOIRA, "expert", "hard", 100),
        Match(TOKYOLINE, "expert", "hard", 500),
    ],
    "others": [
        Match(YOZURE, "expert", "hard", 100, seats=3),
        Match(YOZURE, "expert", "hard", 100, seats=3, options=FIVE_TRICKS),
        Match(YOZURE, "expert", "hard", 200, options=(("rounds", 1),)),
        Match(YOZURE, "expert", "hard", 100, options=(("rounds", 2),)),
        Match(TOKYOLINE, "expert", "hard", 100, seats=2),
        Match(TOKYOLINE, "expert", "hard", 100, options=(("deals", 1),)),
    ],
    "strangers": [Match(YOZURE, "hard", style, 500) for style in STRANGERS],
    "times": [],
    "farming": [],
}


@click.command(help=__doc__)
@click.option("--game", "names", multiple=True, default=NAMES, type=click.Choice(NAMES))
@click.option("--part", "parts", multiple=True, default=[*PARTS], type=click.Choice([*PARTS]))
@click.option("--commit", default="1f114d8", help="Of this clone, to compare times with.")
@click.option("--records", type=click.File("ab"), help="Add the games between levels to it.")
def main(names, parts, commit, records):
    started = time.monotonic()
    with get_context("spawn").Pool(None, begin, (matches.__name__, 0)) as pool:
        for match in (each for part in parts for each in PARTS[part] if each.game in names):
            played = pool.map(matches.play, [(match, n) for n in range(match.games)], chunksize=4)
            terms = f"{match.game} {match.seats} {dict(match.options) or ''}".strip()
            click.echo(f"{terms}: {match.level} v {match.against} {matches.report(match, played)}")
            if records and match.against not in matches.PLACES:
                records.write(msgspec.json.Encoder().encode_lines(each.record for each in played))
        for name in names:
            if "times" in parts:
                click.echo("\n".join(times.compare(name, commit, games=4)))
            if "farming" in parts:
                click.echo("\n".join(farming.report(pool, name, games=300)))
    click.echo(f"It took {(time.monotonic() - started) / 60:.0f} minutes.")


if __name__ == "__main__":
    main()
