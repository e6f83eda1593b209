"""The numbers behind the rule of thumb, tuned by self-play with `tests/bench/tune.py`."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    """Most are in points. A suffix counts the tricks still to go before the 10-point card."""

    # Which six cards to keep. One step of rank is the unit.
    keep_five: float = 1.0
    keep_one: float = 0.5
    keep_backer: float = 0.8  # how much rank counts below the top card of a suit
    keep_length: float = 0.3
    keep_void: float = 1.0
    keep_void_with_trump: float = 1.5
    keep_trump: float = 4.0
    keep_trump_rank: float = 0.7

    # What a card is worth if it is saved for later.
    rank: float = 0.4
    side_rank: float = 0.25  # the same in a round with trumps
    master: float = 0.8  # no unseen card of its suit can beat it
    plenty: float = 0.15  # for each unseen card of its suit
    trump: float = 2.5
    trump_rank: float = 0.8
    save_1: float = 1.0
    save_2: float = 0.9
    save_early: float = 0.8

    # What comes with winning a trick, beyond its score card.
    lead_1: float = -1.0
    lead_2: float = -1.0
    lead_early: float = -0.5
    lead_with_trump: float = -1.0  # a last trump is safer played than led
    zero_win_late: float = 3.5
    zero_win_early: float = 1.5

    # Following.
    spectre: float = 1.0
    shorten: float = 0.5
    shorten_to_trump: float = 0.5

    # Leading, or dropping out.
    risk: float = 1.1
    trump_risk: float = 0.8
    lead_long: float = 0.3
    lead_trump: float = 0.5
    stay_0: float = -0.5
    stay_1: float = 1.0
    stay_2: float = 1.5
    stay_early: float = 2.0
    crowd: float = 0.5  # for each opponent still in
    chase: float = 4.0  # in the final round, dropping out from behind gives up the game
    defend: float = 1.0
