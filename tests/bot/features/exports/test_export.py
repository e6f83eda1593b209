"""`/export`, read back as a spreadsheet would read it."""

import asyncio
import codecs
import csv
import json
from io import BytesIO, StringIO
from random import Random
from zipfile import ZipFile

import pytest

from bot.features.exports.spreadsheet import as_text
from bot.runtime.workers import WorkerFailed, Workers
from bot.ui import packing
from bot.ui.packing import FileFormat, pack
from tests.support.databases import on_both
from tests.support.traces import download
from tests.support.wording import says, words


def sheet(content):
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(StringIO(content.decode("utf-8-sig"), newline="")))


@on_both
async def test_results_in_the_moderators_language_and_the_servers_time(club):
    mo, aki = club.guest("Mo", "ja", moderator=True), club.guest('あき,"改"')
    sums = club.guest("=1+1")
    await club.start("tokyoline", aki, sums, players=2, deals=1, cpu="easy")
    await sums.press(await sums.press(sums.hand, words("button-leave")), words("button-quit"))
    await club.play(aki)
    club.sql("UPDATE games SET finished_at = 1767193200.5, is_void = true")
    await mo.slash("settings", time_zone="Asia/Tokyo")

    shown = await mo.slash("export")
    rows = {row[words("export-column-player", "ja")]: row for row in sheet(await download(shown))}
    assert shown.ephemeral and rows.keys() == {'あき,"改"', "'=1+1"}
    for guest, row in ((aki, rows['あき,"改"']), (sums, rows["'=1+1"])):
        [saved] = club.sql("SELECT place, score FROM results WHERE user_id = ?", guest.id)
        assert (
            int(row[words("export-column-place", "ja")]),
            int(row[words("export-column-score", "ja")]),
        ) == saved
        assert row[words("export-column-user")] == f"<@{guest.id}>"
        assert (
            row[words("export-column-finished", "ja", zone="Asia/Tokyo")] == "2026-01-01 00:00:00"
        )
        assert (
            row[words("export-column-void", "ja")],
            row[words("export-column-forfeit", "ja")],
            row[words("export-column-abandoned", "ja")],
        ) == ("○", "○" * (guest is sums), "")

    elsewhere = club.env.create_guild("Elsewhere")
    hall = elsewhere.create_text_channel("hall")
    stranger = club.guest("Sy", moderator=True, guild=elsewhere)
    assert says(await stranger.slash("export", hall), "export-nothing")


async def test_a_failed_export_says_so_and_can_be_asked_for_again(club, monkeypatch):
    async def die(*_):
        await asyncio.sleep(0)
        raise WorkerFailed

    monkeypatch.setattr(Workers, "run", die)
    mo = club.guest("Mo", moderator=True)
    for _ in range(2):
        assert says(await mo.slash("export"), "export-failed")


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+1", "-2", "@everyone", "＝A1", "#N/A", "#REF!", "'quoted'", "TRUE"),
        *("007", "1/2", "1e5", "(5)", "$5", "5%", "１２", "9 pm", "12:30"),
        *("May 5", "March1", "5-Sept", "5月5日"),
    ],
)
def test_a_name_that_a_spreadsheet_would_interpret_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"
    assert as_text(f"\t\u200b {name}") == f"'{name}"


def test_other_names_are_whole():
    names = ["Ann", "May", "**x**", "[a](b)", "夜" * 32, "שלום", "a=b"]
    names += ["Mark1", "Junior 7", "Marcus99", "2pac", "007Bond", "#1 fan", '"Ace"', "3匹の猫"]
    assert [as_text(name) for name in names] == names
    assert as_text("a;=1+1") == "a;'=1+1"


def unzipped(file):
    with ZipFile(BytesIO(file.content)) as archive:
        [name] = archive.namelist()
        return archive.read(name)


def test_a_large_export_is_split_into_whole_files_within_the_limit():
    rng, limit = Random(1), 400_000
    values = [rng.randbytes(40).hex() for _ in range(25_000)]
    entries = (json.dumps(value).encode() for value in values)
    files = pack("x", FileFormat("json", b"[", b",", b"]"), entries, limit)
    assert len(files) == len({file.filename for file in files}) > 2
    assert all(len(file.content) <= limit for file in files)
    assert [value for file in files for value in json.loads(unzipped(file))] == values


def test_each_part_has_the_headings_and_no_more_rows_than_a_sheet(monkeypatch):
    monkeypatch.setattr(packing, "MOST_ENTRIES", 600)
    row = b"x" * 999 + b"\n"
    files = pack("x", FileFormat("csv", b"heading\n"), [row] * 1300, 1_000_000)
    assert list(map(unzipped, files)) == [b"heading\n" + row * n for n in (600, 600, 100)]
