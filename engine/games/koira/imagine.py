"""Dealing a whole game that fits a view."""

from collections.abc import Iterator
from random import Random

from engine.games.koira.cards import ALL, NUMBER, numbers, pack
from engine.games.koira.position import GameLog, ShuffledCards
from engine.games.koira.state import KoiraState
from engine.games.koira.view import KoiraView


def imagine(view: KoiraView, rng: Random) -> KoiraState:
    return next(worlds(view, rng))


def worlds(view: KoiraView, rng: Random) -> Iterator[KoiraState]:
    known = _known(view)
    placed = sum(known.hands) | sum(known.piles) | sum(cards for _, cards in known.table)
    placed |= known.hidden()
    if view.phase == 2:
        known.gone = ALL & ~placed
    elif known.trump_card is not None:
        placed |= 1 << known.trump_card
    unseen = list(numbers(ALL & ~placed))
    while True:
        world = known.copy()
        for group in world.shuffled:
            _deal_lot(world, group, view.seat, rng)
        if view.phase == 1:
            world.stock = rng.sample(unseen, len(unseen))
            for seat, size in enumerate(view.hand_sizes):
                if seat != view.seat:
                    world.hands[seat] = sum(1 << world.stock.pop() for _ in range(size))
        yield world


def _deal_lot(world: KoiraState, group: ShuffledCards, viewer: int | None, rng: Random) -> None:
    cards, holders = group.cards, list(group.holders)
    # A pile lies face down, so its owner learns their share only when it becomes their hand.
    if world.phase == 2 and viewer is not None:
        cards &= ~world.hands[viewer]
        holders = [seat for seat in holders if seat != viewer]
    rng.shuffle(holders)
    places = world.piles if world.phase == 1 else world.hands
    for seat, card in zip(holders, numbers(cards), strict=True):
        places[seat] |= 1 << card


def _known(view: KoiraView) -> KoiraState:
    """The game with only the cards that the viewer can place."""
    remembered, empty = [pack(cards) for cards in view.known], [0] * len(view.known)
    hands, piles = (empty, remembered) if view.phase == 1 else (remembered, empty)
    if view.seat is not None:
        hands[view.seat] = pack(view.hand)
    return KoiraState(
        rules=view.rules,
        hands=hands,
        piles=piles,
        stock=[],
        log=GameLog(list(view.takes), view.events, view.history),
        phase=view.phase,
        turn=view.to_act[0] if view.to_act else 0,
        table=[(play.seat, pack(play.cards)) for play in view.table],
        trump_card=NUMBER[view.trump_card] if view.trump_card else None,
        trump_owner=view.trump_owner,
        shuffled=tuple(ShuffledCards(pack(group.cards), group.holders) for group in view.shuffled),
        contenders=view.contenders,
        round_start=view.round_start,
        last_winner=view.last_winner,
        size=view.size,
        dry_tricks=view.dry_tricks,
        someone_went_out=view.someone_went_out,
        out=view.out,
        losers=view.losers,
    )
