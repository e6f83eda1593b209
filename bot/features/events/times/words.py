"""One spelling for what people write in many ways."""

import re
import unicodedata

from bot.i18n.refusal import Refusal

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_NUMBER_OF = {word: number for number, word in enumerate(_NUMBERS.split(), 1)}
_NUMBER_OF |= {"fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "ninety": 90}
_NUMBER = re.compile(rf"\b(?:(twenty|thirty|forty|fifty)[ -](?=\w))?({'|'.join(_NUMBER_OF)})\b")
_KANJI_DIGITS = str.maketrans("〇零一二三四五六七八九", "00123456789")

_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"[‐‑–—−]|(?<=[\d時分半])ー": "-",
        r"〜": "~",
        r"[\"`*「」『』“”\[\]【】!?。]": " ",
        r"’": "'",
        r"(?<=\d) ?: ?(?=\d\d)": ":",
        r"(?<![a-z])([ap])\. ?m\b\.?|(?<=\d)([ap])\b": r"\1\2m",
        r"\.$": "",
        r"^(?:(?:right )?now|asap|immediately)$": "in 0 min",
        r"^(?:(?:今|いま)(?:すぐ|から)?|すぐ|これから)$": "in 0 min",
        r"\b(?:12(?::00)? ?)?(?:noon|midday)\b|正午": " 12pm ",
        r"\b(?:12(?::00)? ?)?midnight\b|真夜中(?!の? ?\d)": " night 12am ",
        r"\b(?:tonight|tonite)\b|今[夜晩]|こんや": " today night ",
        r"\bthis (?=morning|afternoon|evening)|今(?=朝|夕)": " today ",
        r"明(?=[朝晩夜])": " tomorrow ",
        r"明[明々]後日|しあさって": " in 3 days ",
        r"\b(?:the )?day after tomorrow\b|明後日|あさって": " in 2 days ",
        r"\b(?:tomorr?ow|tomm?orr?ow|tmrw?|tmw|tomo)\b|明日|あした|あす": " tomorrow ",
        r"今日|本日|きょう": " today ",
        r"昨日": " yesterday ",
        r"\bhalf an? hour\b": "30 min",
        r"\b(?:a )?quarter of an hour\b": "15 min",
        r"\ban? fortnight\b": "2 weeks",
        r"\ban? (?=min|hour|day|week|month)": "1 ",
        r"\b(\d+) (?:and a half (hour|day)s?|(hour|day)s? and a half)": r"\1.5 \2\3",
        r"(\d+)時間半": r"\1.5時間",
        r"\bhalf past\b": "30 past",
        r"\b(?:a )?quarter (?:past|after)\b": "15 past",
        r"\b(?:a )?quarter to\b": "15 min to",
        r"\s+": " ",
    }.items()
]

_REPEATS = re.compile(r"\b(?:every|each|daily|weekly|[a-z]{3,6}days)\b|[毎隔]")
_FILLER = re.compile(
    r"\b(?:at|on|the|of|in|from|around|about|sharp|start(?:s|ing)?)\b|-?ish\b"
    r"|から|より|ごろ|頃|[くぐ]らい|ちょうど|開始|スタート|集合|です|[,、・@~()のには]|(?<!\S)-(?!\S)"
)
_TIMESTAMP = r"<t:(\d{1,11})(?::[a-z])?>"
_SHORT_HOURS = re.compile(r"(\d\d?) ?h(?:rs?)?(?: ?(\d\d))?")
_MINUTES_OR_RANGE = re.compile(r"(?<!from )(?<![\d:.])(5|10|20|25) to (?=\d\d?(?![\d:.]))")
_OFFSET_OR_RANGE = re.compile(
    r"(?:(?<=:\d\d)|(?<=[ap]m))(?: (?=-(?:1[0-2]|0?\d)(?::\d\d)?$)|(?=-0\d[03]0$))"
)


def meanings(typed: str) -> list[str]:
    """In plain spelling: one text, or two where the same words have two senses."""
    text = unicodedata.normalize("NFKC", typed).casefold()
    text = " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())
    text = _NUMBER.sub(lambda m: str(sum(_NUMBER_OF[word] for word in m.groups() if word)), text)
    text = re.sub(r"(\d?)十(\d?)", _tens, text.translate(_KANJI_DIGITS))
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text).strip()
    if _REPEATS.search(text):
        raise Refusal("start-repeats")
    if short := _SHORT_HOURS.fullmatch(text):
        # `20h` is a time of day, `48h` is a wait, and `2h` is either.
        hours, wait = int(short[1]), f"in {short[1]} hours {short[2] or 0} min"
        is_wait = not short[1].startswith("0") and (hours <= 12 or hours > 24)
        return [wait] * is_wait + [text] * (hours <= 24)
    others = _MINUTES_OR_RANGE.sub(r"\1 min to ", text), _OFFSET_OR_RANGE.sub(" utc", text)
    return list(dict.fromkeys([text, *others]))


def _tens(kanji: re.Match[str]) -> str:
    return f"{kanji[1] or 1}{kanji[2] or 0}"


def without_filler(text: str) -> str:
    return " ".join(_FILLER.sub(" ", text).split())


def timestamps(text: str) -> list[int]:
    """Discord's own, as copied from a message, or the bare number."""
    if re.fullmatch(r"\d{10}", text):
        return [int(text)]
    if without_filler(re.sub(_TIMESTAMP, " ", text)):
        return []
    return [int(each) for each in re.findall(_TIMESTAMP, text)]


def cut(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]} {text[found.end() :]}".strip()
