"""The preference for cards as words."""

from alembic import op
from sqlalchemy import Boolean

from data.schema import required


def upgrade() -> None:
    op.add_column("preferences", required("card_words", Boolean, default="false"))
