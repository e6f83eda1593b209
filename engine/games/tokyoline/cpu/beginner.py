"""A newcomer's play: all on the printed numbers, with no counting and no thought for later."""

from random import Random

from engine.game import Move
from engine.games.tokyoline.cards import STATIONS
from engine.games.tokyoline.moves import spell
from engine.games.tokyoline.view import View

MISREADING = 4.0
"""How roughly numbers are compared, so that the beginner is not always the same."""


def choose(view: View, rng: Random) -> Move:
    wants_tricks = view.rules.scoring != "penalty"
    strongest = min if wants_tricks else max

    def glance(number: int) -> float:
        return number + rng.gauss(0, MISREADING)

    cards = [held for held in view.held if held.reason is None]
    if view.may_name:
        # Names the most promising number, forgetting trumps and that one may pass.
        choices = [choice for held in cards for choice in view.choices(held.card)]
        return strongest(choices, key=lambda choice: glance(choice.number)).move
    # Goes for every trick that it can, and sees a card as no more than its lowest number.
    cards = [held for held in cards if held.winning == wants_tricks] or cards
    pick = max if wants_tricks and not cards[0].winning else min
    return spell(pick(cards, key=lambda held: glance(min(STATIONS[held.card].values()))).card)
