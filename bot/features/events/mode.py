"""A table in an event's round: reserved seats, no host, and a game that always reaches its end."""

from bot.tables.modes import Mode, Sequel
from bot.tables.table import Table
from bot.ui.custom_ids import custom_id


def _sequel(table: Table) -> Sequel:
    assert table.setup.slot is not None
    return "button-event", custom_id("event", table.setup.slot.event_id, table.id)


MODE = Mode(
    "event",
    keeps_seats=True,
    has_public_message=True,
    always_timed=True,
    expects_no_shows=True,
    counts=True,
    sequel=_sequel,
)
