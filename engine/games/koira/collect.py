"""Phase 1: collecting cards. Moves that reach here are legal."""

from itertools import cycle, islice

from engine.dealer import Dealer
from engine.games.koira import events, shed
from engine.games.koira.cards import DECK, NUMBER, Cards, names, pack, rank_of
from engine.games.koira.moves import can_flip
from engine.games.koira.position import HAND_SIZE, Position, ShuffledCards


def play(game: Position, card: Cards, dealer: Dealer) -> None:
    game.hands[game.turn] ^= card
    if game.log:
        game.log.add(events.Played(game.turn, names(card)))
    _lay(game, card, dealer)


def flip(game: Position, dealer: Dealer) -> None:
    card = game.stock.pop()
    if game.log:
        game.log.add(events.Flipped(game.turn, DECK[card]))
    _lay(game, 1 << card, dealer)


def begin_trick(game: Position, leader: int) -> None:
    holders = game.clockwise(leader)
    if not all(game.hands):
        holders = tuple([seat for seat in holders if game.hands[seat]])
    game.table, game.round_start = [], 0
    if len(holders) > 1:
        game.contenders, game.turn = holders, holders[0]
        return
    for seat in holders:
        if game.log:
            game.log.add(events.PutDown(seat, game.hands[seat].bit_count()))
        game.piles[seat] |= game.hands[seat]
        game.last_winner = seat
    game.contenders = ()
    shed.begin(game)


def _lay(game: Position, card: Cards, dealer: Dealer) -> None:
    game.table.append((game.turn, card))
    if not _call_on(game, game.contenders[game.contenders.index(game.turn) + 1 :]):
        _compare(game, dealer)


def _call_on(game: Position, seats: tuple[int, ...]) -> bool:
    """Give the turn to the first of these seats that can play or flip, if any can."""
    for seat in seats:
        if game.hands[seat] or can_flip(len(game.stock)):
            game.turn = seat
            return True
        if game.log:
            game.log.add(events.LeftTie(seat))
    return False


def highest(plays: list[tuple[int, Cards]]) -> tuple[int, ...]:
    """The seats that played the highest rank, in order of play."""
    best, seats = -1, []
    for seat, card in plays:
        rank = rank_of(card)
        if rank > best:
            best, seats = rank, [seat]
        elif rank == best:
            seats.append(seat)
    return tuple(seats)


def _compare(game: Position, dealer: Dealer) -> None:
    best = highest(game.table[game.round_start :])
    leader = game.table[0][0]
    if len(best) == 1:
        leader = best[0]
        _win(game, leader)
    elif game.rules.split_ties:
        _split(game, best)
    elif can_flip(len(game.stock)) or any(game.hands[seat] for seat in best):
        _play_off(game, best)
        return
    else:
        _shuffle(game, best, dealer)
    _draw(game, leader)
    begin_trick(game, leader)


def _win(game: Position, winner: int) -> None:
    for _, card in game.table:
        game.piles[winner] |= card
    game.last_winner = winner
    if game.log:
        game.log.add(events.Won(winner, _trick(game)))


def _play_off(game: Position, tied: tuple[int, ...]) -> None:
    game.contenders, game.round_start = tied, len(game.table)
    if game.log:
        game.log.add(events.Tied(tied))
    _call_on(game, tied)


def _split(game: Position, tied: tuple[int, ...]) -> None:
    shares = [0] * len(game.hands)
    others = sorted((card for seat, card in game.table if seat not in tied), key=rank_of)
    for seat, card in game.table:
        if seat in tied:
            shares[seat] |= card
    if others:
        shares[game.table[-1][0]] |= others[0]
    for seat, card in zip(cycle(tied), others[1:]):
        shares[seat] |= card
    game.piles = [pile | share for pile, share in zip(game.piles, shares, strict=True)]
    if game.log:
        game.log.add(events.Split(tied, tuple(map(names, shares))))


def _shuffle(game: Position, tied: tuple[int, ...], dealer: Dealer) -> None:
    trick = _trick(game)
    holders = tuple(islice(cycle(tied), len(trick)))
    for seat, card in zip(holders, dealer.shuffle(f"tie/{len(game.shuffled)}", trick), strict=True):
        game.piles[seat] |= 1 << NUMBER[card]
    game.shuffled += (ShuffledCards(pack(trick), holders),)
    if game.log:
        game.log.add(events.Shuffled(tied, trick))


def _draw(game: Position, first: int) -> None:
    hands, stock = game.hands, game.stock
    for seat in game.clockwise(first):
        while stock and hands[seat].bit_count() < HAND_SIZE:
            card = stock.pop()
            if stock:
                hands[seat] |= 1 << card
            else:
                game.trump_card, game.trump_owner = card, seat
                if game.log:
                    game.log.add(events.TrumpShown(seat, DECK[card]))


def _trick(game: Position) -> tuple[str, ...]:
    return tuple(DECK[card.bit_length() - 1] for _, card in game.table)
