"""Playing out an imagined deal by the rule of thumb, with no checks and no events."""

from collections.abc import Sequence
from operator import itemgetter

from engine.tokyoline.cards import CONNECTED, Card, Cards
from engine.tokyoline.cpu.rule_of_thumb import Judgement
from engine.tokyoline.naming import OFF, Naming, Rank, name

MERIT = itemgetter(0)


class Rehearsal:
    """The rest of a deal. Each player sees only their own hand."""

    __slots__ = ("hands", "judgement", "points", "unplayed")

    def __init__(self, judgement: Judgement, hands: list[Cards], stock: Cards) -> None:
        self.judgement, self.hands = judgement, hands
        self.unplayed = sum(hands) + stock
        self.points = [0] * len(hands)

    def finish_trick(
        self,
        leader: int,
        trick: list[Card],
        connected: Cards,
        naming: Naming | None,
        ranks: Sequence[Rank],
    ) -> tuple[int, Rank]:
        """Score a trick, and return its winner and the winning rank."""
        judgement, hands, unplayed = self.judgement, self.hands, self.unplayed
        rules, seats = judgement.rules, len(hands)
        step, best = rules.step, min(ranks)
        ahead = ranks.index(best)
        for place in range(len(trick), seats):
            seat = (leader + place * step) % seats
            hand = hands[seat]
            cards = rules.playable(hand, connected, naming, best)
            if naming is None:
                rated = judgement.namings(cards, hand.bit_count(), unplayed ^ hand, trick)
                _, card, line = max(rated, key=MERIT)
                trick.append(card)
                if line:
                    naming = name(card, line, rules.trump)
                    ranks = [naming.early_rank[early] for early in trick]
                    best = min(ranks)
                    ahead = ranks.index(best)
            else:
                card = cards.bit_length() - 1
                if cards.bit_count() > 1:
                    size, unseen = hand.bit_count(), unplayed ^ hand
                    card = max(judgement.replies(cards, size, unseen, trick, naming, best))[1]
                trick.append(card)
                if naming.rank[card] < best:
                    best, ahead = naming.rank[card], place
            played = 1 << card
            hands[seat] = hand ^ played
            unplayed ^= played
            connected |= CONNECTED[card]
        winner, self.unplayed = (leader + ahead * step) % seats, unplayed
        self.points[winner] += rules.stake(trick)
        return winner, best

    def finish_deal(self, leader: int) -> None:
        while hand := self.hands[leader]:
            card, naming = self.judgement.lead(hand, self.unplayed ^ hand)
            self.hands[leader] ^= 1 << card
            self.unplayed ^= 1 << card
            ranks = [naming.early_rank[card] if naming else OFF]
            leader, _ = self.finish_trick(leader, [card], CONNECTED[card], naming, ranks)
