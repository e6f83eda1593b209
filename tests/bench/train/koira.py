"""Fit the numbers by which Koira's searches judge a position, and print them for pasting.

    python -m tests.bench.train.koira

Both are conditional logits on who loses, in games between rules of thumb that have whims.
"""

from collections import defaultdict
from random import Random

import click
import numpy as np

from engine.dealer import RandomDealer
from engine.games.koira import KOIRA
from engine.games.koira.cpu.evaluation import features, safeties
from engine.games.koira.cpu.lookahead import EARLY, WHIM
from engine.games.koira.cpu.playout import Rollout
from engine.games.koira.cpu.prospects import hand_features, pile_features
from engine.games.koira.cpu.weights import Weights

RIDGE = 1.0


def conditional_logit(cases):
    """Each case has a row of features for each player, and their shares of the loss."""
    rows = np.array([row for players, _ in cases for row in players], float)
    lost = np.array([share for _, shares in cases for share in shares], float)
    owners = np.repeat(np.arange(len(cases)), [len(players) for players, _ in cases])
    starts, fitted = np.flatnonzero(np.diff(owners, prepend=-1)), np.zeros(rows.shape[1])
    for _ in range(12):
        odds = np.exp(rows @ fitted)
        chances = odds / np.add.reduceat(odds, starts)[owners]
        centred = rows - np.add.reduceat(rows * chances[:, None], starts)[owners]
        curvature = centred.T @ (centred * chances[:, None]) + RIDGE * np.eye(len(fitted))
        fitted += np.linalg.solve(curvature, centred.T @ lost - RIDGE * fitted)
    return tuple(fitted.round(2).tolist())


def new_game(seats, whim, rng):
    game = KOIRA.start(seats, KOIRA.check(seats, {}), RandomDealer(rng))
    game.log = None
    return game, Rollout(game, -1, Weights(), whim, rng)


def late_cases(games, rng):
    """By players left in: the hands as each trick of phase 2 begins, and who lost."""
    cases = defaultdict(list)
    for number in range(games):
        (game, rollout), seen = new_game(3 + number % 4, 0, rng), []
        while not game.losers:
            if game.phase == 2:
                seats = [seat for seat in range(len(game.hands)) if seat not in game.out]
                rows = [features(game.hands[s], game.trumps(), s == game.turn) for s in seats]
                seen.append((seats, rows))
            rollout.play_trick()
        for seats, rows in seen:
            shares = [(seat in game.losers) / len(game.losers) for seat in seats]
            cases[min(4, len(seats))].append((rows, shares))
    return dict(sorted(cases.items()))


def early_cases(games, rng):
    """The piles and hands between early tricks, and how the start of phase 2 was judged."""
    for _ in range(games):
        (game, rollout), seen = new_game(4, WHIM, rng), []
        while game.phase == 1:
            rollout.play_trick()
            if len(game.stock) > (EARLY - 2) * len(game.hands):
                seen.append((game.piles[:], game.hands[:]))
        piles, hands = rng.choice(seen)
        rows = [pile_features(p) + hand_features(h) for p, h in zip(piles, hands, strict=True)]
        yield rows, [1 - safety for safety in safeties(game)]


@click.command(help=__doc__)
@click.option("--games", default=12_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(games, seed):
    rng = Random(seed)
    late = {left: conditional_logit(cases) for left, cases in late_cases(games, rng).items()}
    click.echo(f"evaluation.py: DANGER = {late}")
    early = conditional_logit(list(early_cases(3 * games, rng)))
    click.echo(f"prospects.py: PILE_DANGER = {early[:-2]}; HAND_DANGER = {early[-2:]}")


if __name__ == "__main__":
    main()
