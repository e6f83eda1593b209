"""A server's results as CSV that a spreadsheet opens as it was meant."""

import codecs
import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from zoneinfo import ZoneInfo

import msgspec

from bot.i18n import Translator, translator
from bot.tables.views.ranking import in_order
from bot.ui.names import UNCUT, plain
from bot.ui.packing import FileFormat, pack
from bot.ui.screen import Download
from data.db.database import Location
from data.exports import ResultRow, server_results
from engine.registry import GAMES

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
    database: Location, scope_id: int, time_zone: str, language: str, limit: int
) -> list[Download]:
    t, zone = translator(language), ZoneInfo(time_zone)
    headings = [t(f"export-column-{column}", zone=time_zone) for column in COLUMNS]
    headings += [
        f"{t(f'{game}-name')}: {t(f'{game}-figure-{figure}')}"
        for game, figure in _ranking_figures()
    ]
    # Without the byte order mark, Excel takes Japanese for the system's legacy encoding.
    form = FileFormat("csv", codecs.BOM_UTF8 + _line(headings))
    rows = server_results(database, scope_id)
    games = (list(people) for _, people in groupby(rows, key=attrgetter("game_id")))
    return pack("yozure-results", form, _lines(games, zone, t), limit)


def _ranking_figures() -> list[tuple[str, str]]:
    """Each game whose daily board ranks by more than the score, with the figure that it uses."""
    return [
        (name, game.daily_terms.fewest) for name, game in GAMES.items() if game.daily_terms.fewest
    ]


def _lines(games: Iterable[list[ResultRow]], zone: ZoneInfo, t: Translator) -> Iterator[bytes]:
    """Whatever a game's rows share is worked out once."""
    word, counted = cache(t), _ranking_figures()
    former, yes = word("privacy-former-player"), word("export-yes")
    for people in games:
        game = people[0]
        finished = datetime.fromtimestamp(game.finished_at, zone).isoformat(" ")[:19]
        title = word(f"{game.game}-name") if game.game in GAMES else game.game
        head = (game.game_id, finished, title)
        level = word(f"level-{game.level}") if game.humans < game.seats else None
        terms = (game.seats, game.humans, level, game.day, yes if game.is_void else None)
        tail = (
            yes if game.is_hinted else None,
            None if game.is_complete else yes,
            game.event and as_text(game.event),
            word("event-final") if game.is_final else game.round,
        )
        for row, place in in_order(people, game.places):
            name = former if row.name is None else as_text(row.name)
            # A spreadsheet keeps 15 digits of a number. A mention is text, and pastes into Discord.
            user = f"<@{row.user_id}>" if row.user_id > 0 else None
            marks = (yes if row.is_forfeit else None, yes if row.is_substitute else None)
            figures = (
                msgspec.json.decode(row.figures).get(figure) if whose == game.game else None
                for whose, figure in counted
            )
            yield _line((*head, name, user, place, row.score, *terms, *marks, *tail, *figures))


class _LineFile:
    """A file that hands each line back, so that one writer serves them all."""

    write = staticmethod(str.encode)


_line: Callable[[Iterable[object]], bytes] = csv.writer(
    _LineFile(), quoting=csv.QUOTE_NONNUMERIC
).writerow
