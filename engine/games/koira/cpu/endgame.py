"""Exact play once two players are left, when each can work out the other's hand."""

from functools import lru_cache

from msgspec import msgpack

from engine.games.koira import shed
from engine.games.koira.cards import Cards, beaters
from engine.games.koira.position import Position

MOST_CARDS = 16
MOST_POSITIONS = 1500
MOST_MOVES = 100
"""Under `take_one` a line of play can go round in circles until the stall rule ends it."""


class _TooBig(Exception):
    pass


def loser(game: Position) -> int | None:
    """Who loses if both play perfectly; None if more are in, or it is too much to work out."""
    if game.phase == 1 or len(game.hands) - len(game.out) != 2:
        return None
    if sum(game.hands).bit_count() > MOST_CARDS:
        return None
    return _solve(msgpack.encode(game))


# A search asks about the same few positions once for every sample.
@lru_cache(maxsize=64)
def _solve(saved: bytes) -> int | None:
    game = msgpack.decode(saved, type=Position)
    game.log, game.shuffled = None, ()
    try:
        return _loser(game, {}, 0)
    except _TooBig:
        return None


def _loser(game: Position, solved: dict[object, int], depth: int) -> int:
    if game.losers:
        return game.losers[0]
    key = (game.turn, game.size, game.dry_tricks, game.someone_went_out, *game.hands, *game.table)
    if key in solved:
        return solved[key]
    if len(solved) >= MOST_POSITIONS or depth >= MOST_MOVES:
        raise _TooBig
    solved[key] = game.turn
    for cards in _choices(game):
        after = game.copy()
        if cards:
            shed.play(after, cards)
        else:
            shed.take(after)
        if (result := _loser(after, solved, depth + 1)) != game.turn:
            solved[key] = result
            break
    return solved[key]


def _choices(game: Position) -> list[Cards]:
    """Every move, the likeliest to win first: plain before trump, long before short, take last."""
    hand, trumps = game.hands[game.turn], game.trumps()
    usable = hand & beaters(game.table[-1][1], trumps) if game.table else hand
    plays = sorted(
        game.rules.plays(usable), key=lambda play: (bool(play & trumps), -play.bit_count())
    )
    return [*plays, 0] if game.table else plays
