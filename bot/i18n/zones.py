"""Finding a time zone from what someone types."""

import re
import unicodedata
from datetime import datetime
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

COMMON = (
    "Asia/Tokyo",
    "UTC",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Helsinki",
    "America/New_York",
    "America/Chicago",
    "America/Los_Angeles",
    "Australia/Sydney",
)
# Offsets and abbreviations are looked up among these, so that Tokyo comes before Chita.
_POPULOUS = """
    Asia/Seoul Asia/Shanghai Asia/Singapore Asia/Manila Asia/Hong_Kong Asia/Bangkok Asia/Jakarta
    Asia/Yangon Asia/Dhaka Asia/Kathmandu Asia/Kolkata Asia/Karachi Asia/Kabul Asia/Dubai
    Asia/Tehran Asia/Jerusalem Europe/Moscow Europe/Istanbul Europe/Paris Europe/Dublin
    Africa/Johannesburg Africa/Lagos Africa/Nairobi Atlantic/Azores America/Noronha
    America/Sao_Paulo America/St_Johns America/Halifax America/Toronto America/Bogota
    America/Mexico_City America/Denver America/Phoenix America/Anchorage
    Pacific/Honolulu Pacific/Pago_Pago Pacific/Kiritimati Pacific/Auckland Pacific/Noumea
    Australia/Brisbane Australia/Adelaide Australia/Perth
"""
# Large cities that have no zone of their own name.
_OTHER_NAMES = {
    "Asia/Tokyo": """
        jst 日本 日本時間 日本標準時 東京 osaka ōsaka 大阪 kyoto 京都 yokohama 横浜 nagoya 名古屋
        sapporo 札幌 fukuoka 福岡 kobe 神戸 sendai 仙台 hiroshima 広島 okinawa 沖縄 naha 那覇""",
    "Asia/Shanghai": "beijing shenzhen 北京 上海",
    "Asia/Kolkata": "delhi new_delhi mumbai bangalore bengaluru",
    "Europe/London": "uk manchester edinburgh ロンドン",
    "Europe/Berlin": "munich hamburg frankfurt",
    "Europe/Helsinki": "espoo tampere turku ヘルシンキ",
    "America/New_York": "boston philadelphia atlanta miami ニューヨーク",
    "America/Chicago": "houston dallas austin",
    "America/Los_Angeles": "san_francisco san_diego seattle ロサンゼルス",
}
_OFFSET = re.compile(r"(?:utc|gmt)?_?([+−-])_?(\d\d?)(?::?(\d\d))?")
# These mislead: Etc/GMT+9 is nine hours behind Greenwich, and EST has no summer time.
_MISLEADING = re.compile(r"(Etc/)?GMT[+-]\d+|[EMH]ST|Factory")


def _fold(text: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", text).casefold().split())


@cache
def _zones() -> dict[str, str]:
    """By folded name. The list is tzdata's, since a system's own has entries like `localtime`."""
    names = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {_fold(name): name for name in sorted(names) if not _MISLEADING.fullmatch(name)}


@cache
def _spellings() -> dict[str, str]:
    cities = {folded.rpartition("/")[2]: name for folded, name in _zones().items()}
    del cities["west"]  # Australia's or Brazil's; other namesakes keep the same time.
    others = {name: zone for zone, names in _OTHER_NAMES.items() for name in names.split()}
    return cities | _zones() | others


@cache
def _readings() -> list[tuple[str, str]]:
    """Each offset and abbreviation with its zone: first in standard time, then in summer time."""
    year = datetime.now(ZoneInfo("UTC")).year
    zones = [ZoneInfo(name) for name in (*COMMON, *_POPULOUS.split())]
    moments = [datetime(year, month, 1, tzinfo=zone) for zone in zones for month in (1, 7)]
    moments.sort(key=lambda moment: bool(moment.dst()))
    return [(_fold(f"{m:{code}}"), str(m.tzinfo)) for m in moments for code in ("%z", "%Z")]


def keeping(typed: str) -> list[str]:
    """Zones that keep a time such as `UTC+9` or `EST`, which says nothing of summer time."""
    folded = _fold(typed)
    if offset := _OFFSET.fullmatch(folded):
        sign, hours, minutes = offset.groups("00")
        folded = f"{sign.replace('−', '-')}{hours:0>2}{minutes}"
    return list(dict.fromkeys(zone for reading, zone in _readings() if reading == folded))


def find(typed: str) -> str | None:
    """The zone with this name, or of this city, in any case."""
    return _spellings().get(_fold(typed))


def suggest(typed: str, most: int) -> list[str]:
    """Zones that keep this time, or whose names hold the text; else near misses, or common ones."""
    folded, spellings, kept = _fold(typed), _spellings(), keeping(typed)
    # "ist" may be on its way to Istanbul, but "est" is not meant for Budapest.
    holds = str.startswith if kept else str.__contains__
    holding = [spelling for spelling in spellings if folded and holds(spelling, folded)]
    holding.sort(key=lambda s: (spellings[s] not in COMMON, not s.startswith(folded), s))
    matches = [*map(_fold, kept), *holding]
    matches = matches or get_close_matches(folded, spellings, most, cutoff=0.75)
    return list(dict.fromkeys(spellings[match] for match in matches) or COMMON)[:most]
