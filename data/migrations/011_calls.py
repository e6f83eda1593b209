"""Who has asked to be called when a table opens."""

from alembic import op
from sqlalchemy import Double, Text

from data.schema import Whole, key, optional, required


def upgrade() -> None:
    op.create_table(
        "calls",
        key("guild_id", Whole),
        key("user_id", Whole),
        required("games", Text),
        required("lapses_at", Double),
        optional("called_at", Double),
        optional("table_id", Whole),
        sqlite_with_rowid=False,
    )
