"""What the rest of the bot asks of every feature. Each overrides only what it needs."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import NamedTuple

from bot.i18n import Translator
from bot.tables.table import Table
from bot.tables.views.ping import Ping
from data.erasure import Erasure


class Job(NamedTuple):
    """Work that is repeated. It sees only to this process's own scopes."""

    name: str
    seconds: float
    run: Callable[[], Awaitable[object]]
    needs_servers: bool = False
    """It begins only once every shard has listed its servers."""


class Feature:
    jobs: Sequence[Job] = ()

    async def table_ended(self, table: Table) -> None:
        """After a failure or a kill it is told again."""

    async def footnote(self, table: Table, t: Translator) -> str:
        """Further lines for a lobby or an ended table."""
        return ""

    def called_at(self, table: Table) -> float:
        """When it pinged a table's players. It lies ahead while that is to come."""
        return 0

    async def call(self, table: Table) -> Ping | None:
        """A ping for people who are not at an open lobby. After a failure it is asked again."""
        return None

    async def erase(self, erasure: Erasure) -> None:
        """Forget a person. It must be safe to repeat."""

    async def channels_deleted(self, scope_id: int, channel_ids: Collection[int]) -> None:
        """Their tables have been closed."""

    async def stop(self) -> None:
        """Change no more tables, which are about to stop."""

    async def close(self) -> None:
        """The tables have stopped."""
