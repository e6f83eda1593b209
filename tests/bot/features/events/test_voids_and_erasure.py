"""Voiding, erasure, exports and a removed server all reach events."""

import asyncio
import csv
import json

from bot.features.exports.spreadsheet import results_files
from bot.features.privacy.personal_data import personal_files
from data.erasure import ErasureStore
from tests.support.databases import on_both
from tests.support.events import Evening, points
from tests.support.traces import traces
from tests.support.wording import words


async def night_of_two_rounds(club, *guests):
    night = await Evening.create(club, guests[0], *guests, name="=Cup")
    for _ in range(2):
        await night.step("round")
        await night.play_out()
    return night


@on_both
async def test_a_void_game_leaves_the_standings_and_a_void_final_can_be_held_again(club):
    mod, ann, bo = club.guest("Mod", moderator=True), club.guest("Ann"), club.guest("Bo")
    night = await night_of_two_rounds(club, ann, bo)

    async def toggle(table):
        asked = await mod.slash("void", table=table)
        await mod.press(asked, asked.buttons[1]["custom_id"])

    await toggle(1)
    assert sum(points(night.message).values()) == 100
    await night.step("final")
    await night.play_out()
    assert words("button-final") not in night.message.labels
    await toggle(3)
    assert words("button-final") in night.message.labels
    await night.step("finish")
    await toggle(1)
    assert sum(points(night.message).values()) == 200


@on_both
async def test_exports_name_the_event_and_erasure_leaves_its_standings_whole(club):
    ann, bo = club.guest("Annabel"), club.guest("Bo")
    night = await night_of_two_rounds(club, ann, bo)
    location = club.settings.location
    [sheet] = await asyncio.to_thread(results_files, location, club.guild.id, "UTC", "en", 10**6)
    rows = list(csv.DictReader(sheet.content.decode("utf-8-sig").splitlines()))
    assert [
        (row[words("export-column-event")], row[words("export-column-round")]) for row in rows[::2]
    ] == [("'=Cup", "2"), ("'=Cup", "1")]
    [copy] = await asyncio.to_thread(personal_files, location, ann.id, 0, 10**6)
    own = json.loads(copy.content)
    assert [each["event"] for each in own if each["kind"] in ("entry", "organised")] == ["=Cup"] * 2

    await night.step("finish")
    announced, before = night.message, points(night.message)
    await ann.slash("event create", game="koira", name="Next")
    with club.env._bot_scope():
        await club.features.privacy.eraser.forget(ann.id)
    await club.restart()
    assert traces(club, ann.id, "Annabel") == set()
    assert club.look(announced.message).text == announced.text
    looked_up = await bo.choose(await bo.slash("event list"), "=Cup")
    assert points(looked_up) == {
        words("privacy-former-player"): before["Annabel"],
        "Bo": before["Bo"],
    }

    await ErasureStore(club.services.database).erase_server(club.guild.id)
    assert traces(club, club.guild.id, bo.id, "Cup") == set()
    assert club.sql("SELECT * FROM event_tables") == []
