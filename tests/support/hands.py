"""What a player reads and can press in a prepared position, at a real table."""

from typing import NamedTuple

from bot.tables.runner import StartingPosition
from bot.tables.table import Phase, Setup
from bot.tables.views import seat_names
from bot.testing.hands import choices, dealt, hand
from bot.ui.screen import Screen, Style


class Offer(NamedTuple):
    label: str
    emoji: str | None
    style: Style
    move: str | None
    pick: str | None


def table_at(game, state, names):
    """A practice table that begins at this state, with one of these people in each seat."""
    seats, options = len(names), game.check(len(names), {})
    setup = Setup(game.name, seats, options, "en", kind="practice", taken_from=(1, 0))
    table = dealt(setup, names, "wording", StartingPosition(state, range(seats)))
    if state.outcome():
        table.phase = Phase.FINISHED
    return table


def hand_text(table, seat, t, pick=""):
    """Without the table's title and clock."""
    blocks = hand(table, seat, t, pick).blocks
    text = "\n".join(block for block in blocks if block and isinstance(block, str))
    text = text.removeprefix(f"-# {seat_names.title(table, t)}\n").partition("\n-# ⏱")[0]
    return text.replace("\u00a0", " ").replace("\u2060", "")


def hand_rows(table, seat, t, pick=""):
    """The game's own rows of buttons, without the table's controls."""
    rows = (choices(Screen([block])) for block in hand(table, seat, t, pick).blocks)
    return [offers for row in rows if (offers := [_offer(*each) for each in row])]


def _offer(button, action, value):
    value = value if button.enabled else None
    move, pick = (value, None) if action == "move" else (None, value)
    return Offer(button.label, button.emoji, button.style, move, pick)
