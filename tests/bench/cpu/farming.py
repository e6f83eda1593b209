"""Where does a rating go in many games alone against CPUs?

The person is played by a CPU level, in real games on other seeds than the ratings were fitted on.
A `perfect` one is given the best possible result every time.
"""

from statistics import fmean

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


def report(pool, name, games):
    """Yields a line for each career."""
    careers = pool.starmap(career, [(name, *each, games) for each in CAREERS], chunksize=1)
    for (person, opponents), ratings in zip(CAREERS, careers, strict=True):
        late = fmean(ratings[games // 2 :])
        yield f"{name}, playing like {person} against {opponents}: {late:.0f} ({max(ratings)})"
