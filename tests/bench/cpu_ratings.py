"""Fit the CPU levels' ratings, and write them to each game's cpu_ratings.jsonl.

    python -m tests.bench.cpu_ratings [--play GAMES] [RECORDS.jsonl ...]

A level gets the rating at which the rating model expects the share of its meetings with a
yardstick that it came out of ahead. Only the current edition's ratings are written, so that games
already played keep their ratings; first raise `EDITION` if that edition has been released.
"""

from collections import defaultdict
from math import hypot, log, sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, stdev

import click
import msgspec

from bot.features.standings.cpu_ratings import (
    CpuRating,
    cpu_ratings,
    every_cpu_rating,
    terms_of,
)
from bot.features.standings.ratings import BETA, NORMAL
from bot.games.registry import PLUGINS
from bot.runtime.workers import begin
from engine.cpu.arena import play_game
from engine.cpu.levels import EDITION, Level
from engine.options import Options
from engine.registry import GAMES

FEWEST_GAMES = 100
SETTLED_SIGMA = 47
"""Where a regular's sigma comes to rest."""
SEED = 7001
YARDSTICKS = {Level.EASY: Level.NORMAL, Level.HARD: Level.NORMAL, Level.EXPERT: Level.HARD}
"""Games against `normal` can hardly tell `hard` from `expert`."""


class Meeting(msgspec.Struct):
    """The part of a record that the fit needs."""

    game: str
    seats: list[str]
    options: Options
    places: list[int]
    seed: str | None = None


def lead_for(share):
    """The lead at which a regular stays put, who is ahead of a CPU in this share of games."""
    return sqrt(2 * BETA**2 + SETTLED_SIGMA**2) * log(share / (1 - share))


def share_ahead(meeting, level):
    """How often the level placed above its yardstick in one game. A tie is a half."""
    places = defaultdict(list)
    for name, place in zip(meeting.seats, meeting.places, strict=True):
        places[name].append(place)
    return fmean(
        (ours < theirs) + (ours == theirs) / 2
        for ours in places[level]
        for theirs in places[YARDSTICKS[level]]
    )


def fit(meetings):
    """Ratings by their terms, wherever enough different games were played."""
    fitted = {}
    for level, yardstick in YARDSTICKS.items():
        samples = defaultdict(dict)
        for number, meeting in enumerate(meetings):
            if set(meeting.seats) == {level, yardstick}:
                table = terms_of(meeting.game, len(meeting.seats), meeting.options, yardstick)
                samples[table][meeting.seed or number, *meeting.seats] = share_ahead(meeting, level)
        for table, sample in samples.items():
            base = (cpu_ratings() | fitted).get(table) or normal_at(table)
            shares = list(sample.values())
            if base and len(shares) >= FEWEST_GAMES and 0 < fmean(shares) < 1:
                fitted |= {cpu.terms: cpu for cpu in (base, beside(base, level, shares))}
    return fitted


def normal_at(table):
    game, seats, chosen, level = table
    options = GAMES[game].check(seats, dict(chosen))
    return (
        CpuRating(game, seats, "normal", NORMAL, 0, 0, options, EDITION)
        if level == "normal"
        else None
    )


def beside(base, level, shares):
    games, share = len(shares), fmean(shares)
    slope = (lead_for(share + 1e-6) - lead_for(share)) / 1e-6
    error = round(hypot(base.error, slope * stdev(shares) / sqrt(games)))
    rating = round(base.rating + lead_for(share))
    return CpuRating(base.game, base.seats, str(level), rating, error, games, base.options, EDITION)


def tables(variants):
    """Each seat count with the default options; the usual one with any one option changed."""
    for game in GAMES.values():
        for seats in game.seats:
            yield game.name, seats, {}
        for option in game.options if variants else ():
            for value in option.values:
                if value != option.default:
                    yield game.name, game.default_seats, {option.name: value}
    if variants:
        # It has no effect at the usual seat count.
        yield "yozure", 3, {"five_tricks": True}


def play(name, levels, options, seed, games):
    records = (play_game(GAMES[name], levels, options, seed, n).record for n in range(games))
    return [Meeting(name, r.seats, r.options, r.places, r.seed) for r in records]


def is_learnt(name, seats, options):
    """Whether `hard` is a net at this table, and so quick to measure."""
    game = GAMES[name]
    has_net = game.hard and game.hard.policy
    return has_net and game.expert_needs.items() <= game.check(seats, options).items()


def play_quick_levels(games, variants):
    """One `normal` among `easy` ones, as a person would meet them, and one `hard` among `normal`.

    An `easy` that has its rating is left alone. Delete its lines to have it measured again.
    """
    runs = []
    for name, seats, options in tables(variants):
        if terms_of(name, seats, options, Level.EASY) not in cpu_ratings():
            runs.append((name, [Level.NORMAL] + [Level.EASY] * (seats - 1), options, SEED, games))
        if is_learnt(name, seats, options):
            runs.append((name, [Level.HARD] + [Level.NORMAL] * (seats - 1), options, SEED, games))
    with get_context("spawn").Pool(None, begin, ("engine.registry", 0)) as pool:
        return [meeting for run in pool.starmap(play, runs, chunksize=1) for meeting in run]


def read(path):
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            yield msgspec.json.decode(line, type=Meeting)
        except msgspec.DecodeError as error:
            click.echo(f"{path}, line {number}, is skipped: {error}", err=True)


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--play", "games", default=0, help="Games for the quick levels at each table.")
@click.option("--variants/--no-variants", default=True, help="Also with one option changed.")
def main(files, games, variants):
    meetings = [meeting for path in files for meeting in read(path)]
    fitted = fit(meetings + (play_quick_levels(games, variants) if games else []))
    lines = {(a.edition, a.terms): a for a in (*every_cpu_rating(), *fitted.values())}.values()
    merged = sorted(lines, key=lambda a: (a.edition, a.game, a.seats, str(a.options), a.level))
    for name, plugin in PLUGINS.items():
        own = [cpu for cpu in merged if cpu.game == name]
        plugin.cpu_ratings.write_bytes(msgspec.json.Encoder().encode_lines(own))
    for cpu in (cpu_ratings() | fitted).values():
        if cpu.level != Level.NORMAL:
            defaults = GAMES[cpu.game].check(cpu.seats, {})
            changed = dict(cpu.options.items() - defaults.items())
            click.echo(
                f"{cpu.game:10} {cpu.seats} {cpu.level:5} {cpu.rating} "
                f"±{cpu.error:<3} {cpu.games:5} games "
                f"{'fitted' if cpu.terms in fitted else 'kept'} {changed or ''}"
            )


if __name__ == "__main__":
    main()
