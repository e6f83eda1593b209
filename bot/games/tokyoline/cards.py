"""Stations, lines and moves in words."""

from collections.abc import Iterable
from functools import cache

from bot.i18n import Translator
from bot.ui.markup import glued
from engine.game import Move
from engine.games.tokyoline.cards import DECK, LINES, STATIONS
from engine.games.tokyoline.moves import parse
from engine.games.tokyoline.rules import Rules
from engine.games.tokyoline.view import View

TRUMP, WINNING = "⚡", "👑"

_PLACES = {
    station: min((LINES.index(line), number) for line, number in numbers.items())
    for station, numbers in STATIONS.items()
}


def in_order(stations: Iterable[str]) -> list[str]:
    """By first line and number, so that the order means the same in every language."""
    return sorted(stations, key=_PLACES.__getitem__)


def station_name(station: str, t: Translator) -> str:
    return t(f"tokyoline-station-{station}")


def line_name(line: str, t: Translator) -> str:
    return t(f"tokyoline-line-{line}")


def badge(station: str, line: str) -> str:
    """A station's number on a line as its signs write it, such as `JY05`."""
    return f"{line}{STATIONS[station][line]:02}"


def sign(line: str) -> str:
    """A line without a number. The brackets tell line A from the word."""
    return f"[{line}]"


@cache
def numbers(station: str, first: str | None = None) -> tuple[str, ...]:
    """A station's badges, beginning with the one on the line `first`."""
    lines = sorted(STATIONS[station], key=lambda line: line != first)
    return tuple(badge(station, line) for line in lines)


def card(station: str, t: Translator) -> str:
    return " ".join((station_name(station, t), *numbers(station)))


def trumps(lines: Iterable[str], rules: Rules) -> str:
    """`[G]+[H]` if a trump needs both lines, and `[G]/[H]` if either will do."""
    return ("+" if rules.trump == "all" else "/").join(map(sign, lines))


def cards(view: View, t: Translator) -> str:
    stations = (glued(card(station, t)) for station in in_order(view.hand))
    return "\u2002 ".join(stations) or t("tokyoline-empty")


def move(view: View, made: Move, t: Translator) -> str:
    played, line = parse(made)
    station = DECK[played]
    if line is None:
        key = "tokyoline-move-pass" if view.may_name else "tokyoline-move-play"
        return t(key, card=glued(card(station, t)))
    return t("tokyoline-move-name", station=station_name(station, t), badge=badge(station, line))
