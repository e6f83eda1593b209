"""The fixed ratings of the CPU levels. tests/bench/cpu_ratings.py fits them from arena games."""

import logging
from functools import cache

import msgspec
from msgspec import Struct

from engine.cpu.levels import EDITION
from engine.options import Options
from engine.plugins import installed_games
from engine.registry import GAMES

log = logging.getLogger(__name__)

Terms = tuple[str, int, frozenset[tuple[str, object]], str]


class CpuRating(Struct, frozen=True, omit_defaults=True):
    game: str
    seats: int
    level: str
    rating: int
    error: int
    """The standard error of the fit."""
    games: int
    options: Options
    edition: int = 1
    """It holds for games of this edition of the CPUs, and of later ones until it is refitted."""

    @property
    def terms(self) -> Terms:
        return terms_of(self.game, self.seats, self.options, self.level)


_DECODER = msgspec.json.Decoder(CpuRating)


def terms_of(game: str, seats: int, options: Options, level: str) -> Terms:
    """An option that a game gains later had its default in the games before."""
    defaults = {option.name: option.default_at(seats) for option in GAMES[game].options}
    return game, seats, frozenset((defaults | options).items()), level


@cache
def every_cpu_rating() -> list[CpuRating]:
    """Of all editions, so that games already played keep the ratings that they were played at."""
    found: list[CpuRating] = []
    for name, plugin in installed_games().plugins.items():
        lines = plugin.cpu_ratings.read_bytes() if plugin.cpu_ratings.exists() else b""
        try:
            found += (cpu for cpu in _DECODER.decode_lines(lines) if cpu.game == name)
        except msgspec.DecodeError as error:
            log.error("%s cannot be read, so its CPUs are unrated: %s", plugin.cpu_ratings, error)
    return found


@cache
def cpu_ratings(edition: int = EDITION) -> dict[Terms, CpuRating]:
    oldest_first = sorted(every_cpu_rating(), key=lambda cpu: cpu.edition)
    return {cpu.terms: cpu for cpu in oldest_first if cpu.edition <= edition}


def cpu_rating(game: str, seats: int, options: Options, level: str, edition: int) -> int | None:
    """None where the arena has not set one. Such a table is unrated if a CPU sits at it."""
    cpu = cpu_ratings(edition).get(terms_of(game, seats, options, level))
    return cpu.rating if cpu else None
