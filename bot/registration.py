"""Telling Discord our commands, in both languages, and only when they have changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.locales import LANGUAGES, words
from data.database import Database

log = logging.getLogger(__name__)

_NOTE = "commands"

Tree = app_commands.CommandTree[discord.Client]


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


async def register(tree: Tree, database: Database) -> None:
    translator, commands = Translator(), tree.get_commands()
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in commands]
    text = json.dumps([tree.client.application_id, payload], sort_keys=True)
    digest = hashlib.sha256(text.encode()).hexdigest()
    if digest == await database.note(_NOTE):
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command.name for command in commands}:
            return
    await tree.sync()
    await database.set_note(_NOTE, digest)
    log.info("Registered %d commands", len(commands))
