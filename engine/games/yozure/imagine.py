"""States that fit a view, with the hidden cards dealt at random."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from engine.games.yozure.cards import DECK, SUITS, Card, in_order
from engine.games.yozure.moves import Phase
from engine.games.yozure.round import Round
from engine.games.yozure.state import State
from engine.games.yozure.view import View


def imagine(view: View, rng: Random) -> State:
    state = known_state(view)
    now, pool = state.round, unseen_cards(view)
    rng.shuffle(pool)
    others = [seat for seat in range(len(view.players)) if seat != view.seat]
    needs = [(view.players[seat].cards, view.players[seat].voids) for seat in others]
    for seat, hand in zip(others, _deal_hands(pool, needs), strict=True):
        now.hands[seat] = in_order(hand)
    for seat in others:
        player = view.players[seat]
        now.asides[seat] = tuple(pool.pop() for _ in range(2 * player.has_set_aside))
        now.discards[seat] = tuple(pool.pop() for _ in range(player.exchanged or 0))
    now.stock = tuple(pool)
    return state


def unseen_cards(view: View) -> list[Card]:
    seen = [*view.hand, *view.aside, *view.discards, *(play.card for play in view.trick)]
    return list((Counter(DECK) - Counter(seen + _played(view))).elements())


def known_state(view: View) -> State:
    """The state behind a view, without the cards that the viewer cannot see."""
    players, seats = view.players, range(len(view.players))
    now = Round(
        prizes=view.prizes,
        hands=[list(view.hand) if seat == view.seat else [] for seat in seats],
        stock=(),
        discards=[view.discards if seat == view.seat else () for seat in seats],
        asides=[view.aside if seat == view.seat else () for seat in seats],
        order=list(view.order),
        trick=[play.card for play in view.trick],
        played=_played(view),
        voids=[player.voids for player in players],
        score_cards=[player.score.score_cards for player in players],
        spectre=[player.score.spectre for player in players],
        tricks_done=view.tricks_done,
        trump=view.trump,
        spirited=tuple(trick.spirited for trick in view.tricks if trick.spirited is not None),
        brave=next((seat for seat in seats if players[seat].score.bravery), None),
    )
    return State(now, view.phase, _waiting(view), view.history, view.events, view.rounds)


def _played(view: View) -> list[Card]:
    return [play.card for trick in view.tricks for play in trick.plays]


def _waiting(view: View) -> tuple[int, ...]:
    if view.phase is Phase.EXCHANGE:
        return tuple(seat for seat in view.trailing if view.players[seat].exchanged is None)
    return () if view.phase is Phase.PLAY else view.to_act


def _deal_hands(pool: list[Card], needs: Sequence[tuple[int, str]]) -> list[list[Card]]:
    """Take from a shuffled pool a hand for each size and voids, never leaving a later one short."""
    hands = []
    for place, (size, voids) in enumerate(needs):
        hand: list[Card] = []
        spare = _spare_cards(pool, needs[place + 1 :])
        for card in pool[:]:
            if len(hand) == size:
                break
            groups = [suits for suits in spare if card[0] in suits]
            if card[0] not in voids and all(spare[suits] for suits in groups):
                hand.append(card)
                pool.remove(card)
                for suits in groups:
                    spare[suits] -= 1
        hands.append(hand)
    return hands


def _spare_cards(pool: list[Card], needs: Sequence[tuple[int, str]]) -> dict[str, int]:
    """For the suits that each group of hands can hold: how many cards the group can do without."""
    spare: dict[str, int] = {}
    text = "".join(pool)
    limited = [need for need in needs if need[1]]
    for count in range(1, len(limited) + 1):
        for group in combinations(limited, count):
            suits = "".join(s for s in SUITS if any(s not in voids for _, voids in group))
            left = sum(map(text.count, suits)) - sum(size for size, _ in group)
            spare[suits] = min(left, spare.get(suits, left))
    return spare
