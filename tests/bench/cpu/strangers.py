"""Styles of Yozure that no level was tuned or trained on. Each takes the place of `easy`."""

from collections import Counter
from dataclasses import dataclass

from engine.games.yozure.cards import RANK, SUITS, playable
from engine.games.yozure.cpu.strategy import YozureStrategy
from engine.games.yozure.imagine import unseen_cards
from engine.games.yozure.moves import DROP, Phase, spell


@dataclass(frozen=True)
class Counting(YozureStrategy):
    """Keeps long suits, ducks the cheap tricks and leads the suit that it has seen least of."""

    def beginner(self, view, rng):
        held = Counter(card[0] for card in view.hand)
        if view.phase is Phase.TRUMP:
            return f"trump {max(SUITS, key=held.__getitem__)}"
        if view.phase is not Phase.PLAY:
            spare = sorted(view.hand, key=lambda c: (c[0] == view.trump, self.worth(c, held)))
            return spell(view.phase, spare[:2])
        cards = playable(view.hand, [play.card for play in view.trick])
        cards = sorted(cards, key=lambda card: (card[0] == view.trump, RANK[card]))
        keen = self.is_keen(view)
        if view.trick:
            winners = [card for card in cards if view.would_win(card)]
            return f"play {winners[-1] if keen and winners else cards[0]}"
        unseen = Counter(card[0] for card in unseen_cards(view))
        others = [view.players[seat] for seat in view.order[1:]]
        safety = {s: unseen[s] * sum(s not in o.voids for o in others) / 3 for s in held}
        suit = max(safety, key=safety.__getitem__)
        if DROP in view.legal and safety[suit] < self.caution(view.at_risk(view.leader)[0]):
            return DROP
        return f"play {[card for card in cards if card[0] == suit][-1 if keen else 0]}"

    def worth(self, card, held):
        return held[card[0]] + RANK[card] / 2

    def is_keen(self, view):
        return view.prize >= 4

    def caution(self, at_stake):
        """With fewer cards than this unseen in its best suit, it drops out."""
        return 4 if at_stake >= 5 else 1


class Ducking(Counting):
    """Keeps its lowest and highest cards, and plays for Zero-Win until it has won a trick."""

    def worth(self, card, held):
        return abs(RANK[card] - 2.8)

    def is_keen(self, view):
        return view.prize == 10 or bool(view.players[view.seat].score.score_cards)


class Banking(Counting):
    """Keeps its highest cards, takes every trick that it can, and drops out once it has enough."""

    def worth(self, card, held):
        return RANK[card] - 0.8 * (held[card[0]] == 1)

    def is_keen(self, view):
        return True

    def caution(self, at_stake):
        return 7 if at_stake >= 6 else 2


STRANGERS = {"counting": Counting(), "ducking": Ducking(), "banking": Banking()}
