"""Where does a rating go in many games alone against CPUs?

    python -m tests.bench.farming [--games 500]

The person is played by a CPU level, in real games on other seeds than the ratings were fitted on.
A `perfect` one is given the best possible result every time.
"""

from multiprocessing import get_context
from statistics import fmean

import click

from bot.features.standings.ratings import NEWCOMER, rate
from engine.cpu.arena import play_game
from engine.cpu.levels import Level
from engine.registry import GAMES
from tests.support.results import CPU, past

SEED = 9001
PERFECT = "perfect"
CAREERS = (
    (Level.EASY, Level.EASY),
    (Level.NORMAL, Level.EASY),
    (PERFECT, Level.EASY),
    (Level.EASY, Level.NORMAL),
    (Level.NORMAL, Level.NORMAL),
    (PERFECT, Level.NORMAL),
)


def career(name, person, opponents, games):
    """The rating after each game."""
    game, rating, ratings = GAMES[name], NEWCOMER, []
    seats = game.default_seats
    options = game.check(seats, {})
    for number in range(games):
        if person == PERFECT:
            seat = 0
            places = list(range(1, seats + 1)) if game.has_winner else [1] * (seats - 1) + [seats]
        else:
            levels = [person] + [opponents] * (seats - 1)
            seat = number % seats
            places = play_game(game, levels, options, SEED, number).record.places
        held = [1 if each == seat else CPU for each in range(seats)]
        rating = rate(past(number, held, places, game=name, level=opponents), {1: rating})[1]
        ratings.append(rating.points)
    return ratings


@click.command(help=__doc__)
@click.option("--games", default=500, type=click.IntRange(min=2))
def main(games):
    runs = [(name, *each, games) for name in GAMES for each in CAREERS]
    with get_context("spawn").Pool() as pool:
        careers = pool.starmap(career, runs, chunksize=1)
    click.echo(f"{'':10}{'plays like':12}{'against':9}{'highest':>8}{'mean of 2nd half':>18}")
    for (name, person, opponents, _), ratings in zip(runs, careers, strict=True):
        late = fmean(ratings[games // 2 :])
        click.echo(f"{name:10}{person:12}{opponents:9}{max(ratings):8}{late:18.0f}")


if __name__ == "__main__":
    main()
