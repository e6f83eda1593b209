"""Playouts that learn from each other: in phase 2, nearly every card is known.

They grow a tree, in which each player leans towards the moves that have kept them safest so far.
Beyond the tree, the rule of thumb plays.
"""

from math import sqrt
from random import Random

from engine.game import Move, Playout
from engine.games.koira.cards import Cards, beaters
from engine.games.koira.cpu import endgame
from engine.games.koira.cpu.evaluation import safeties, safety
from engine.games.koira.cpu.playout import FALLIBLE, OVERHEAD, Rollout
from engine.games.koira.cpu.prospects import early_safety
from engine.games.koira.cpu.rule_of_thumb import choose, pieces
from engine.games.koira.cpu.weights import Weights
from engine.games.koira.moves import PLAYS
from engine.games.koira.state import KoiraState

CURIOSITY = 0.9
HABIT = 0.45
"""The share of a position's curiosity that goes to the rule of thumb's move."""
HORIZON, BEYOND = 20, 8
"""A playout goes on for this many moves in all, and at least this many past the tree."""
WHIM = 0.12
EARLY = 4
"""With more stock than this for each player, a playout stops after the next trick."""
TREE_WORK = 1
"""What a move in the tree costs beyond an ordinary one."""


class _Node:
    """A position, and how each move in it has gone for the player to act."""

    __slots__ = ("choices", "pulls", "seat", "sums", "tries")

    def __init__(self, world: KoiraState, weights: Weights) -> None:
        self.seat = world.turn
        self.choices = list(dict.fromkeys([choose(world, weights), *_choices(world)]))
        rest = len(self.choices) - 1
        self.pulls = [CURIOSITY * HABIT] + [CURIOSITY * (1 - HABIT) / max(2, rest)] * rest
        self.tries, self.sums = [0] * (1 + rest), [0.0] * (1 + rest)

    def pick(self) -> int:
        """A move that has been little tried is taken to be about as good as the others."""
        visits = sum(self.tries)
        usual, urge = sum(self.sums) / (visits or 1), sqrt(visits + 1)
        merits = [
            (total + usual + pull * urge) / (tries + 1)
            for total, pull, tries in zip(self.sums, self.pulls, self.tries, strict=True)
        ]
        return merits.index(max(merits))


class Lookahead:
    """The evaluator of one search."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._tree: dict[object, _Node] = {}

    def __call__(self, world: KoiraState, seat: int, move: Move, rng: Random) -> Playout:
        rollout = Rollout(world, seat, self._weights, WHIM, rng)
        phase, is_early = world.phase, len(world.stock) > EARLY * len(world.hands)
        world.log = None
        rollout.make(PLAYS.get(move, 0))
        if phase == 1:
            return Playout(_collected(rollout, seat, is_early), OVERHEAD + rollout.moves)
        loser = None if seat in world.out else endgame.loser(world)
        if loser is not None and loser != seat:
            return Playout(1.0, OVERHEAD)
        path = self._descend(rollout, seat)
        rollout.play_on(max(HORIZON, rollout.moves + BEYOND))
        values = safeties(world)
        for node, choice in path:
            node.tries[choice] += 1
            node.sums[choice] += values[node.seat]
        work = OVERHEAD + rollout.moves + TREE_WORK * len(path)
        return Playout(values[seat] * (FALLIBLE if loser == seat else 1), work)

    def _descend(self, rollout: Rollout, seat: int) -> list[tuple[_Node, int]]:
        """Follow the tree, and add the first position with a choice that it lacks."""
        world, path = rollout.world, []
        while not (world.losers or seat in world.out):
            key = (world.turn, world.size, world.dry_tricks, *world.hands, *world.table)
            known = self._tree.get(key)
            node = self._tree[key] = known or _Node(world, self._weights)
            choice = node.pick() if len(node.choices) > 1 else 0
            path.append((node, choice))
            rollout.make(node.choices[choice])
            if not known and len(node.choices) > 1:
                break
        return path


def _collected(rollout: Rollout, seat: int, is_early: bool) -> float:
    """Early on, the tricks beyond the next add far more noise than they tell."""
    world = rollout.world
    if is_early:
        rollout.finish_trick()
        rollout.play_trick()
        if world.phase == 1:
            return early_safety(world, seat)
    rollout.play_on(HORIZON)
    return safety(world, seat)


def _choices(world: KoiraState) -> list[Cards]:
    """Whole runs, the lowest trump by itself, and taking. Nobody passes up going out."""
    hand, trumps = world.hands[world.turn], world.trumps()
    usable = hand & beaters(world.table[-1][1], trumps) if world.table else hand
    plays = pieces(usable, world.rules)
    if plays == [hand]:
        return plays
    if own_trumps := usable & trumps:
        plays.append(own_trumps & -own_trumps)
    return [*plays, 0] if world.table else plays
