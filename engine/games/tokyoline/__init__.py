"""Tokyo Line: a trick-taking game whose cards are stations and whose suits are railway lines."""

from engine.game import DailyTerms, Game
from engine.games.tokyoline.cards import DECK
from engine.games.tokyoline.cpu.strategy import EXPERT, HARD, LEARNT_RULES, Strategy
from engine.games.tokyoline.imagine import imagine
from engine.games.tokyoline.rules import OPTIONS, REASONS
from engine.games.tokyoline.state import State, start
from engine.games.tokyoline.view import View

TOKYOLINE: Game[State, View] = Game(
    name="tokyoline",
    seats=range(2, 7),
    default_seats=4,
    options=OPTIONS,
    deck=DECK,
    state_type=State,
    start=start,
    imagine=imagine,
    strategy=Strategy(),
    reasons=REASONS,
    figures=("tricks", "trump_tricks", "namings"),
    hard=HARD,
    expert=EXPERT,
    seats_expert=True,
    expert_needs=LEARNT_RULES,
    daily=True,
    most_moves_left=State.most_moves_left,
    daily_terms=DailyTerms({"deals": 2}),
)
