"""Playing an imagined deal to its end, without checks or events."""

from engine.game import Move, Playout
from engine.games.tokyoline.cards import BIT, DECK, Card
from engine.games.tokyoline.cpu.evaluation import chance_of_first
from engine.games.tokyoline.cpu.odds import FREE_TO_TRUMP
from engine.games.tokyoline.cpu.rule_of_thumb import Judgement
from engine.games.tokyoline.moves import parse
from engine.games.tokyoline.naming import PLAIN
from engine.games.tokyoline.state import State
from engine.games.tokyoline.trick import Laid

SETUP_WORK = 8
"""Work is counted in cards played, and starting a playout costs about this many."""
POINTS_WORK, FREEDOM_WORK = 1.6, 1.5
"""How much longer a card takes to choose when points count, and when more cards are playable."""


class Rollout:
    """Each player sees only their own hand."""

    __slots__ = ("_gained", "_judgement", "_unplayed", "_world")

    def __init__(self, world: State, judgement: Judgement) -> None:
        self._world, self._judgement = world, judgement
        self._unplayed = sum(world.hands) + world.stock
        self._gained = [0] * world.seats

    def play_out(self, seat: int, move: Move) -> Playout:
        world, work, trick = self._world, self._work(), self._world.trick
        self._lay(trick, seat, *parse(move))
        before = trick.best
        leader = self._finish(trick, world.leader)
        marks = ["wins_trick" if leader == seat else "loses_trick"]
        if trick.best < min(PLAIN, before):
            marks.append("trumped")
        while world.hands[leader]:
            later = Laid(world.rules)
            leader = self._finish(later, leader)
            if leader == seat:
                marks.append(f"later {DECK[later.cards[later.best_place]]}")
        value = chance_of_first(world, self._gained, seat)
        return Playout(value, work, tuple(marks), self._gained[seat])

    def _finish(self, trick: Laid, leader: int) -> int:
        """Play a trick to its end, score it and return its winner."""
        hands, judgement, unplayed = self._world.hands, self._judgement, self._unplayed
        rules, order = trick.rules, judgement.orders[leader]
        for seat in order[len(trick.cards) :]:
            hand, naming, line = hands[seat], trick.naming, None
            if naming:
                cards = rules.playable(hand, trick.connected, naming, trick.best)
                card = cards.bit_length() - 1
                if cards != BIT[card]:
                    card = judgement.reply(
                        cards, hand, unplayed ^ hand, trick.cards, naming, trick.best
                    )
            else:
                card, line = judgement.choose(trick, hand, unplayed ^ hand)
            trick.add(card, line)
            hands[seat] = hand ^ BIT[card]
            unplayed ^= BIT[card]
        self._unplayed, winner = unplayed, order[trick.best_place]
        self._gained[winner] += trick.stake
        return winner

    def _lay(self, trick: Laid, seat: int, card: Card, line: str | None) -> None:
        trick.add(card, line)
        self._world.hands[seat] ^= 1 << card
        self._unplayed ^= 1 << card

    def _work(self) -> int:
        rules = self._world.rules
        work: float = SETUP_WORK + sum(self._world.hands).bit_count()
        if rules.scoring != "tricks":
            work *= POINTS_WORK
        if rules.follow in FREE_TO_TRUMP:
            work *= FREEDOM_WORK
        return round(work)
