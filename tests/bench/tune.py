"""Tune a game's rule of thumb by self-play: `python -m tests.bench.tune GAME`.

Each generation tries random changes to the weights, each with its mirror image on the same
deals, and steps towards whichever did better. Paste the printed weights into the game's
`Weights`, then confirm them with `yozure arena` on other seeds.
"""

import dataclasses
from random import Random
from statistics import fmean, pstdev

import click
from msgspec.structs import asdict, replace

from engine.dealer import RandomDealer
from engine.registry import GAMES


def play(game, player, rival, seats, options, seed, random_share):
    """The share of opponents that `player` finishes above, plus its share of first place."""
    rng = Random(seed)
    dealer, chair = RandomDealer(Random(seed)), seed % seats
    careless = rng.random() < random_share
    state = game.start(seats, options, dealer)
    while (outcome := state.outcome()) is None:
        seat = state.to_act()[0]
        if seat != chair and careless:
            move = rng.choice(state.legal_moves(seat))
        else:
            move = (player if seat == chair else rival).rule_of_thumb(state, seat)
        state.apply(seat, move, dealer)
    places = outcome.places
    above = sum(place > places[chair] for place in places) / (seats - 1)
    return above + (places[chair] == 1) / places.count(1)


@click.command()
@click.argument("name", type=click.Choice(list(GAMES)))
@click.option("--generations", default=20)
@click.option("--pairs", default=16, help="Mirrored changes tried in each generation.")
@click.option("--games", default=60, help="Games for each change.")
@click.option("--spread", default=0.3, help="Size of a change, relative to the weight.")
@click.option("--random-share", default=0.2, help="Share of games against random players.")
@click.option("--seats", type=int)
@click.option("--option", "chosen", multiple=True, metavar="NAME=VALUE")
@click.option("--seed", default=0)
def tune(name, generations, pairs, games, spread, random_share, seats, chosen, seed):
    game, rng = GAMES[name], Random(seed)
    seats = seats or game.default_seats
    declared = {option.name: option for option in game.options}
    given = dict(pair.split("=") for pair in chosen)
    options = game.check(seats, {key: declared[key].parse(text) for key, text in given.items()})
    weights = asdict(game.strategy.weights)
    scale = {key: spread * max(abs(value), 0.2) for key, value in weights.items()}

    def strategy(change, sign):
        values = {key: value + sign * change.get(key, 0) for key, value in weights.items()}
        return dataclasses.replace(game.strategy, weights=replace(game.strategy.weights, **values))

    def merit(player, rival, seeds):
        return fmean(play(game, player, rival, seats, options, s, random_share) for s in seeds)

    for generation in range(generations):
        rival, trials = strategy({}, 0), []
        for _ in range(pairs):
            change = {key: rng.gauss(0, size) for key, size in scale.items()}
            first = rng.getrandbits(32)
            seeds = range(first, first + games)
            up, down = (merit(strategy(change, sign), rival, seeds) for sign in (1, -1))
            trials.append((up - down, change))
        unit = pstdev(gain for gain, _ in trials) or 1
        step = 1 - 0.7 * generation / generations
        for key in weights:
            weights[key] += step * fmean(gain / unit * change[key] for gain, change in trials)
        print(generation, {key: round(value, 3) for key, value in weights.items()}, flush=True)


if __name__ == "__main__":
    tune()
