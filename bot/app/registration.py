"""Telling Discord our commands, in each language, and only when they have changed."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Mapping, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.app import connection
from bot.app.settings import BadSettings
from bot.discord.internals import request
from bot.i18n import language_of, translator
from data.db.database import Database

log = logging.getLogger(__name__)

NOTE = "commands"
SYNC_TIMEOUT = 20
"""Seconds for a sync. discord.py would sleep through the day's limit on new commands."""
_LONGEST = 100
_BY_SERVER, _BY_USER, _OTHER_DMS = 0, 1, 2
_ACTIVITY = 4
"""The type of the command that Discord makes for Activities, and will not have removed."""

Tree = app_commands.CommandTree[discord.Client]
Commands = Sequence[Mapping[str, Any]]
"""As Discord's API spells them."""

IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
"""For a command that needs a server which has added the bot."""
IN_SHARED_CHATS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=True)


def localised(key: str, **arguments: str | int) -> app_commands.locale_str:
    return app_commands.locale_str(translator("en")(key, **arguments), key=key, arguments=arguments)


class CommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if language == "en" or "key" not in string.extras:
            return None
        text = translator(language)(string.extras["key"], **string.extras["arguments"])
        # For one translation that is too long, Discord would refuse every command.
        return text if len(text) <= _LONGEST else None


async def ours(tree: Tree, user_installs: bool = False) -> Commands:
    commands_translator = CommandTranslator()
    return [
        _placed(await each.get_translated_payload(tree, commands_translator), user_installs)
        for each in tree.get_commands()
    ]


def _placed(command: dict[str, Any], user_installs: bool) -> dict[str, Any]:
    """Discord refuses commands for people's own installs unless the portal allows those."""
    contexts = command["contexts"]
    if user_installs and _OTHER_DMS in contexts:
        return command | {"integration_types": [_BY_SERVER, _BY_USER]}
    return command | {"contexts": [each for each in contexts if each != _OTHER_DMS]}


def allows_user_installs(application: discord.AppInfo | None) -> bool:
    return application is not None and application.user_integration_config is not None


def is_for_users(commands: Commands) -> bool:
    return any(_BY_USER in (each.get("integration_types") or ()) for each in commands)


def install_link(application_id: int) -> str:
    query = f"client_id={application_id}&integration_type={_BY_USER}&scope=applications.commands"
    return f"https://discord.com/oauth2/authorize?{query}"


async def registered(client: discord.Client) -> Commands:
    """With their translations, which a command that we send back would otherwise lose."""
    query = {"with_localizations": "true"}
    found: Commands = await request(client, "GET", _path(client), params=query)
    return found


def _path(client: discord.Client) -> str:
    return f"/applications/{client.application_id}/commands"


def differences(wanted: Commands, found: Commands) -> list[str]:
    here, there = _by_name(wanted), _by_name(found)
    kinds = {
        "Not registered": here.keys() - there.keys(),
        "Out of date": {name for name in here.keys() & there.keys() if here[name] != there[name]},
        "Not Yozure's": there.keys() - here.keys(),
    }
    return [f"{kind}: /{', /'.join(sorted(names))}" for kind, names in kinds.items() if names]


def _by_name(commands: Commands) -> dict[str, object]:
    return {each["name"]: _shape(each) for each in commands if each.get("type") != _ACTIVITY}


def _shape(part: Mapping[str, Any]) -> object:
    """What a player can type, without the fields that Discord adds, or drops as defaults."""
    return (
        part["name"],
        part.get("type", 1),
        part.get("description", "").strip(),
        bool(part.get("required")),
        [choice["value"] for choice in part.get("choices") or ()],
        [_shape(option) for option in part.get("options") or ()],
    )


def _digest(application_id: int, commands: Commands) -> str:
    text = json.dumps([application_id, commands], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def outcome(note: str | None, application_id: int, commands: Commands) -> str | None:
    """None if no start has sent these commands yet. Otherwise why that failed, or ""."""
    digest, _, failure = (note or "").partition(" ")
    return failure if digest == _digest(application_id, commands) else None


async def register(tree: Tree, database: Database) -> None:
    client = tree.client
    assert client.application_id
    commands = await ours(tree, allows_user_installs(client.application))
    found = await registered(client)
    # The digest shows any change of ours; the listing shows what another program has done.
    is_known = outcome(await database.note(NOTE), client.application_id, commands) == ""
    if is_known and not differences(commands, found):
        return
    kept = [each for each in found if each.get("type") == _ACTIVITY]
    digest = _digest(client.application_id, commands)
    try:
        async with asyncio.timeout(SYNC_TIMEOUT):
            await request(client, "PUT", _path(client), json=[*commands, *kept])
    except (discord.HTTPException, TimeoutError) as error:
        failure = f"Discord did not accept the commands: {connection.describe(error)}"
        await database.set_note(NOTE, f"{digest} {failure}")
        if _by_name(commands).keys() & _by_name(found).keys():
            log.warning("%s. The earlier ones stay until the next start.", failure)
        elif isinstance(error, discord.HTTPException) and error.status in (400, 403):
            advice = "Check the application in the Developer Portal, or report this."
            raise BadSettings(f"{failure}. {advice}") from None
        else:
            raise
    else:
        await database.set_note(NOTE, digest)
        log.info("Registered %d commands", len(commands))
