"""The numbers behind the rule of thumb, tuned by self-play with `tests/bench/tune.py`."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    """Most are in points. A suffix counts the tricks still to go before the 10-point card."""

    # Which six cards to keep. One step of rank is the unit.
    keep_five: float = 0.69
    keep_one: float = 0.23
    keep_backer: float = 0.13  # how much rank counts below the top card of a suit
    keep_length: float = 0.35
    keep_void: float = 0.66
    keep_void_with_trump: float = 0.65
    keep_trump: float = 4.03
    keep_trump_rank: float = 0.43

    grip: float = 0.3  # hands hold more of what matters than a blind draw would give them

    # What a card is worth if it is saved for later.
    rank: float = 0.47
    side_rank: float = 0.36  # the same in a round with trumps
    master: float = 1.15  # no unseen card of its suit can beat it
    plenty: float = 0.08  # for each unseen card of its suit
    trump: float = 0.68
    trump_rank: float = 0.85
    save_1: float = 0.28
    save_2: float = 0.88
    save_early: float = 1.16

    # What comes with winning a trick, beyond its score card.
    lead_1: float = -0.74
    lead_2: float = -0.81
    lead_early: float = -0.74
    lead_with_trump: float = -0.91  # a last trump is safer played than led
    zero_win_late: float = 2.38
    zero_win_early: float = 0.53

    # Following.
    spectre: float = 1.24
    shorten: float = 0.67
    shorten_to_trump: float = 0.35

    # Leading, or dropping out.
    risk: float = 2.3
    trump_risk: float = 0.79
    exposure_0: float = 1.42  # an unmatched lead also hands the others Spectre points
    exposure_early: float = 3.7
    lead_long: float = 0.09
    lead_trump: float = 0.34
    stay_0: float = -0.43
    stay_1: float = 0.86
    stay_2: float = 1.62
    stay_early: float = 2.7
    crowd: float = 0.47  # for each opponent still in
    chase: float = 9.0  # in the final round, dropping out from behind gives up the game
    defend: float = 1.19
    overtake: float = 40.0  # a last lead that would pass the player in front
