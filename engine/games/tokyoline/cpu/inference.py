"""What the play so far says about the other hands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from engine.games.tokyoline.cards import ALL, CARD, HAND_SIZE, Cards, each
from engine.games.tokyoline.cpu.rule_of_thumb import Judgement
from engine.games.tokyoline.events import Dealt, Event, Played
from engine.games.tokyoline.imagine import imagine, unseen
from engine.games.tokyoline.state import State
from engine.games.tokyoline.trick import Trick
from engine.games.tokyoline.view import View

TRUST = 0.9
"""How often a player is taken to be sensible, until they show otherwise."""
FORGIVENESS = 0.3
"""What is left of that trust after each card that a sensible player would have played sooner."""
NAMING_MARGIN = 0.08
REPLY_MARGIN = 0.002
"""By how much merit a card must beat the one played, to make its holding doubtful."""


@dataclass
class HandInference:
    """What one player's moves in this deal show."""

    impossible: Cards = 0
    """Holding any of these would have made one of their moves illegal."""
    doubtful: Cards = 0
    """Any of these would have been a clearly better play."""
    trust: float = TRUST


def plays_of_the_deal(events: Sequence[Event]) -> list[Played]:
    opening = max(n for n, event in enumerate(events) if isinstance(event, Dealt))
    return [event for event in events[opening:] if isinstance(event, Played)]


def read(view: View, judgement: Judgement) -> list[HandInference]:
    """By seat."""
    plays = plays_of_the_deal(view.events)
    readings, unplayed = [HandInference() for _ in range(view.seats)], ALL
    for number, play in enumerate(plays):
        tricks, place = divmod(number, view.seats)
        if play.seat != view.seat:
            trick = Trick(view.rules, plays[number - place : number])
            _learn(readings[play.seat], judgement, trick, play, HAND_SIZE - tricks, unplayed)
        unplayed ^= 1 << CARD[play.card]
    return readings


def _learn(
    reading: HandInference,
    judgement: Judgement,
    trick: Trick,
    play: Played,
    size: int,
    unplayed: Cards,
) -> None:
    played = 1 << CARD[play.card]
    if reading.doubtful & played:
        reading.trust *= FORGIVENESS
    alternatives = 0
    for card in each(unplayed ^ played):
        playable = trick.playable(played | 1 << card)
        if playable & played:
            alternatives |= playable ^ played
        else:
            reading.impossible |= 1 << card
    made = judgement.moves(trick, played, size, unplayed)
    bar = next(merit for merit, _, line in made if line == play.line)
    bar += REPLY_MARGIN if trick.naming else NAMING_MARGIN
    if max(merit for merit, _, _ in made) > bar:
        reading.trust *= FORGIVENESS
        return
    for merit, card, _ in judgement.moves(trick, alternatives, size, unplayed):
        if merit > bar:
            reading.doubtful |= 1 << card


def worlds(view: View, judgement: Judgement, rng: Random) -> Iterator[State]:
    template, hidden = imagine(view, rng), unseen(view)
    readings = read(view, judgement)
    others = [seat for seat in range(view.seats) if seat != view.seat]
    while True:
        pools = {}
        for seat in others:
            reading = readings[seat]
            possible = hidden & ~reading.impossible
            likely = possible & ~reading.doubtful if rng.random() < reading.trust else possible
            pools[seat] = likely if likely.bit_count() >= view.hand_sizes[seat] else possible
        world = template.copy()
        _deal(world, hidden, pools, rng)
        yield world


def _deal(world: State, hidden: Cards, pools: dict[int, Cards], rng: Random) -> None:
    """Deal the hidden cards again, each hand from its pool, the narrowest pool first."""
    dealt: list[int] = []
    world.stock = hidden
    for seat in sorted(pools, key=lambda seat: pools[seat].bit_count()):
        size, fitting = world.hands[seat].bit_count(), each(pools[seat] & world.stock)
        hand = sum([1 << card for card in rng.sample(fitting, min(size, len(fitting)))])
        world.stock ^= hand
        for _ in range(size - len(fitting)):
            hand |= _borrow(world, pools[seat], {other: pools[other] for other in dealt}, rng)
        world.hands[seat] = hand
        dealt.append(seat)


def _borrow(world: State, pool: Cards, lenders: dict[int, Cards], rng: Random) -> Cards:
    """A card of the pool, from a hand that can take another instead; failing that, any card."""
    for seat, their_pool in lenders.items():
        if (wanted := world.hands[seat] & pool) and (spare := world.stock & their_pool):
            given, taken = 1 << rng.choice(each(wanted)), 1 << rng.choice(each(spare))
            world.hands[seat] ^= given | taken
            world.stock ^= taken
            return given
    card = 1 << rng.choice(each(world.stock))
    world.stock ^= card
    return card
