"""Setting up Koira positions from card names. A hand is a string such as "Kc 4d"."""

from random import Random

from engine.dealer import RandomDealer
from engine.games.koira import KOIRA, collect, shed
from engine.games.koira.cards import ALL, NUMBER, names, pack

A, B, C, D, E = range(5)


def _cleared(hands, options):
    seats = len(hands)
    state = KOIRA.start(seats, KOIRA.check(seats, options), RandomDealer(Random(0)))
    state.hands, state.stock = [pack(hand.split()) for hand in hands], []
    return state


def phase_one(*hands, stock="", trump="2s", leader=A, **options):
    """With no stock, the trump card has already been shown, by seat A."""
    state = _cleared(hands, options)
    state.stock = [NUMBER[card] for card in reversed(stock.split())]
    if not stock:
        state.trump_card, state.trump_owner = NUMBER[trump], A
    collect.begin_trick(state, leader)
    return state


def phase_two(*hands, out=(), leader=A, dry_tricks=0, **options):
    """Spades are trump. An empty hand that is not out is a blue Mattis."""
    state = _cleared(hands, options)
    state.piles, state.gone, state.contenders = state.hands, ALL - sum(state.hands), ()
    state.out, state.last_winner, state.dry_tricks = out, leader, dry_tricks
    # Phase 2 hands the trump card to its owner, so borrow one that is held, then name spades.
    owner = next(seat for seat, pile in enumerate(state.piles) if pile)
    state.trump_card, state.trump_owner = state.piles[owner].bit_length() - 1, owner
    shed.begin(state)
    state.trump_card = NUMBER["2s"]
    return state


def run(state, moves, dealer=None):
    """Make moves such as "Kc flip 4h-6h take", each for whoever is to act."""
    for word in moves.split():
        move = word if word in ("flip", "take") else f"play {word}"
        state.apply(state.turn, move, dealer or RandomDealer(Random(0)))
    return state


def held(places):
    return [" ".join(names(cards)) for cards in places]


def told(state, kind):
    return [event for event in state.log.events if isinstance(event, kind)]
