"""Positions set up by hand."""

from engine.dealer import SeededDealer
from engine.games.tokyoline import TOKYOLINE
from engine.games.tokyoline.cards import ALL, pack, unpack

DEALER = SeededDealer("tokyoline")


def table(*hands, **options):
    """A one-deal game that seat 0 is to lead. Short hands are filled up, empty ones wholly."""
    seats = len(hands)
    state = TOKYOLINE.start(seats, TOKYOLINE.check(seats, {"deals": 1, **options}), DEALER)
    held = [hand.split() for hand in hands]
    spare = list(unpack(ALL ^ sum(map(pack, held))))
    size = max(map(len, held))
    state.hands = [pack(hand + [spare.pop() for _ in range(size - len(hand))]) for hand in held]
    state.stock = pack(spare)
    return state


def play(state, *moves):
    """Each move is written without its `play`, and made by whoever is to act."""
    for move in moves:
        state.apply(state.to_act()[0], f"play {move}", DEALER)
    return state


def one_trick(*moves, **options):
    """The result and the cards of a trick."""
    state = play(table(*(move.split()[0] for move in moves), **options), *moves)
    return state.view(None).past_tricks[-1]


def playable(state):
    return {move.split()[1] for move in state.legal_moves(state.to_act()[0])}
