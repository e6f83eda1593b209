"""What a lobby or an ended table says of the standings. It only reads them."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.features.standings.screens import stakes
from bot.features.standings.tally import tally
from bot.features.standings.updater import StandingsUpdater
from bot.i18n import Translator
from bot.tables.table import Table
from data.db.connection import StoreError
from data.history import HistoryStore
from data.standings import StandingStore

log = logging.getLogger(__name__)


@dataclass
class Footnotes:
    _updater: StandingsUpdater
    _standings: StandingStore
    _history: HistoryStore
    _counted: Callable[[int], Awaitable[None]]
    """Waits until an ended table is in the standings."""

    async def of(self, table: Table, t: Translator) -> str:
        try:
            if table.is_open:
                notes = [await self._tally(table, t), stakes.lobby_stakes(table, t)]
            else:
                notes = [await self._changes(table, t), await self._tally(table, t)]
        except StoreError as error:
            log.warning("Table %d is shown without its standings: %s", table.id, error)
            return ""
        except Exception:
            log.exception("Table %d is shown without its standings", table.id)
            return ""
        return "\n".join(filter(None, notes))

    async def _changes(self, table: Table, t: Translator) -> str:
        if not table.dealt:
            return ""
        await self._counted(table.id)
        cache_status = await self._updater.shown(table.scope_id, table.setup.game)
        if cache_status is None:
            return ""
        changes = await self._standings.changes(cache_status.cache.id, table.id)
        if not changes and cache_status.is_recomputing:
            return f"-# {t('standings-recomputing')}"
        return stakes.changes_text(table, changes, t)

    async def _tally(self, table: Table, t: Translator) -> str:
        if table.series is None:
            return ""
        games = await self._history.series(table.series, table.id)
        return stakes.tally_text(table, tally(games), t) if games else ""
