"""What is certain in the final round, bonuses and the tie-break included.

It reads only what the seat to play may know.
"""

from collections.abc import Sequence
from enum import IntEnum

from engine.game import rank
from engine.games.yozure.cards import Card
from engine.games.yozure.cpu.observer import Pick, options
from engine.games.yozure.cpu.odds import IN_SUIT, unseen
from engine.games.yozure.round import Round
from engine.games.yozure.scoring import BRAVERY, PENALTY, ZERO_WIN, Merit, merit

MOST_SPECTRE = 5


class Outlook(IntEnum):
    LOST = 0
    LONG_SHOT = 1
    """Every score card and bonus that is left would not be enough to catch up."""
    OPEN = 2
    WON = 3


def sound_picks(now: Round, totals: Sequence[int]) -> list[Pick]:
    """The picks that neither miss a sure win nor settle for less."""
    judged = {pick: _judge(now, totals, pick) for pick in options(now)}
    best = max(fate for fate, _ in judged.values())
    worst = {Outlook.WON: Outlook.WON, Outlook.OPEN: Outlook.LONG_SHOT}.get(best, Outlook.LOST)
    first = min((place for _, place in judged.values() if place), default=None)
    return [
        pick for pick, (fate, place) in judged.items() if fate >= worst and place in (first, None)
    ]


def _judge(now: Round, totals: Sequence[int], pick: Pick) -> tuple[Outlook, int | None]:
    """What a pick leaves of first place; and the seat's place, if it ends the game."""
    seat, after = now.turn(), now.copy()
    if pick:
        after.play(pick)
    else:
        after.drop()
    merits = [merit(after.total(n, total), after.score_cards[n]) for n, total in enumerate(totals)]
    if after.is_over():
        places = rank(merits)
        shared = Outlook.OPEN if places.count(1) > 1 else Outlook.WON
        return shared if places[seat] == 1 else Outlook.LOST, places[seat]
    rivals = [other for other in after.order if other != seat]
    gone = [each for n, each in enumerate(merits) if n != seat and n not in rivals]
    own = merits[seat]
    if pick and not now.trick and is_unmatchable(now, pick):
        own = (max(0, totals[seat] - PENALTY), own[1])
    elif pick:
        return Outlook.OPEN if _reach(after, own) >= max(merits) else Outlook.LONG_SHOT, None
    # This seat is out, so one of its rivals will stay to the end.
    if own < max([*gone, min(_floor(after, other, merits[other]) for other in rivals)]):
        return Outlook.LOST, None
    windfall = MOST_SPECTRE * len(rivals)
    threats = [_reach(after, (merits[other][0] + windfall, merits[other][1])) for other in rivals]
    return Outlook.WON if own > max([*gone, *threats]) else Outlook.OPEN, None


def _floor(now: Round, seat: int, so_far: Merit) -> Merit:
    """The least that a player ends with who stays to the end."""
    if now.score_cards[seat]:
        return so_far
    return so_far[0] + min([ZERO_WIN, *_prizes_left(now)]), 0


def _reach(now: Round, so_far: Merit) -> Merit:
    """With every score card that is left and both bonuses, as far as they go together."""
    (total, cards), left = so_far, _prizes_left(now)
    return total + BRAVERY + max(sum(left), 0 if cards else ZERO_WIN), cards + len(left)


def _prizes_left(now: Round) -> list[int]:
    return [prize for prize in now.prizes[now.tricks_done :] if prize]


def is_unmatchable(now: Round, lead: Card) -> bool:
    leader, *others = now.order
    is_spent = not unseen(now, leader) >> IN_SUIT[lead[0]] & 255
    return is_spent or all(lead[0] in now.voids[other] for other in others)
