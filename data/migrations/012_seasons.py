"""An event's schedule, house rules, notices, check-ins and winners."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Text

from data.schema import Whole, required


def upgrade() -> None:
    for column in (
        required("scoring", Whole, default="1"),
        required("description", Text, default="''"),
        required("rules", Text, default="'{}'"),
        required("repeat_days", Whole, default="0"),
        required("time_zone", Text, default="'UTC'"),
        Column("rounds", Whole),
        required("has_final", Boolean, default="false"),
        Column("role_id", Whole),
        Column("next_at", Double),
        Column("called_at", Double),
        Column("notice", Text),
        required("notices", Whole, default="0"),
        required("changes", Text, default="'[]'"),
    ):
        op.add_column("events", column)
    op.add_column("event_entrants", required("is_checked_in", Boolean, default="true"))
    op.add_column("event_entrants", Column("has_won", Boolean))
