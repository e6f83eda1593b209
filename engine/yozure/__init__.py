"""Yozure (夜連): trick-taking in which a leader whom nobody follows is spirited away."""

from engine.game import Game
from engine.options import Option
from engine.yozure.cards import DECK
from engine.yozure.cpu.strategy import EXPERT, YozureStrategy
from engine.yozure.imagine import imagine
from engine.yozure.moves import REASONS, normalise
from engine.yozure.state import FIGURES, State
from engine.yozure.view import View

YOZURE: Game[State, View] = Game(
    name="yozure",
    seats=range(3, 5),
    default_seats=4,
    options=(Option("five_tricks", False),),
    deck=DECK,
    state_type=State,
    start=State.start,
    imagine=imagine,
    strategy=YozureStrategy(),
    reasons=REASONS,
    figures=FIGURES,
    normalise=normalise,
    daily=True,
    expert=EXPERT,
    seats_expert=True,
)
