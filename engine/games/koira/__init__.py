"""Koira: collect cards, then get rid of them. The last player left in is the dog."""

from engine.game import DailyTerms, Game
from engine.games.koira.cards import DECK
from engine.games.koira.cpu.strategy import EXPERT, HARD, KoiraStrategy
from engine.games.koira.imagine import imagine
from engine.games.koira.moves import OPTIONS, REASONS
from engine.games.koira.state import FIGURES, KoiraState, start
from engine.games.koira.view import KoiraView

KOIRA: Game[KoiraState, KoiraView] = Game(
    name="koira",
    seats=range(3, 9),
    default_seats=4,
    options=OPTIONS,
    deck=DECK,
    state_type=KoiraState,
    start=start,
    imagine=imagine,
    strategy=KoiraStrategy(),
    reasons=REASONS,
    figures=FIGURES,
    has_winner=False,
    brisk=True,
    hard=HARD,
    expert=EXPERT,
    seats_expert=True,
    daily=True,
    # Among `hard` CPUs, a sensible player is the dog more often than not.
    daily_terms=DailyTerms(opponents="normal", fewest="takes"),
)
