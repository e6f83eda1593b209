"""What one game does to its players' ratings."""

from collections.abc import Mapping, Sequence
from zlib import crc32

import msgspec
from openskill.models import BradleyTerryPart

from bot.features.standings.cpu_ratings import cpu_rating, every_cpu_rating
from data.archive import PastGame, Result
from data.counting import Rating
from engine.cpu.levels import Level
from engine.registry import GAMES

REVISION = 1
"""Raise it with any change to how standings are counted. They are then all recomputed."""

NEWCOMER = Rating(mu=1400.0, sigma=200.0, games=0)
NORMAL = 1500
"""The normal CPU's rating, which fixes the scale. Playing easy ones alone lifts nobody past it."""
PROVISIONAL_GAMES = 10
BETA, TAU = 125.0, 3.0

# A narrower window would compare tied players with different neighbours, by seat.
_WINDOW = max(game.seats.stop for game in GAMES.values())
_MODEL = BradleyTerryPart(NEWCOMER.mu, NEWCOMER.sigma, BETA, tau=TAU, window_size=_WINDOW)

Seat = tuple[Rating, int]
"""Whoever is rated at it, and their place."""


def method() -> str:
    """Differs whenever the same results would give other ratings."""
    return f"{REVISION}/{crc32(msgspec.json.encode(every_cpu_rating())):08x}"


def _cpu_rating(game: PastGame) -> int | None:
    terms = game.terms
    return cpu_rating(game.game, game.seats, terms.options, game.level, terms.cpu_edition)


def is_rated(game: PastGame) -> bool:
    """Provided that it counts at all."""
    is_measured = game.humans == game.seats or _cpu_rating(game) is not None
    return is_measured and bool(game.starters) and not game.is_hinted


def rate(game: PastGame, before: Mapping[int, Rating]) -> dict[int, Rating]:
    """The new ratings of those who began the game, by user. Empty if it is unrated."""
    if not is_rated(game):
        return {}
    starters, cpu = game.starters, _cpu_rating(game)
    people = [(before[result.user_id], result.place) for result in starters]
    others = _other_seats(game, people, cpu)
    after = _update(people, list(others.values()))
    taken_over = {result.seat for result in game.people if result.is_substitute}
    if taken_over & others.keys():
        # A friend in a CPU's seat may have thrown the game, or have sat down to annul a loss.
        rest = [other for seat, other in others.items() if seat not in taken_over]
        after = list(map(min, after, _update(people, rest)))
    return {
        result.user_id: new._replace(mu=min(new.mu, _ceiling(game, result, old)))
        for result, (old, _), new in zip(starters, people, after, strict=True)
    }


def _other_seats(game: PastGame, people: Sequence[Seat], cpu: int | None) -> dict[int, Seat]:
    """CPUs and, in an abandoned game, those who stayed: they have no result, and pass as equals."""
    held = {result.seat for result in game.starters}
    equal = sum(rating.mu for rating, _ in people) / len(people)
    strengths = [equal] * (game.humans - len(people))
    if cpu is not None:
        strengths += [cpu] * (game.seats - game.humans)
    seats = [seat for seat in range(game.seats) if seat not in held]
    return {
        seat: (Rating(strength, 0.0, 0), game.places[seat])
        for seat, strength in zip(seats, strengths, strict=True)
    }


def _update(people: Sequence[Seat], others: Sequence[Seat]) -> list[Rating]:
    table = [*people, *others]
    if len(table) == 1:
        return [rating._replace(games=rating.games + 1) for rating, _ in people]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating, _ in table]
    rated = _MODEL.rate(teams, ranks=[float(place) for _, place in table])
    # Rounded, so that a rating is the same whether or not it has been through the database.
    return [
        Rating(round(new.mu, 3), round(new.sigma, 3), old.games + 1)
        for (old, _), [new] in zip(people, rated, strict=False)
    ]


def _ceiling(game: PastGame, result: Result, before: Rating) -> float:
    if result.is_forfeit:
        return before.mu
    if game.humans == 1 and game.level == Level.EASY:
        return max(before.mu, NORMAL)
    return float("inf")
