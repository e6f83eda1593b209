"""What a table needs to play on from one of a past game's decisions."""

import msgspec

from bot.features.coach.mode import MODE
from bot.i18n.refusal import Refusal
from bot.tables import positions
from bot.tables.runner import StartingPosition
from bot.tables.table import Setup
from data.archive import PastGame
from engine.record import Record


def from_decision(
    game: PastGame, record: Record, number: int, user_id: int, language: str
) -> tuple[Setup, StartingPosition]:
    """The same cards, with hints on, and the game's CPU level in every other seat."""
    player = game.participant(user_id)
    if player is None or number not in player.own_moves:
        raise Refusal("review-stranger", game=game.game)
    past = msgspec.json.decode(game.setup, type=Setup).resolved()
    setup = Setup(
        past.game,
        past.seats,
        past.options,
        language,
        past.level,
        hints=True,
        kind=MODE.kind,
        taken_from=(game.id, number),
    )
    return setup, StartingPosition(positions.after(record, number), [player.seat])
