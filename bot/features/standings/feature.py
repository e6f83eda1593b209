"""The standings' parts, their job, and what they add to a table."""

from bot.features.feature import Feature, Job
from bot.features.services import Services
from bot.features.standings.footnotes import Footnotes
from bot.features.standings.pages import Pages
from bot.features.standings.replies import StandingsReplies
from bot.features.standings.updater import StandingsUpdater
from bot.features.standings.void_marks import VoidMarks
from bot.i18n import Translator
from bot.runtime.clock import MINUTE
from bot.tables.table import Table
from data.erasure import Erasure
from data.standings import StandingStore
from data.voiding import VoidStore


class StandingsFeature(Feature):
    def __init__(self, services: Services) -> None:
        database, history = services.database, services.history
        self.updater = StandingsUpdater(database, services.preferences)
        self.pages, self.voids = Pages(database, self.updater, services.clock), VoidStore(database)
        self._footnotes = Footnotes(
            self.updater, StandingStore(database), history, services.announcer.followed
        )
        self.void_marks = VoidMarks(
            services.delivery, self.voids, history, self._footnotes, self.updater
        )
        self.replies = StandingsReplies(
            self.pages, services.sharing, services.delivery.render_queue
        )
        self.jobs = (Job("Tidying the standings", 10 * MINUTE, self.updater.tidy),)

    async def table_ended(self, table: Table) -> None:
        if table.state is not None and table.mode.counts:
            await self.updater.prepare(table.scope_id, table.setup.game)

    async def footnote(self, table: Table, t: Translator) -> str:
        notes = await self.void_marks.footnote(table, t), await self._footnotes.of(table, t)
        return "\n".join(filter(None, notes))

    async def erase(self, erasure: Erasure) -> None:
        await self.updater.rebuild(erasure.scope_id)

    async def close(self) -> None:
        self.void_marks.retries.close()
        await self.updater.close()
