"""Playing: the private hand and all of its buttons."""

from collections.abc import Mapping
from dataclasses import replace

from bot.discord.floods import Floods
from bot.discord.reply import Reply
from bot.features.slow import inbox
from bot.features.slow.feature import SlowFeature
from bot.i18n.refusal import Refusal
from bot.tables import seating
from bot.tables.access import Handler
from bot.tables.cpu import Cpu
from bot.tables.messages.table_messages import TableMessages
from bot.tables.runner import GameRunner
from bot.tables.service import TableService
from bot.tables.table import Phase, Presence, Table
from bot.tables.views.hand import HandState, hint_note
from bot.tables.views.public import about_screen
from cogs.base import Cog, Command, Declarations, TableButtons


class Hands(Cog):
    tables: TableService
    messages: TableMessages
    cpu: Cpu
    floods: Floods
    slow: SlowFeature
    elsewhere: Mapping[str, Handler]
    """By kind of table: what *My hand* does for someone who does not play at it."""

    def declare(self) -> Declarations:
        yield Command("hand", self.find)
        yield TableButtons(
            hand=self.fresh,
            refresh=self.refresh,
            move=self.move,
            pick=self.pick,
            hint=self.hint,
            about=self.about,
            resume=self.resume,
            sit=self.sit,
            back=self.back,
            leave=self.ask_to_leave,
            quit=self.quit,
            end=self.vote_to_end,
        )

    async def find(self, reply: Reply) -> None:
        entries = await self.slow.entries(reply)
        if meant := inbox.meant(entries, None if reply.in_dm else reply.channel_id):
            await self.fresh(reply, await self.tables.own_table(reply.person.id, meant.table.id))
        else:
            await reply.private(await self.slow.screen(reply, entries))

    async def fresh(self, reply: Reply, table: Table) -> None:
        elsewhere = self.elsewhere.get(table.setup.kind)
        if elsewhere and table.player(reply.person.id) is None:
            await elsewhere(reply, table)
        else:
            await self.messages.open_hand(reply, table)

    async def refresh(self, reply: Reply, table: Table) -> None:
        pick = self.messages.hand(table, reply.person.id).hand_state.pick
        await self.messages.redraw_hand(reply, table, HandState(pick=pick))

    async def move(self, reply: Reply, table: Table, number: str, move: str) -> None:
        waiting = inbox.waiting(await self.slow.entries(reply)) if table.is_slow else []
        has_next = any(each.table.id != table.id for each in waiting)
        async with self.messages.explaining(reply, table):
            await self.tables.play(table.id, reply.person.id, int(number), move)
            self.floods.moved(reply.person.id)
            await self.messages.redraw_hand(reply, table, HandState(has_next=has_next))

    async def pick(self, reply: Reply, table: Table, number: str, pick: str) -> None:
        async with self.messages.explaining(reply, table):
            GameRunner.check_hand(table, reply.person.id, int(number))
            hand = self.messages.hand(table, reply.person.id)
            await self.messages.redraw_hand(reply, table, replace(hand.hand_state, pick=pick))

    async def hint(self, reply: Reply, table: Table, number: str) -> None:
        if not table.setup.hints:
            raise Refusal("refused-no-hints")
        hand = self.messages.hand(table, reply.person.id)
        async with self.messages.explaining(reply, table):
            seat = GameRunner.check_hand(table, reply.person.id, int(number)).seat
            advice = await self.cpu.advise(table, seat)
            # The clock may have run out while we thought.
            GameRunner.check_hand(hand.table, reply.person.id, int(number))
            note = hint_note(table, seat, advice, reply.t)
            hinted = replace(hand.hand_state, note=note, is_correction=False)
            await self.messages.redraw_hand(reply, table, hinted)

    async def about(self, reply: Reply, table: Table) -> None:
        await reply.private(about_screen(table, reply.t))

    async def resume(self, reply: Reply, table: Table) -> None:
        """Any press wakes a dormant table, so this one has only to say if it is awake already."""
        pressed = reply.interaction.message
        if pressed and self.messages.is_elsewhere(table, pressed.id):
            await reply.say("dormant-elsewhere")

    async def sit(self, reply: Reply, table: Table) -> None:
        await self.tables.join(table.id, reply.person, late=True)
        await self.messages.redraw_hand(reply, table, HandState())

    async def back(self, reply: Reply, table: Table) -> None:
        player = table.require_player(reply.person.id)
        if table.is_slow and player.presence is Presence.AWAY:
            await self.slow.come_back(reply.person.id)
        await self.sit(reply, table)

    async def ask_to_leave(self, reply: Reply, table: Table) -> None:
        await self.messages.redraw_hand(reply, table, HandState(leaving=True))

    async def quit(self, reply: Reply, table: Table) -> None:
        await self.tables.leave(table.id, reply.person.id, Phase.PLAYING)
        await self.messages.redraw_hand(reply, table, HandState())

    async def vote_to_end(self, reply: Reply, table: Table, wants_end: str) -> None:
        await self.tables.change(table.id, seating.vote_to_end, reply.person.id, wants_end == "1")
        await self.messages.redraw_hand(reply, table, HandState())
