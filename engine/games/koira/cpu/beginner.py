"""A newcomer's habits: grabs tricks, overlooks runs, wastes trumps, and never takes by choice."""

from random import Random

from engine.game import Move
from engine.games.koira.cards import pack, rank_of
from engine.games.koira.cpu.rule_of_thumb import pieces
from engine.games.koira.moves import FLIP, MOVES, PLAYS, TAKE, cards_of
from engine.games.koira.view import KoiraView

GRABS = 0.5
"""How often a phase 1 trick looks worth winning, whatever is in it."""
OVERLOOKS_RUN = 0.25
WASTES_TRUMP = 0.1


def choose(view: KoiraView, rng: Random) -> Move:
    singles = [move for move in view.legal if len(cards_of(move)) == 1]
    if not singles:
        return FLIP if view.phase == 1 else TAKE
    singles.sort(key=lambda move: rank_of(PLAYS[move]))
    return _collect(view, singles, rng) if view.phase == 1 else _shed(view, singles, rng)


def _collect(view: KoiraView, singles: list[Move], rng: Random) -> Move:
    if rng.random() >= GRABS:
        return singles[0]
    if view.to_beat and rank_of(pack(view.to_beat.cards)) > rank_of(PLAYS[singles[-1]]):
        return FLIP if view.can_flip else singles[0]
    return singles[-1]


def _shed(view: KoiraView, singles: list[Move], rng: Random) -> Move:
    trumps = [move for move in singles if move[-1] == view.trump]
    plain = [move for move in singles if move not in trumps]
    hasty = view.table and trumps and rng.random() < WASTES_TRUMP
    single = (trumps if hasty or not plain else plain)[0]
    hand = pack(view.hand)
    run = next(play for play in pieces(hand, view.rules) if play & PLAYS[single])
    if run != hand and (single in trumps or rng.random() < OVERLOOKS_RUN):
        return single
    return MOVES[run]
