"""The rule of thumb's numbers. Each is what one feature adds to a move's merit."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # Phase 1: what a card is worth on one's pile. Ranks count from 0 to 1.
    pile_card: float = -1.27
    pile_rank: float = 0.36
    pile_rank_squared: float = 0.22
    pile_joins: float = 0.59
    pile_trump: float = 0.84
    pile_unplayed: float = -0.21
    # Phase 1: what a card is worth in the hand, and how likely it is to be topped.
    keep_rank: float = 0.3
    keep_middling: float = -0.36
    topped: float = 0.82
    tie: float = 0.38
    flip: float = -0.06

    # Phase 2: a lead.
    lead_rank: float = -2.23
    lead_length: float = 0.05
    lead_trump: float = -3.34
    lead_beatable: float = 0.02
    lead_followable: float = 0.18
    lead_joins: float = -0.23
    lead_frees: float = -0.37
    lead_covered: float = 0.2
    # Phase 2: a lead with two players left.
    duel_beatable: float = 0.02
    duel_followable: float = -0.29
    duel_frees: float = -8.2

    # Phase 2: beating.
    beat_rank: float = -0.99
    beat_length: float = -0.09
    beat_trump: float = -2.04
    beat_trump_length: float = -1.08
    beat_trump_spare: float = 0.79
    beat_splits: float = -0.36
    beat_completes: float = 1.26
    beat_beatable: float = 0.06
    beat_gives_lead: float = -0.1
    beat_frees: float = -0.65

    # Phase 2: taking.
    take: float = -4.27
    take_rank: float = 0.94
    take_trump: float = 1.67
    take_trump_length: float = 0.38
    take_joins: float = 0.67
    take_empties: float = -0.19
    take_in_duel: float = -0.23
    take_nearly_out: float = -1.3
