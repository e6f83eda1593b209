"""When each player of a past game left, timed out or sat down, for its replay."""

from alembic import op
from sqlalchemy import Text

from data.schema import optional


def upgrade() -> None:
    op.add_column("results", optional("comings", Text))
