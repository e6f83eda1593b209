"""Game nights and leagues."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Text

from data.schema import Whole, key, part_of, required, serial


def upgrade() -> None:
    op.create_table(
        "events",
        serial("id"),
        *(required(name, Whole) for name in ("guild_id", "channel_id", "user_id")),
        *(required(name, Text) for name in ("name", "game", "language", "pace")),
        Column("best", Whole),
        Column("starts_at", Double),
        required("seed", Text),
        required("since", Double),
        Column("wake_at", Double),
        required("is_open", Boolean),
        required("has_begun", Boolean),
        required("round", Whole),
        required("version", Whole),
        required("shown", Whole, default="0"),
        Column("message_id", Whole),
        Column("placement", Text),
        sqlite_autoincrement=True,
    )
    op.create_index("events_by_guild", "events", ["guild_id"])
    op.create_table(
        "event_entrants",
        key("event_id", Whole, part_of("events.id")),
        key("number", Whole),
        required("guild_id", Whole),
        required("user_id", Whole),
        required("name", Text),
        required("is_in", Boolean),
        required("joined_in", Whole),
        Column("wish", Text),
        sqlite_with_rowid=False,
    )
    op.create_index("event_entrants_by_player", "event_entrants", ["user_id"])
    op.create_table(
        "event_tables",
        key("event_id", Whole, part_of("events.id")),
        key("round", Whole),
        key("number", Whole),
        required("is_final", Boolean),
        required("entrants", Text),
        Column("table_id", Whole),
        sqlite_with_rowid=False,
    )
    op.create_index("event_tables_by_table", "event_tables", ["table_id"])
