"""`yozure arena`: CPU levels play each other, on all cores."""

import os
import signal
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean

import click
import msgspec
from rich.console import Console
from rich.progress import track
from rich.table import Table

from engine.cpu.arena import Bout, Standing, play_bout
from engine.cpu.levels import Level
from engine.game import AnyGame
from engine.options import OptionError, Options
from engine.registry import GAMES


@click.command()
@click.argument("name", metavar="GAME", type=click.Choice(list(GAMES)))
@click.option("--seats", required=True, metavar="LEVEL,LEVEL,...", help=", ".join(Level) + ".")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--option", "chosen", multiple=True, metavar="NAME=VALUE", help="A game option.")
@click.option(
    "--records",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write each game's record to this file, one to a line.",
)
def arena(
    name: str, seats: str, games: int, seed: int, chosen: tuple[str, ...], records: Path | None
) -> None:
    """Let CPU levels play each other, and print how they did."""
    game, levels = GAMES[name], _levels(seats)
    try:
        options = game.check(len(levels), _options(game, chosen))
    except OptionError as error:
        raise click.UsageError(str(error)) from None
    standings: dict[str, Standing] = defaultdict(Standing)
    with ExitStack() as stack:
        try:
            file = stack.enter_context(records.open("wb")) if records else None
        except OSError as error:
            raise click.FileError(str(records), error.strerror) from None
        bouts = _play_all(name, levels, options, seed, games)
        for bout in track(bouts, "Playing", games, console=Console(stderr=True), transient=True):
            if file:
                file.write(msgspec.json.encode(bout.record) + b"\n")
            for seat, level in enumerate(bout.record.seats):
                standings[level].add(game, bout, seat)
    Console().print(_table(game, games, standings))


def _levels(seats: str) -> list[Level]:
    names = [name.strip() for name in seats.split(",")]
    for name in names:
        if name not in list(Level):
            message = f"{name!r} is not a level; choose from {', '.join(Level)}"
            raise click.BadParameter(message, param_hint="--seats")
    return [Level(name) for name in names]


def _options(game: AnyGame, chosen: tuple[str, ...]) -> Options:
    declared = {option.name: option for option in game.options}
    options: Options = {}
    for pair in chosen:
        name, equals, text = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"{pair!r} is not NAME=VALUE", param_hint="--option")
        options[name] = declared[name].parse(text) if name in declared else text
    return options


def _play_all(
    name: str, levels: list[Level], options: Options, seed: int, games: int
) -> Iterator[Bout]:
    workers = min(games, os.cpu_count() or 1)
    # Ctrl-C reaches the workers too; only this process should answer it.
    with get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_play_one, name, levels, options, seed), range(games))


def _play_one(name: str, levels: list[Level], options: Options, seed: int, number: int) -> Bout:
    return play_bout(GAMES[name], levels, options, seed, number, time.process_time)


def _table(game: AnyGame, games: int, standings: dict[str, Standing]) -> Table:
    table = Table("Level", title=f"{game.name}, {games} games")
    verdict = "Won" if game.has_winner else "Lost"
    for heading in ("Seats", verdict, "95% interval", "Place", "Score", "ms/decision", "Max ms"):
        table.add_column(heading, justify="right")
    for level, standing in standings.items():
        low, high = standing.interval()
        thinking = standing.thinking or [0.0]
        table.add_row(
            level,
            str(standing.seats // games),
            f"{standing.decided / standing.seats:.1%}",
            f"{low * 100:.1f}-{high:.1%}",
            f"{standing.places / standing.seats:.2f}",
            f"{standing.scores / standing.seats:.2f}",
            f"{fmean(thinking) * 1000:.2f}",
            f"{max(thinking) * 1000:.0f}",
        )
    return table
