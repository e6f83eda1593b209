"""The stores take over from SQLite's triggers, and erasures are noted before they begin.

PostgreSQL databases begin after this step.
"""

from alembic import op
from sqlalchemy import Boolean

from data.schema import Whole, key, required

_TRIGGERS = ("game_finished", "game_voided", "game_erased", "player_erased", "daily_table_opened")


def upgrade() -> None:
    for trigger in _TRIGGERS:
        op.execute(f"DROP TRIGGER {trigger}")
    op.create_table(
        "erasures",
        key("guild_id", Whole),
        key("user_id", Whole),
        required("alias", Whole),
        sqlite_with_rowid=False,
    )
    op.add_column("preferences", required("card_by_card", Boolean, default="false"))
    op.add_column("servers", required("threads", Boolean, default="false"))
