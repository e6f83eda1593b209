"""Telling Discord our commands, in both languages, and only when they have changed."""

import hashlib
import json
import logging
from collections.abc import Mapping, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.locales import LANGUAGES, words
from data.database import Database

log = logging.getLogger(__name__)

_NOTE = "commands"

Tree = app_commands.CommandTree[discord.Client]
Commands = Sequence[Mapping[str, Any]]
"""As Discord's API spells them."""


def localised(key: str, **arguments: str | int) -> app_commands.locale_str:
    return app_commands.locale_str(words("en")(key, **arguments), key=key, arguments=arguments)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale.value in LANGUAGES and "key" in string.extras:
            return words(locale.value)(string.extras["key"], **string.extras["arguments"])
        return None


async def ours(tree: Tree) -> Commands:
    translator = Translator()
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def registered(client: discord.Client) -> Commands:
    assert client.application_id
    return await client.http.get_global_commands(client.application_id)


def differences(wanted: Commands, found: Commands) -> list[str]:
    here, there = ({each["name"]: _shape(each) for each in side} for side in (wanted, found))
    kinds = {
        "Not registered": here.keys() - there.keys(),
        "Out of date": {name for name in here.keys() & there.keys() if here[name] != there[name]},
        "Not Yozure's": there.keys() - here.keys(),
    }
    return [f"{kind}: /{', /'.join(sorted(names))}" for kind, names in kinds.items() if names]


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


async def register(tree: Tree, database: Database) -> None:
    await tree.set_translator(Translator())
    commands = await ours(tree)
    text = json.dumps([tree.client.application_id, commands], sort_keys=True)
    digest = hashlib.sha256(text.encode()).hexdigest()
    # The digest shows any change of ours; the listing shows what another program has done.
    is_known = digest == await database.note(_NOTE)
    if is_known and not differences(commands, await registered(tree.client)):
        return
    await tree.sync()
    await database.set_note(_NOTE, digest)
    log.info("Registered %d commands", len(commands))
