"""A server's results as CSV that a spreadsheet opens as it was meant."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache
from io import StringIO
from itertools import groupby
from zoneinfo import ZoneInfo

from bot.care.parcels import Form, pack
from bot.locales import Words, words
from bot.scenes.names import UNCUT, plain
from bot.scenes.ranking import read
from bot.scenes.screen import Download
from data.database import Location
from data.exports import ExportStore, ResultRow

COLUMNS = (
    "table",
    "finished",
    "game",
    "player",
    "user",
    "place",
    "score",
    "seats",
    "humans",
    "cpu",
    "daily",
    "void",
    "forfeit",
    "substitute",
    "hinted",
    "abandoned",
    "event",
    "round",
)
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)
_FORMULA = r"[-=+@'].*|#(n/a|[a-z/0]+[!?])"
_SIGN = r"[-+/.,:%()$¥€£ 年月日時分秒]|(?<=\d)[et](?=[-+]?\d)|(?<=[\d ])[ap]m?$"
_NUMBER_OR_DATE = rf"(?=.*\d)(\d|{_SIGN}|{_MONTH})+"
_NOT_TEXT = re.compile(f"{_FORMULA}|{_NUMBER_OR_DATE}|true|false", re.IGNORECASE)
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
_NEW_CELL = re.compile(r';(?=[\s"]*[-=+@＝＋－＠])')


@lru_cache(maxsize=4096)
def as_text(name: str) -> str:
    """With an apostrophe before whatever might be read as a formula, a number or a date."""
    text = _NEW_CELL.sub(";'", plain(name, UNCUT))
    return f"'{text}" if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", text)) else text


def results_files(
    database: Location, guild_id: int, time_zone: str, language: str, limit: int
) -> list[Download]:
    t, zone = words(language), ZoneInfo(time_zone)
    headings = [t(f"export-column-{column}", zone=time_zone) for column in COLUMNS]
    # Without the byte order mark, Excel takes Japanese for the system's legacy encoding.
    form = Form("csv", codecs.BOM_UTF8 + _line([*headings]))
    placed = _placed(ExportStore(database).server_results(guild_id), t)
    lines = (_line(_cells(row, place, zone, t)) for row, place in placed)
    return pack("yozure-results", form, lines, limit)


def _placed(rows: Iterable[ResultRow], t: Words) -> Iterator[tuple[ResultRow, int | None]]:
    for _, of_game in groupby(rows, key=lambda row: row.game_id):
        people = list(of_game)
        by_user: dict[int | None, ResultRow] = {row.user_id: row for row in people}
        for placing in read(people[0].game, people, people[0].places, (), t).placings:
            yield by_user[placing.user_id], placing.place


def _cells(row: ResultRow, place: int | None, zone: ZoneInfo, t: Words) -> list[object]:
    marks = (row.is_void, row.is_forfeit, row.is_substitute, row.is_hinted, not row.is_complete)
    return [
        row.game_id,
        datetime.fromtimestamp(row.finished_at, zone).isoformat(" ")[:19],
        t(f"{row.game}-name"),
        t("privacy-former-player") if row.name is None else as_text(row.name),
        # A spreadsheet keeps 15 digits of a number. A mention is text, and pastes into Discord.
        f"<@{row.user_id}>" if row.user_id > 0 else None,
        place,
        row.score,
        row.seats,
        row.humans,
        t(f"level-{row.level}") if row.humans < row.seats else None,
        row.day,
        *(t("export-yes") if mark else None for mark in marks),
        row.event and as_text(row.event),
        t("event-final") if row.is_final else row.round,
    ]


def _line(cells: list[object]) -> bytes:
    line = StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue().encode()
