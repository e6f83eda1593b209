"""The numbers behind the rule of thumb, tuned by self-play with `tests/bench/tune.py`."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    """In average tricks. The second half repeats the first, for `penalty` scoring."""

    # What spending a card costs, by its prospects and points: when naming, then when replying.
    name_lead: float = 0.0
    name_reply: float = 0.11
    name_points: float = 0.05
    keep_lead: float = 0.6
    keep_reply: float = 0.09
    keep_points: float = 0.15
    # The chance that a card wins after a pass, and the worth of going ahead in a trick.
    pass_base: float = 0.0
    pass_hold: float = 0.05
    ahead: float = 0.6

    penalty_name_lead: float = 0.17
    penalty_name_reply: float = 0.19
    penalty_name_points: float = 0.145
    penalty_keep_lead: float = 0.27
    penalty_keep_reply: float = 0.1
    penalty_keep_points: float = 0.19
    penalty_pass_base: float = 0.19
    penalty_pass_hold: float = 0.28
    penalty_ahead: float = 0.4
