"""The rule of thumb in the tricks. It reads only what the seat to play may know.

A search spends most of its time here.
"""

from collections.abc import Sequence

from engine.games.yozure.cards import FACES, RANK, SUITS, Card, beats, best_place, is_matched
from engine.games.yozure.cpu.odds import AT_LEAST, IN_ALL, IN_SUIT, TYPICAL_WEIGHT, odds, unseen
from engine.games.yozure.cpu.weights import Weights
from engine.games.yozure.round import Round
from engine.games.yozure.scoring import BRAVERY, PENALTY, TOP_CARD, ZERO_WIN

_WORST = float("-inf")


class Heuristic:
    def __init__(self, weights: Weights) -> None:
        w = self._weights = weights
        self._face_worth = {
            trump: {card: self._plain_worth(card, trump) for card in FACES}
            for trump in (None, *SUITS)
        }
        # By the number of tricks to go before the 10-point card.
        self._save = (0.0, w.save_1, w.save_2, *[w.save_early] * 3)
        self._lead = (0.0, w.lead_1, w.lead_2, *[w.lead_early] * 3)
        self._stay = (w.stay_0, w.stay_1, w.stay_2, *[w.stay_early] * 3)
        self._exposure = (w.exposure_0, *[w.exposure_early] * 5)
        self._zero_win = (ZERO_WIN, w.zero_win_late, *[w.zero_win_early] * 4)

    def choose(self, now: Round, totals: Sequence[int], final: bool) -> Card | None:
        """The card to play, or None to drop out. `final` says that no round follows."""
        if now.trick:
            return self._follow(now)
        card, gain = self._final_lead(now, totals) if final else self.best_lead(now, totals)
        return None if gain < 0 and now.may_drop() else card

    def best_lead(
        self, now: Round, totals: Sequence[int], if_matched: float = 0.0, if_won: float = 0.0
    ) -> tuple[Card, float]:
        """The best card to lead, and what it gains over dropping out, with any extra rewards."""
        w, trump, (seat, *others) = self._weights, now.trump, now.order
        hand, to_go = now.hands[seat], _tricks_to_go(now)
        tally = unseen(now, seat)
        pool, held = tally >> IN_ALL, len(hand) * (1 + self._weights.grip)
        worth = self._worths(hand, trump, tally, to_go)
        stake = sum(now.score_cards[seat]) + now.spectre[seat] + min(PENALTY, totals[seat])
        future = self._staying(now, seat, to_go) + sum(worth) + if_matched
        winning = self._winning(now, seat, to_go) + if_won
        trumps = tally >> IN_SUIT[trump] & 255 if trump else 0
        best, most, suit, text = hand[0], _WORST, "", "".join(hand)
        for card, saved in zip(hand, worth, strict=True):
            if card[0] != suit:
                suit = card[0]
                suited = tally >> IN_SUIT[suit] & 255
                followers, trumpers = _threats(now, others, suit)
                shape = w.lead_long * (text.count(suit) - 1) if to_go else 0.0
                if suit == trump:
                    caution, ruffs, shape = w.trump_risk, 0, shape + w.lead_trump * (to_go > 0)
                else:
                    caution, ruffs = w.risk, trumps
            higher = tally >> AT_LEAST[card] & 255
            risk, holds, idle = odds(pool, held, suited, higher, ruffs, followers, trumpers)
            gain = (1 - risk) * (future - saved + shape) + (holds - idle) * winning
            gain -= risk * (caution * stake + self._exposure[to_go])
            if gain > most:
                best, most = card, gain
        return best, most

    def _final_lead(self, now: Round, totals: Sequence[int]) -> tuple[Card, float]:
        """In the final round the leader guards a lead, or gambles on a trick that can take it."""
        w = self._weights
        standings = [now.total(seat, before) for seat, before in enumerate(totals)]
        gap = max(standings) - standings[now.order[0]]
        if not gap:
            card, gain = self.best_lead(now, totals)
            return card, gain - w.defend
        if now.tricks_done + 1 < len(now.prizes) or gap >= BRAVERY + now.prizes[-1]:
            return self.best_lead(now, totals, if_matched=w.chase)
        if gap < BRAVERY:
            return self.best_lead(now, totals, if_matched=w.chase + w.overtake)
        return self.best_lead(now, totals, if_matched=w.chase, if_won=w.overtake)

    def _follow(self, now: Round) -> Card:
        trick, trump = now.trick, now.trump
        seat, lead = now.order[len(trick)], trick[0][0]
        hand = now.hands[seat]
        if len(hand) == 1:
            return hand[0]
        following = [card for card in hand if card[0] == lead]
        cards = following or hand
        if cards[0] == cards[-1]:
            return cards[0]
        top = trick[best_place(trick, trump)]
        if following and not beats(following[-1], top, trump):
            return following[0]
        return self._weigh_up(now, seat, cards, top)

    def _weigh_up(self, now: Round, seat: int, cards: Sequence[Card], top: Card) -> Card:
        """The card whose chance of winning the trick best repays spending it."""
        trick, trump, hand = now.trick, now.trump, now.hands[seat]
        lead, to_go = trick[0][0], _tricks_to_go(now)
        tally = unseen(now, seat)
        pool, held = tally >> IN_ALL, len(hand) * (1 + self._weights.grip)
        costs = self._worths(cards, trump, tally, to_go)
        suited = tally >> IN_SUIT[lead] & 255
        followers, trumpers = _threats(now, now.order[len(trick) + 1 :], lead)
        if cards[0][0] != lead:
            alone = odds(pool, held, suited, 0, 0, followers, 0)[0]
            costs = self._discard_costs(hand, costs, trump, 0.0 if is_matched(trick) else alone)
        winning = self._winning(now, seat, to_go)
        best, most = cards[0], _WORST
        for card, cost in zip(cards, costs, strict=True):
            gain = -cost
            if beats(card, top, trump):
                higher, ruffs = tally >> AT_LEAST[card] & 255, 0
                if card[0] != lead:
                    higher, ruffs = 0, higher
                elif trump and trump != lead:
                    ruffs = tally >> IN_SUIT[trump] & 255
                _, holds, _ = odds(pool, held, suited, higher, ruffs, followers, trumpers)
                gain += winning * holds
            if gain > most:
                best, most = card, gain
        return best

    def _plain_worth(self, card: Card, trump: str | None) -> float:
        w = self._weights
        if card[0] == trump:
            return w.trump + w.trump_rank * RANK[card]
        return (w.side_rank if trump else w.rank) * RANK[card]

    def _worths(
        self, cards: Sequence[Card], trump: str | None, tally: int, to_go: int
    ) -> list[float]:
        """What each card promises if it is saved for a later trick."""
        face, save = self._face_worth[trump], self._save[to_go]
        plenty = self._weights.plenty / TYPICAL_WEIGHT
        master = self._weights.master * TYPICAL_WEIGHT
        return [
            save
            * (
                face[card]
                + plenty * (tally >> IN_SUIT[card[0]] & 255)
                + master / (TYPICAL_WEIGHT + (tally >> AT_LEAST[card] & 255))
            )
            for card in cards
        ]

    def _discard_costs(
        self, hand: Sequence[Card], worth: list[float], trump: str | None, unmatched: float
    ) -> list[float]:
        """Off suit, a low card may earn Spectre points, and a lone one opens a void."""
        w, text = self._weights, "".join(hand)
        spectre = w.spectre * unmatched
        shorten = w.shorten_to_trump if trump and trump in text else w.shorten
        return [
            saved + spectre * RANK[card] - (card[0] != trump) * shorten / text.count(card[0])
            for card, saved in zip(hand, worth, strict=True)
        ]

    def _winning(self, now: Round, seat: int, to_go: int) -> float:
        """What winning this trick is worth: its card, less the burden of the next lead."""
        prize = now.prizes[now.tricks_done]
        value = prize + self._lead[to_go]
        if prize and not now.score_cards[seat]:
            value -= self._zero_win[to_go]
        if to_go == 1 and now.trump and now.trump in "".join(now.hands[seat]):
            value += self._weights.lead_with_trump
        return value

    def _staying(self, now: Round, seat: int, to_go: int) -> float:
        """What a leader who is matched gains by still being in."""
        value = self._stay[to_go]
        if not now.score_cards[seat]:
            value += self._zero_win[to_go]
        if now.tricks_done + 1 == len(now.prizes):
            return value + BRAVERY
        return value + self._weights.crowd * (len(now.order) - 3)


def _tricks_to_go(now: Round) -> int:
    return max(0, now.prizes.index(TOP_CARD) - now.tricks_done)


def _threats(now: Round, seats: Sequence[int], suit: str) -> tuple[int, int]:
    """How many of these seats may follow a suit, and how many cannot but may trump it."""
    followers = trumpers = 0
    for seat in seats:
        voids = now.voids[seat]
        if suit not in voids:
            followers += 1
        elif now.trump and now.trump not in voids:
            trumpers += 1
    return followers, trumpers
