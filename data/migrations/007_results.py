"""Where a past game's message is, and when an organiser sat an entrant out."""

from alembic import op
from sqlalchemy import Column, Double

from data.schema import Whole


def upgrade() -> None:
    op.add_column("games", Column("channel_id", Whole))
    op.add_column("games", Column("message_id", Whole))
    op.add_column("event_entrants", Column("sat_out_at", Double))
