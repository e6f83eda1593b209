"""The one guarded way in for commands and presses. A press is routed by its id alone."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from inspect import Parameter, Signature
from itertools import count
from math import inf
from typing import Any

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.app.registration import IN_SERVERS, localised
from bot.discord.card_words import CardWords
from bot.discord.emoji import ApplicationEmoji
from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.discord.floods import Floods, Verdict
from bot.discord.layout import pressed_custom_id
from bot.discord.modal import submitted_custom_id
from bot.discord.reply import Reply, person_of
from bot.features.privacy.renaming import Renamer
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import MINUTE, Clock
from bot.tables.access import Access, Handler, refuse, require_moderator, require_server
from bot.tables.messages.table_messages import TableMessages
from bot.ui import custom_ids
from cogs.base import Buttons, Cog, Command, GameButtons, Param, TableButtons
from data.db.connection import StoreError
from data.db.shards import Shards
from data.preferences import PreferenceStore
from engine.plugins import NotInstalled

log = logging.getLogger(__name__)

MOST_UNANSWERED = 150
"""Beyond it a press is dropped. Queueing instead would soon make every answer too late."""
MOST_PRESSES = 8
PRESS_WINDOW = 5
_CUSTOM_ID = {
    discord.InteractionType.component: pressed_custom_id,
    discord.InteractionType.modal_submit: submitted_custom_id,
}


class Router(Cog):
    access: Access
    messages: TableMessages
    preferences: PreferenceStore
    renamer: Renamer
    floods: Floods
    unanswered: set[int]
    emoji: ApplicationEmoji
    shards: Shards
    clock: Clock

    def __post_init__(self) -> None:
        self.buttons: dict[str, Handler] = {}
        self._streaks = TTLCache[int, tuple[str, Iterator[int]]](inf, PRESS_WINDOW, self.clock.now)
        self._warned_at = 0.0

    def route(self, buttons: Buttons) -> None:
        access = self.access
        check = {TableButtons: access.at_table, GameButtons: access.at_game}.get(type(buttons))
        for action, handler in buttons.items():
            assert action not in self.buttons
            self.buttons[action] = partial(check, handler) if check else handler

    def slash_command(self, command: Command) -> app_commands.Command[Any, ..., None]:
        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            given = {key: value for key, value in options.items() if value is not None}
            await self._answer(interaction, partial(self._run, command, given))

        _describe(callback, command.params)
        family = "game-" if command.game else f"{command.group.name}-" if command.group else ""
        about = localised(f"command-{family}{command.name}")
        built: app_commands.Command[Any, ..., None]
        built = app_commands.Command(name=command.name, description=about, callback=callback)
        built.allowed_contexts = IN_SERVERS if command.moderators else command.contexts
        if command.moderators:
            built.default_permissions = discord.Permissions(manage_guild=True)
        return built

    async def _run(self, command: Command, options: dict[str, Any], reply: Reply) -> None:
        if command.group and command.group.allowed_contexts is IN_SERVERS:
            require_server(reply)
        if command.moderators:
            require_moderator(reply)
        for named in options.values():
            if isinstance(named, discord.Member):
                await self.renamer.notice(reply.scope_id, person_of(named))
        await command.handler(reply, *filter(None, [command.game]), **options)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CUSTOM_ID:
            return
        if len(self.unanswered) < MOST_UNANSWERED:
            await self._answer(interaction, self._press)
        elif (now := self.clock.now()) > self._warned_at + MINUTE:
            self._warned_at = now
            log.warning("Presses come faster than they can be answered, so some are dropped")

    async def _press(self, reply: Reply) -> None:
        custom_id = _CUSTOM_ID[reply.interaction.type](reply.interaction)
        if self._count(reply.person.id, custom_id) > MOST_PRESSES:
            raise Refusal("refused-hammering")
        action, arguments = custom_ids.split(custom_id)
        if action not in self.buttons:
            raise Refusal("refused-unknown-button")
        await self.buttons[action](reply, *arguments)

    def _count(self, user_id: int, custom_id: str) -> int:
        """How often in a row this person has just pressed this button."""
        streak = self._streaks.get(user_id)
        if streak is None or streak[0] != custom_id:
            streak = self._streaks[user_id] = (custom_id, count(1))
        return next(streak[1])

    async def _answer(self, interaction: discord.Interaction, handler: Handler) -> None:
        """Whatever goes wrong, the player hears something, unless they are flooding us."""
        verdict = self.floods.judge(interaction.user.id)
        if verdict is Verdict.DROP or interaction.client.is_closed():
            return
        if verdict is Verdict.WARN:
            handler = _refuse_flood
        reply = Reply(interaction, self.clock, self.unanswered, self.emoji)
        try:
            await self._explain_failure(reply, handler)
        except FAILURES as error:
            level = logging.ERROR if fault_of(error) is Fault.REJECTED else logging.INFO
            log.log(level, "An answer did not reach Discord: %s", describe(error))
            if fault_of(error) in (Fault.REJECTED, Fault.AUTOMOD, Fault.FORBIDDEN):
                with suppress(*FAILURES):
                    await reply.say("apology")
        finally:
            await reply.finish()
            self.messages.answered(reply)

    async def _explain_failure(self, reply: Reply, handler: Handler) -> None:
        try:
            preferences = await self.preferences.of_player(reply.person.id)
            if preferences.language:
                reply.t = translator(preferences.language)
            if preferences.card_words:
                reply.emoji = CardWords(reply.t)
            if not self.shards.has(reply.scope_id):
                # A server that has the commands without the bot may be another process's shard.
                require_server(reply)
            await self.renamer.notice(reply.scope_id, reply.person)
            await handler(reply)
        except Refusal as refusal:
            await refuse(reply, refusal)
        except NotInstalled:
            await reply.say("refused-not-installed")
        except StoreError as error:
            log.error("The database refused a press or command: %s", error)
            await reply.say("refused-not-saved")
        except FAILURES:
            raise
        except Exception:
            log.exception("A press or command failed in server %s", reply.interaction.guild_id)
            await reply.say("apology")


async def _refuse_flood(_: Reply) -> None:
    raise Refusal("refused-flooding")


def _describe(callback: Callable[..., Any], params: Sequence[Param]) -> None:
    """discord.py reads a command's options from its signature, so give it one."""
    first = Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)
    rest = [
        Parameter(
            param.name,
            Parameter.KEYWORD_ONLY,
            default=Parameter.empty if param.required else None,
            annotation=param.kind,
        )
        for param in params
    ]
    vars(callback)["__signature__"] = Signature([first, *rest])
    for param in params:
        app_commands.describe(**{param.name: localised(param.about, **param.arguments)})(callback)
        if param.autocomplete:
            app_commands.autocomplete(**{param.name: param.autocomplete})(callback)
        if param.choices:
            choices = [
                app_commands.Choice(name=localised(key), value=value)
                for value, key in param.choices.items()
            ]
            app_commands.choices(**{param.name: choices})(callback)
