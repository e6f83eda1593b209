"""A daily deal's par, and the morning post."""

from alembic import op
from sqlalchemy import Column, Double, Text

from data.schema import Whole, key, required


def upgrade() -> None:
    op.add_column("daily_deals", Column("par", Text))
    op.create_table(
        "morning_posts",
        key("guild_id", Whole),
        required("channel_id", Whole),
        required("language", Text),
        required("day", Text),
        Column("tried_at", Double),
    )
