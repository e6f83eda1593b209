"""Says on a game's public message that its result is void, or counts again."""

import asyncio
import logging
from contextlib import suppress

import discord
import msgspec

from bot.discord.delivery import DeliveryContext
from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.discord.layout import Layout
from bot.discord.reply import REQUEST_TIMEOUT
from bot.discord.writer import Retried
from bot.features.standings.footnotes import Footnotes
from bot.features.standings.screens.voiding import result_screen
from bot.features.standings.updater import StandingsUpdater
from bot.i18n import Translator, translator
from bot.i18n.refusal import Refusal
from bot.tables.table import Phase, Player, Setup, Table
from bot.ui.screen import Screen
from data.archive import PastGame
from data.db.connection import StoreError
from data.history import HistoryStore
from data.voiding import Posted, VoidStore

log = logging.getLogger(__name__)


class VoidMarks:
    def __init__(
        self,
        delivery: DeliveryContext,
        voids: VoidStore,
        history: HistoryStore,
        footnotes: Footnotes,
        updater: StandingsUpdater,
    ) -> None:
        self._delivery, self._footnotes = delivery, footnotes
        self._voids, self._history, self._updater = voids, history, updater
        self._turn = asyncio.Lock()
        self._pending: list[tuple[int, int]] = []
        self.retries = Retried("A voided game", delivery.clock, self._retry)

    async def footnote(self, table: Table, t: Translator) -> str:
        """For a result that its table draws only after the void."""
        with suppress(StoreError):
            if not table.is_open and await self._voids.is_void(table.id):
                return t("history-void-note")
        return ""

    async def game(self, scope_id: int, game_id: int) -> PastGame:
        """Refuses one that has no result to void."""
        game = await self._history.game(scope_id, game_id)
        if game is None or not game.starters:
            raise Refusal("void-no-result", id=str(game_id))
        return game

    async def follow(self, scope_id: int, game: PastGame) -> bool:
        """It has been made void, or restored. False if its message will stay as it was."""
        await self._updater.tidy()
        if not game.is_void:
            # Its message shows its rating changes again.
            await self._updater.settled()
        try:
            return await self._redraw(scope_id, game.id)
        except FAILURES:
            self._pending.append((scope_id, game.id))
            self.retries.request_write()
            return True

    async def _retry(self) -> None:
        while self._pending:
            await self._redraw(*self._pending[0])
            del self._pending[0]

    async def _redraw(self, scope_id: int, game_id: int) -> bool:
        async with self._turn:
            game = await self._history.game(scope_id, game_id)
            if game is None or game.day:
                return True
            posted = await self._voids.message_of(game_id)
            if posted is None:
                return False
            try:
                await self._edit(scope_id, posted, await self._screen(scope_id, game, posted))
            except FAILURES as error:
                if fault_of(error) is Fault.PASSING:
                    raise
                log.info("Table %d's message was not redrawn: %s", game_id, describe(error))
                return isinstance(error, discord.NotFound)
            return True

    async def _screen(self, scope_id: int, game: PastGame, posted: Posted) -> Screen:
        """Its table's row is gone, so what a title, buttons and footnotes need is made again."""
        setup = msgspec.json.decode(game.setup, type=Setup)
        t = translator(setup.language)
        players = [Player(each.user_id, each.name or t("history-former")) for each in game.people]
        table = Table(game.id, scope_id, posted.channel_id, setup, "", 0, players, dealt=1)
        table.phase = Phase.FINISHED if game.is_complete else Phase.CLOSED
        table.series = posted.series if posted.series != game.id else None
        footnote = "" if game.is_void else await self._footnotes.of(table, t)
        record = await self._history.record(game, self._delivery.clock.now())
        return result_screen(table, game, record, footnote, t)

    async def _edit(self, scope_id: int, posted: Posted, screen: Screen) -> None:
        channel = self._delivery.client.get_partial_messageable(
            posted.channel_id, guild_id=scope_id
        )
        await self._delivery.channel_limiter.enter()
        async with asyncio.timeout(REQUEST_TIMEOUT):
            await channel.get_partial_message(posted.message_id).edit(
                view=Layout(screen), attachments=[], allowed_mentions=discord.AllowedMentions.none()
            )
