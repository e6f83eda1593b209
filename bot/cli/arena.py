"""`yozure arena`: CPU levels play each other, on all cores."""

import os
import time
from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from multiprocessing import active_children, get_context
from pathlib import Path
from statistics import fmean

import click
import msgspec
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.app.paths import PathArgument
from bot.runtime.workers import begin
from engine.cpu.arena import ArenaGame, LevelTotals, play_game
from engine.cpu.levels import Level
from engine.game import AnyGame
from engine.options import OptionError, Options
from engine.registry import GAMES

AHEAD = 8
"""Games handed to each worker in advance, so that one long game holds nobody up."""


@click.command()
@click.argument("name", metavar="GAME", type=click.Choice(list(GAMES)))
@click.option("--seats", required=True, metavar="LEVEL,LEVEL,...", help=", ".join(Level) + ".")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--option", "chosen", multiple=True, metavar="NAME=VALUE", help="A game option.")
@click.option(
    "--records",
    type=PathArgument(dir_okay=False),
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
    standings: dict[str, LevelTotals] = defaultdict(LevelTotals)
    played = _play_all(name, levels, options, seed, games)
    with closing(played), _record_file(records) as write:
        for each in track(played, "Playing", games, console=Console(stderr=True), transient=True):
            write(msgspec.json.encode(each.record) + b"\n")
            for seat, level in enumerate(each.record.seats):
                standings[level].add(game, each, seat)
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


@contextmanager
def _record_file(path: Path | None) -> Iterator[Callable[[bytes], None]]:
    """Gives a function that writes a line at once, so that a run cut short keeps whole games."""
    if path is None:
        yield lambda line: None
        return
    try:
        file = path.open("wb", buffering=0)
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None

    def write(line: bytes) -> None:
        done = 0
        try:
            while done < len(line):
                done += file.write(line[done:])
        except OSError as error:
            with suppress(OSError):
                file.truncate(file.tell() - done)
            raise click.ClickException(f"Could not write to {path}: {error.strerror}") from None

    with file:
        yield write


def _play_all(
    name: str, levels: list[Level], options: Options, seed: int, games: int
) -> Generator[ArenaGame, None, None]:
    workers, play = min(games, os.cpu_count() or 1), partial(_play_one, name, levels, options, seed)
    others, under_way = set(active_children()), deque[Future[ArenaGame]]()
    with ProcessPoolExecutor(workers, get_context("spawn"), begin, (__name__, 0)) as pool:
        try:
            for number in range(games):
                under_way.append(pool.submit(play, number))
                if len(under_way) > AHEAD * workers:
                    yield under_way.popleft().result()
            yield from (future.result() for future in under_way)
        except BrokenExecutor:
            raise click.ClickException("A worker process was killed, so the run stops") from None
        finally:
            for process in set(active_children()) - others:
                process.kill()


def _play_one(
    name: str, levels: list[Level], options: Options, seed: int, number: int
) -> ArenaGame:
    return play_game(GAMES[name], levels, options, seed, number, time.process_time)


def _table(game: AnyGame, games: int, standings: dict[str, LevelTotals]) -> Table:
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
