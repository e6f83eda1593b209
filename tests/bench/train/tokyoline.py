"""Learning Tokyo Line by self-play, with an actor and a critic.

The actor draws each move by its merit, and leans towards those that turn out better than the critic
expected. Only the critic, which is not shipped, sees the other hands.
"""

from typing import NamedTuple

import numpy as np

from engine.cpu.net import Inputs, Net
from engine.games.tokyoline.cards import HAND_SIZE
from engine.games.tokyoline.cpu.deals import Deals
from engine.games.tokyoline.cpu.facts import CARD_OF, CARDS, LINE_OF, bits
from engine.games.tokyoline.cpu.features import Knowledge, Rivals
from engine.games.tokyoline.cpu.standings import StandingsInputs
from engine.games.tokyoline.cpu.strategy import LEARNT_RULES
from engine.games.tokyoline.rules import Rules
from tests.bench.train.pupil import backwards, best_of_each, new_net
from tests.bench.train.soap import Soap

RULES = Rules(deals=0, direction="outer", **LEARNT_RULES)
SEATS = (4, 3, 4, 5, 4, 4, 2, 4, 6, 4, 3, 4, 5, 4)
"""Step by step, over and over."""
DEALS, USUAL_LENGTH = 256, 0.7
GREED = 0.15
"""The reward for a trick itself, so that it plays on soundly when a game is all but decided."""
ACTOR, CRITIC = (128, 48), (64, 32)
RATE, COOLING, SMOOTHING = 1.5e-3, 0.7, 0.997
CURIOSITY = (0.06, 0.015)
"""The reward for keeping an open mind, in tricks for each nat: at the start, and at the end."""
FORESIGHT = 0.4
"""How far a move is judged by what came later, and not by the critic at the player's next turn."""
NEGLIGIBLE = 0.004
"""A move less likely than this teaches nothing, unless it was made."""


class Turn(NamedTuple):
    """A decision in each of many deals. Negligible moves are left out."""

    inputs: Inputs
    hidden: list
    chances: np.ndarray
    made: np.ndarray
    secrets: np.ndarray
    who: tuple
    """The deals, and the players in them."""
    prospects: np.ndarray
    weights: np.ndarray


def dealt(seats, count, chance):
    """Deals from every stage of games of every length, but most of all their last."""
    deck = np.uint64(1) << np.arange(CARDS, dtype=np.uint64)
    piles = chance.permuted(np.tile(deck, (count, 1)), axis=1).reshape(count, -1, HAND_SIZE).sum(2)
    length = np.where(chance.random(count) < USUAL_LENGTH, seats, chance.integers(1, 9, count))
    later = (chance.geometric(0.3, count) - 1) % length
    totals = chance.multinomial(HAND_SIZE * (length - 1 - later), [1 / seats] * seats)
    return Deals(RULES, piles[:, :seats].copy(), totals, later)


def prospects(deals):
    """By deal and player: the reward if the standings hold, on about the scale of tricks."""
    a_win = 5 * np.sqrt(deals.later + 1)[:, None]
    by_place = a_win * deals.chances() + GREED * deals.totals
    return np.take_along_axis(by_place, deals.players.argsort(1), 1).astype(np.float32)


def weights(deals):
    """By deal: what one more trick would add to the prospects of the player to act."""
    chance = deals.chances()[:, deals.place]
    a_win = 5 * np.sqrt(deals.later + 1)
    return (GREED + a_win * chance * (1 - chance) / deals.spreads().clip(0.7)).astype(np.float32)


def sums(by_move, owners):
    return np.bincount(owners, by_move).astype(np.float32)


def secrets(deals, sight, inputs, chances):
    """What the critic sees: the situation, the other hands, and what would really hold."""
    others = deals.hands[sight.rows].T[sight.others]
    rivals, owners = Rivals(others, sight.sizes), sight.owners
    leads = sight.leads(rivals)
    sure, ways = (sight.by_card(how, leads).reshape(-1, sight.size) for how in (np.maximum, np.add))
    takers, believed = sight.takers(rivals), inputs.moves[:, sight.HOLDS]
    menace = (takers * StandingsInputs(deals, sight.rows).menace[owners].T).sum(0)
    expected = [
        sums(chances * each, owners) for each in (takers[deals.place], believed, 3 * menace)
    ]
    counts = np.array([sure.sum(1) / 2, ways.sum(1) / 3, sure.max(1), *expected]).T
    return np.hstack([counts, *(bits(each) / 2 for each in (others.sum(0), others[0], others[-1]))])


def take_turn(actor, deals, sight, chance):
    inputs, owners = sight.inputs(), sight.owners
    hidden = actor.hidden(inputs)
    merits = hidden[-1] @ actor.layers[-1]
    odds = np.exp(merits - merits[best_of_each(merits, owners)][owners])
    chances = odds / sums(odds, owners)[owners]
    made = np.zeros(len(owners), bool)
    made[best_of_each(merits + chance.gumbel(size=len(merits)), owners)] = True
    sight.forced[sight.rows] = sight.picks[made]
    kept = np.flatnonzero(made | (chances > NEGLIGIBLE))
    who = sight.rows, deals.players[sight.rows, deals.place]
    return Turn(
        Inputs(inputs.situations, inputs.moves[kept], owners[kept]),
        [layer[kept] for layer in hidden],
        chances[kept],
        made[kept],
        secrets(deals, sight, inputs, chances),
        who,
        prospects(deals)[who],
        weights(deals)[sight.rows],
    )


def self_play(actor, deals, chance):
    while deals.size:
        sight = Knowledge(deals)
        if len(sight.rows):
            yield take_turn(actor, deals, sight, chance)
        deals.play(CARD_OF[sight.forced], LINE_OF[sight.forced].tolist())


def critics_view(turn):
    return Inputs(turn.inputs.situations, turn.secrets, np.arange(len(turn.secrets)))


def actors_slopes(turn, surprise, curiosity):
    """By move: of the policy gradient's loss, less the reward for an open mind."""
    owners = turn.inputs.owners
    chances = turn.chances / sums(turn.chances, owners)[owners]
    logs = np.log(chances + 1e-12)
    certainty = chances * (logs - sums(chances * logs, owners)[owners])
    return (
        surprise[owners] * (chances - turn.made)
        + np.float32(curiosity) * turn.weights[owners] * certainty
    )


def gradients(actor, critic, deals, curiosity, chance):
    """Play the deals, and then go back over them from their ends."""
    turns = list(self_play(actor, deals, chance))
    outlook = prospects(deals)
    total = [np.zeros_like(layer) for layer in (*actor.layers, *critic.layers)]
    for turn in reversed(turns):
        view = critics_view(turn)
        hidden = critic.hidden(view)
        expected = turn.prospects + turn.weights * (hidden[-1] @ critic.layers[-1])
        surprise = outlook[turn.who] - expected
        outlook[turn.who] = expected + FORESIGHT * surprise
        slopes = actors_slopes(turn, surprise, curiosity)
        found = backwards(actor, turn.inputs, turn.hidden, slopes) + backwards(
            critic, view, hidden, -surprise
        )
        for each, slope in zip(total, found, strict=True):
            each += slope
    return total


def untrained(chance):
    deals = dealt(4, 1, chance)
    actor = new_net(Knowledge(deals).inputs(), ACTOR, chance)
    return actor, new_net(critics_view(next(self_play(actor, deals, chance))), CRITIC, chance)


def course(steps, seed):
    """Yields the actor's running average after each step."""
    chance = np.random.default_rng(seed)
    actor, critic = untrained(chance)
    player = Net([layer.copy() for layer in actor.layers])
    optimisers = list(map(Soap, (*actor.layers, *critic.layers)))
    for step in range(steps):
        deals, progress = dealt(SEATS[step % len(SEATS)], DEALS, chance), step / steps
        found = gradients(actor, critic, deals, np.interp(progress, (0, 1), CURIOSITY), chance)
        for optimiser, slope in zip(optimisers, found, strict=True):
            optimiser.step(slope, RATE * min(1, (1 - progress) / COOLING))
        for average, layer in zip(player.layers, actor.layers, strict=True):
            average += max(1 - SMOOTHING, 10 / (step + 10)) * (layer - average)
        yield player
