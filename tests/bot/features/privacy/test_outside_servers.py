"""What the bot's DM and other chats keep, and when it goes."""

import json
import logging

from bot.features.privacy.personal_data import personal_files
from bot.features.privacy.removed_servers import SILENT_DAYS
from bot.runtime.clock import DAY
from data import schema, scopes
from tests.support.databases import on_both
from tests.support.places import SHORT, in_dm, play, press, seen, slash
from tests.support.room import ANN, BO, GUILD, Room
from tests.support.wording import says


def scopes_in(sql):
    tables = [each.name for each in schema.metadata.sorted_tables if "scope_id" in each.c]
    return {each for name in tables for (each,) in sql(f"SELECT guild_id FROM {name}")}


async def test_a_persons_own_games_are_exported_and_erased_with_every_trace_of_their_id(
    venue, caplog
):
    caplog.set_level(logging.INFO, "bot")
    ann = in_dm(venue)
    await slash(venue, ann, "tokyoline start", cpu="easy", **SHORT["tokyoline"])
    await play(venue, ann.room)
    await slash(venue, ann, "koira start", cpu="easy")
    await play(venue, ann.room, moves=1)
    [file] = personal_files(venue.settings.location, ann.user.id, venue.time.now(), 10**6)
    [game] = [each for each in json.loads(file.content) if each["kind"] == "game"]
    assert (game["server_id"], game["chat_id"], game["game"]) == (None, None, "tokyoline")
    assert scopes_in(venue.sql) == {scopes.of_person(ann.user.id)}

    await slash(venue, ann, "privacy")
    await press(venue, ann, "erasing")
    await press(venue, ann, "erase")
    await venue.time.until(lambda: says(seen(ann)[-1], "privacy-erased"))
    assert scopes_in(venue.sql) == set()
    assert "Table 1 opened" in caplog.text and str(ann.user.id) not in caplog.text


@on_both
async def test_only_a_chat_or_dm_where_nobody_has_played_for_a_year_is_erased(location):
    silent, lively = [scopes.of_chat(7), scopes.of_person(ANN.id + 10)], scopes.of_chat(8)
    room = Room(location)
    await room.open()
    try:
        for room.guild in (GUILD, *silent, lively):
            await room.lobby("koira", BO)
        tables = schema.tables
        aged = tables.update().values(since=tables.c.since - (SILENT_DAYS + 1) * DAY)
        await room.database.write(aged.where(tables.c.scope_id != lively))
        await room.removed_servers().erase_silent()
        left = await room.database.quick.all(tables.select().with_only_columns(tables.c.scope_id))
        assert {each for (each,) in left} == {GUILD, lively}
    finally:
        await room.close()
