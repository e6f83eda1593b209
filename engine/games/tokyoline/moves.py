"""Moves as records write them: `play ueno JY` names a line, and `play ueno` does not."""

from engine.game import IllegalMove, Move
from engine.games.tokyoline.cards import CARD, DECK, LINES, Card


def spell(station: str, line: str | None = None) -> Move:
    return f"play {station} {line}" if line else f"play {station}"


_MEANINGS = {
    spell(station, line): (CARD[station], line) for station in DECK for line in (None, *LINES)
}


def parse(move: Move) -> tuple[Card, str | None]:
    if move not in _MEANINGS:
        raise IllegalMove("unknown_move")
    return _MEANINGS[move]
