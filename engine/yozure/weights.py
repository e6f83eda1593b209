"""The numbers behind the rule of thumb, tuned by self-play with `tests/bench/tune.py`."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    """Most are in points. A suffix counts the tricks still to go before the 10-point card."""

    # Which six cards to keep. One step of rank is the unit.
    keep_five: float = 1.06
    keep_one: float = 0.22
    keep_backer: float = 0.18  # how much rank counts below the top card of a suit
    keep_length: float = 0.27
    keep_void: float = 0.89
    keep_void_with_trump: float = 0.65
    keep_trump: float = 3.81
    keep_trump_rank: float = 0.55

    grip: float = 0.29  # hands hold more of what matters than a blind draw would give them

    # What a card is worth if it is saved for later.
    rank: float = 0.49
    side_rank: float = 0.29  # the same in a round with trumps
    master: float = 1.58  # no unseen card of its suit can beat it
    plenty: float = 0.07  # for each unseen card of its suit
    trump: float = 0.69
    trump_rank: float = 0.78
    save_1: float = 0.5
    save_2: float = 0.88
    save_early: float = 1.09

    # What comes with winning a trick, beyond its score card.
    lead_1: float = -1.04
    lead_2: float = -0.74
    lead_early: float = -0.71
    lead_with_trump: float = -0.9  # a last trump is safer played than led
    zero_win_late: float = 3.4
    zero_win_early: float = 0.88

    # Following.
    spectre: float = 1.08
    shorten: float = 0.56
    shorten_to_trump: float = 0.4

    # Leading, or dropping out.
    risk: float = 2.2
    trump_risk: float = 0.91
    exposure_0: float = 1.5  # an unmatched lead also hands the others Spectre points
    exposure_early: float = 3.0
    lead_long: float = 0.08
    lead_trump: float = 0.44
    stay_0: float = -0.41
    stay_1: float = 1.16
    stay_2: float = 1.56
    stay_early: float = 2.51
    crowd: float = 0.47  # for each opponent still in
    chase: float = 4.71  # in the final round, dropping out from behind gives up the game
    defend: float = 1.07
