"""Yozure (夜連): trick-taking in which a leader whom nobody follows is spirited away."""

from engine.game import Game
from engine.games.yozure.cards import DECK
from engine.games.yozure.cpu.strategy import EXPERT, HARD, YozureStrategy
from engine.games.yozure.imagine import imagine
from engine.games.yozure.moves import REASONS, normalise
from engine.games.yozure.scoring import ROUNDS
from engine.games.yozure.state import FIGURES, State
from engine.games.yozure.view import View
from engine.options import Option

YOZURE: Game[State, View] = Game(
    name="yozure",
    seats=range(3, 5),
    default_seats=4,
    options=(Option("five_tricks", False), ROUNDS),
    deck=DECK,
    state_type=State,
    start=State.start,
    imagine=imagine,
    strategy=YozureStrategy(),
    reasons=REASONS,
    figures=FIGURES,
    normalise=normalise,
    daily=True,
    most_moves_left=State.most_moves_left,
    hard=HARD,
    expert=EXPERT,
    seats_expert=True,
)
