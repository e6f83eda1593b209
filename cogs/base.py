"""What every cog shares: one guarded way in for commands and presses alike."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Yozure
from bot.app.registration import IN_SERVERS, localised
from bot.discord.card_words import CardWords
from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.discord.floods import Verdict
from bot.discord.layout import first_custom_id
from bot.discord.reply import Reply, person_of
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.tables.table import Table
from bot.tables.views.dormant import over_screen
from bot.tables.views.play import refusal_screen
from bot.ui.screen import Screen
from cogs.access import Access, require_moderator, require_server
from data import scopes
from data.db.database import StoreError
from engine.plugins import NotInstalled

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
"""Takes a `Reply`, then a command's options by name or a button's arguments as strings."""


@dataclass(frozen=True)
class Param:
    """An argument of a slash command. Its words are keys of messages."""

    name: str
    about: str
    kind: Any = str
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each value, with the key of its label."""
    arguments: Mapping[str, str | int] = field(default_factory=dict)
    """For the `about` message."""
    required: bool = False


async def answer(bot: Yozure, interaction: discord.Interaction, handler: Handler) -> None:
    """Whatever goes wrong, the player hears something, unless they are flooding us."""
    services = bot.services
    verdict = services.floods.judge(interaction.user.id)
    if verdict is Verdict.DROP or interaction.client.is_closed():
        return
    if verdict is Verdict.WARN:
        handler = _refuse_flood
    reply = Reply(interaction, services.clock, services.unanswered, services.delivery.emoji)
    try:
        await _explain_failure(bot, reply, handler)
    except FAILURES as error:
        level = logging.ERROR if fault_of(error) is Fault.REJECTED else logging.INFO
        log.log(level, "An answer did not reach Discord: %s", describe(error))
        if fault_of(error) in (Fault.REJECTED, Fault.AUTOMOD, Fault.FORBIDDEN):
            with suppress(*FAILURES):
                await reply.say("apology")
    finally:
        await reply.finish()
        services.table_messages.answered(reply)


async def _refuse(reply: Reply, refusal: Refusal) -> None:
    await reply.private(refusal_screen(refusal, reply.scope_id, reply.t))


async def _refuse_flood(_: Reply) -> None:
    raise Refusal("refused-flooding")


async def _explain_failure(bot: Yozure, reply: Reply, handler: Handler) -> None:
    try:
        preferences = await bot.services.preferences.of_player(reply.person.id)
        if preferences.language:
            reply.t = translator(preferences.language)
        if preferences.card_words:
            reply.emoji = CardWords(reply.t)
        if not bot.services.database.shards.has(reply.scope_id):
            # A server that has the commands without the bot may be another process's shard.
            require_server(reply)
        await bot.features.privacy.renamer.notice(reply.scope_id, reply.person)
        await handler(reply)
    except Refusal as refusal:
        await _refuse(reply, refusal)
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


class Cog(commands.Cog):
    """Subclasses declare their commands and buttons in `cog_load`."""

    def __init__(self, bot: Yozure) -> None:
        self.bot, self.services = bot, bot.services
        self.access, self.tables = Access(bot.services), bot.services.table_service

    @classmethod
    async def setup(cls, bot: Yozure) -> None:
        """The `setup` of a module whose cog needs to be handed no feature."""
        await bot.add_cog(cls(bot))

    async def show_hand(self, reply: Reply, table: Table, in_place: bool = False) -> None:
        await self.services.table_messages.hand(table, reply.person.id).answer(reply, in_place)

    def on_press(self, **handlers: Handler) -> None:
        """Handle the buttons whose ids begin with these actions."""
        assert not handlers.keys() & self.bot.buttons.keys()
        self.bot.buttons.update(handlers)

    def command(
        self,
        name: str,
        handler: Handler,
        *params: Param,
        game: str | None = None,
        contexts: app_commands.AppCommandContext | None = None,
        moderators: bool = False,
        group: app_commands.Group | None = None,
    ) -> None:
        """Add `/name`, or `/game name`, whose handler then gets the game after the `Reply`.

        Its description is the message `command-name`, or `command-game-name` for a game's.
        In a `group` it is `/group name`, and `command-group-name`.
        Options that were left out are not passed. It is listed everywhere, or in `contexts`.
        """

        async def handle(reply: Reply, options: dict[str, Any]) -> None:
            if group and group.allowed_contexts is IN_SERVERS:
                require_server(reply)
            if moderators:
                require_moderator(reply)
            for named in options.values():
                if isinstance(named, discord.Member):
                    await self.bot.features.privacy.renamer.notice(reply.scope_id, person_of(named))
            await handler(reply, *filter(None, [game]), **options)

        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            given = {key: value for key, value in options.items() if value is not None}
            await answer(self.bot, interaction, partial(handle, options=given))

        _declare(callback, params)
        family = "game-" if game else f"{group.name}-" if group else ""
        about = localised(f"command-{family}{name}")
        command: app_commands.Command[Any, ..., None]
        command = app_commands.Command(name=name, description=about, callback=callback)
        command.allowed_contexts = IN_SERVERS if moderators else contexts
        if moderators:
            command.default_permissions = discord.Permissions(manage_guild=True)
        (self.bot.groups[game] if game else group or self.bot.tree).add_command(command)

    def on_table_press(self, **handlers: Handler) -> None:
        """For buttons whose first argument is a table. Handlers get the `Table`."""
        self.on_press(**{name: partial(self._at_table, each) for name, each in handlers.items()})

    def on_game_press(self, **handlers: Handler) -> None:
        """For buttons whose first argument is a past game."""
        self.on_press(**{name: partial(self._at_game, each) for name, each in handlers.items()})

    async def _at_game(self, handler: Handler, reply: Reply, game_id: str, *rest: str) -> None:
        await self.access.check_game(reply, int(game_id))
        await handler(reply, game_id, *rest)

    async def _at_table(self, handler: Handler, reply: Reply, table_id: str, *rest: str) -> None:
        try:
            table = await self.access.table(reply, int(table_id))
        except Refusal as refusal:
            if refusal.key != "refused-table-over" or not _is_on_a_chats_table(reply):
                raise
            # Only now is there a token with which to say so on the message itself.
            game = await self.services.history.game(reply.scope_id, int(table_id))
            await reply.update(
                over_screen(int(table_id), reply.scope_id, game is not None, reply.t)
            )
            return
        advice = self.services.table_messages.pressed(table, reply)
        try:
            await handler(reply, table, *rest)
        except Refusal as refusal:
            await _refuse(reply, refusal)
        if advice:
            await reply.defer()
            await reply.private(Screen([advice]))


def _is_on_a_chats_table(reply: Reply) -> bool:
    message = reply.interaction.message
    if not message or reply.on_private_message or not scopes.is_chat(reply.scope_id):
        return False
    is_of_open_table = first_custom_id(message).startswith(("join:", "hand:"))
    return message.flags.components_v2 and is_of_open_table


def _declare(callback: Callable[..., Any], params: tuple[Param, ...]) -> None:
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
        if param.choices:
            choices = [
                app_commands.Choice(name=localised(key), value=value)
                for value, key in param.choices.items()
            ]
            app_commands.choices(**{param.name: choices})(callback)
