"""Preferences for slow games: pings by DM, an only card played for one, and being away."""

from alembic import op
from sqlalchemy import Boolean, Double

from data.schema import optional, required


def upgrade() -> None:
    for name in ("dms", "only_card"):
        op.add_column("preferences", required(name, Boolean, default="false"))
    for name in ("away_ends_at", "allowance_full_at", "back_at", "changed_at"):
        op.add_column("preferences", optional(name, Double))
