"""What tells who may see a table or an event, and who may call a rematch."""

from alembic import op
from sqlalchemy import Boolean, Double

from data.schema import Whole, key, part_of, required


def upgrade() -> None:
    op.add_column("events", required("created_at", Double, default="0"))
    op.create_table(
        "threads",
        key("guild_id", Whole),
        key("thread_id", Whole),
        required("parent_id", Whole),
        required("is_private", Boolean),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "early_end_players",
        key("game_id", Whole, part_of("games.id")),
        key("user_id", Whole),
        required("guild_id", Whole),
        required("stayed", Boolean),
        sqlite_with_rowid=False,
    )
    op.create_index("early_end_players_by_player", "early_end_players", ["user_id"])
