"""People's names, made harmless, visible and distinct."""

import re
import unicodedata
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count
from math import inf
from typing import NamedTuple

WIDTH = 16
UNCUT = 200
"""A width that any name fits."""
NEIGHBOURS = 16
"""In a crowd, a name is told from so many on each side of it, in the order of the alphabet."""
_MARKDOWN = re.compile(r"([\\*_~`|>\[\]()#<-])")
# A zero-width space after these breaks mentions, links and emoji codes.
_TRIGGERS = re.compile(r"([@:.])(?=\S)")
_SPACE = re.compile(" ")
_JOINER = "\u200d"
# Letters and symbols by their category, which nonetheless draw nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class Person(NamedTuple):
    id: int
    name: str


class SeatHolder(NamedTuple):
    """A seat's holder as a picture gets them: the name is raw, and may be anything."""

    name: str
    cpu: bool


@lru_cache(maxsize=4096)
def visible(name: str) -> str:
    """One line without control characters, or "" if there is nothing in it to see."""
    kept = _BLANKS.sub(" ", name)
    if not kept.isprintable():
        kept = "".join(char for char in kept if not _is_control(char))
    shows = any(unicodedata.category(char)[0] in "LNPS" for char in kept)
    return " ".join(kept.split()) if shows else ""


def _is_control(char: str) -> bool:
    is_layout = char == _JOINER or char.isspace()
    return not is_layout and unicodedata.category(char) in ("Cc", "Cf", "Cs")


@lru_cache(maxsize=4096)
def plain(name: str, width: int = WIDTH) -> str:
    """What is visible of a name, cut to `width` narrow characters."""
    return _cut(visible(name) or "?", width)


def safe(name: str, width: int = WIDTH) -> str:
    """A name that stands alone, ready for Markdown."""
    return escaped(plain(name, width))


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    """A plain name that stays text in Markdown, and cannot turn the line around it."""
    text = _TRIGGERS.sub("\\1\u200b", _MARKDOWN.sub(r"\\\1", name))
    text = re.sub(r"^(\d+)\.", r"\1\\.", text)
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u200e\u2068{text}\u2069"
    return text


def distinct(
    names: Mapping[int, str], width: int = WIDTH, taken: tuple[str, ...] = ()
) -> dict[int, str]:
    """Plain names of which no two look alike, nor like one that is `taken`.

    Those that begin alike lose their middle instead of their end. Namesakes are numbered, in the
    order of their keys.
    """
    keys = sorted(names)
    remembered = _of_tables if len(keys) <= 32 else _of_crowds
    return dict(zip(keys, remembered(tuple(names[key] for key in keys), width, taken), strict=True))


def distinct_in_crowd(names: Mapping[int, str], shown: Iterable[int]) -> dict[int, str]:
    """`distinct`, for some of very many: against each other, their namesakes and the most alike."""
    ordered, near = _in_order(tuple(names.items())), set[tuple[str, int]]()
    for look in {_look(visible(names[key])) for key in shown if key in names}:
        start, end = bisect(ordered, (look, -inf)), bisect(ordered, (look, inf))
        near.update(ordered[max(start - NEIGHBOURS, 0) : end + NEIGHBOURS])
    return distinct({key: names[key] for _, key in near})


@lru_cache(maxsize=64)
def _in_order(names: tuple[tuple[int, str], ...]) -> list[tuple[str, int]]:
    return sorted((_look(visible(name)), key) for key, name in names)


def _distinct(names: tuple[str, ...], width: int, taken: tuple[str, ...]) -> tuple[str, ...]:
    whole = [visible(name) or "?" for name in names]
    cuts, alike = [_cut(name, width) for name in whole], defaultdict[str, set[str]](set)
    for name, cut in zip(whole, cuts, strict=True):
        alike[cut].add(name)
    shared = {cut: _shared_length(each) for cut, each in alike.items() if len(each) > 1}
    short = [
        _shorten(name, shared[cut], width) if cut in shared else cut
        for name, cut in zip(whole, cuts, strict=True)
    ]
    seen = Counter(map(_look, (*short, *taken)))

    numbers = defaultdict[str, Iterator[int]](lambda: count(1))

    def numbered(name: str) -> str:
        free = next(each for n in numbers[name] if _look(each := f"{name} ({n})") not in seen)
        seen[_look(free)] += 1
        return free

    return tuple(numbered(name) if seen[_look(name)] > 1 else name for name in short)


_of_tables, _of_crowds = lru_cache(maxsize=4096)(_distinct), lru_cache(maxsize=64)(_distinct)


def _shared_length(names: set[str]) -> int:
    """For how many characters they all begin alike."""
    first, last = min(names), max(names)
    return next((at for at, char in enumerate(first) if char != last[at]), len(first))


def _shorten(name: str, shared: int, width: int) -> str:
    """Keeps the place at which a name parts from the others, with whole words if there is room."""
    fork = min(shared, len(name) - 1)
    starts = (space.end() for space in _SPACE.finditer(name, 0, fork))
    start = next((at for at in starts if _width(name[at : fork + 1]) <= width // 2), fork)
    tail = _cut(name[start:], max(width * 2 // 3, 2))
    return _cut(name, max(width - _width(tail), 1)) + tail


def _cut(text: str, width: int) -> str:
    if _width(text) <= width:
        return text
    kept = text[:width]
    while (excess := _width(kept) - width) > 0:
        kept = kept[: -max(excess // 2, 1)]
    return kept.rstrip() + "…"


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def _look(name: str) -> str:
    return name if name.isascii() else unicodedata.normalize("NFC", _UNSEEN.sub("", name))
