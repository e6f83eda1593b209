"""Tokyo Line's table and result as pictures. A trick is a route, with a stop for each player."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.tokyoline import picture_art as art
from bot.i18n import Translator, translator
from bot.ui.drawing.canvas import GOLD, HEIGHT, INK, WHITE, WIDTH, Box, Canvas, Colour
from bot.ui.drawing.lettering import Name, Type, alt_text, figure, lettering, names_of, signed
from bot.ui.drawing.result import ResultPicture
from bot.ui.drawing.shapes import CROWN, DISC
from bot.ui.names import SeatHolder
from engine.game import rank
from engine.games.tokyoline.cards import HAND_SIZE, STATIONS
from engine.games.tokyoline.trick import Counted
from engine.games.tokyoline.view import View

_HEADER = 112
_ROUTE = 30
_SIGNS = 236


class Stop(NamedTuple):
    name: Name
    score: int
    play: Counted | None
    station: str
    reading: str
    """The station's name in the other script, as on a real sign."""


@dataclass(frozen=True)
class TablePicture:
    title: str
    stake: str
    line: str | None
    line_name: str
    trump_lines: tuple[str, ...]
    trump_label: str
    stops: tuple[Stop, ...]
    """In order of play."""
    alt: str

    @property
    def _colour(self) -> Colour:
        return art.COLOURS[self.line] if self.line else art.STEEL

    def draw(self) -> bytes:
        canvas = Canvas.filled(art.NAVY)
        self._header(canvas)
        room = HEIGHT - _HEADER - 10
        pitch = min(room // len(self.stops), 144)
        top = _HEADER + 8 + (room - pitch * len(self.stops)) // 2
        signs = [
            Box(_SIGNS, top + pitch * place, WIDTH - _SIGNS - 10, pitch - 6)
            for place in range(len(self.stops))
        ]
        self._route(canvas, signs)
        for stop, sign in zip(self.stops, signs, strict=True):
            _player(canvas, stop, sign)
            if stop.play:
                _sign(canvas, stop, stop.play, sign, self.line is not None)
            else:
                canvas.box(sign, art.SLATE, 10)
                canvas.shape(art.TRAIN, sign.x, sign.y, sign.height * 2 // 3, 0x41557F)
        return canvas.png()

    def _header(self, canvas: Canvas) -> None:
        canvas.box(Box(0, 0, WIDTH, _HEADER), 0x0A1222)
        canvas.box(Box(0, _HEADER - 6, WIDTH, 6), self._colour)
        taken = canvas.text(self.stake, WIDTH - 12, 23, Type(26), GOLD, "right")
        canvas.text(self.title, 12, 23, Type(26), art.PALE, "left", WIDTH - 44 - taken)
        right, y = WIDTH - 12, 73
        for line in reversed(self.trump_lines):
            art.badge(canvas, line, None, right - 26, y, 52)
            right -= 56
        if self.trump_lines:
            right -= canvas.text(self.trump_label, right, y, Type(26), WHITE, "right")
            canvas.shape(art.BOLT, right - 14, y - 1, 32, WHITE)
        if self.line:
            art.badge(canvas, self.line, None, 40, y, 56)
            canvas.text(self.line_name, 76, y, Type(36), WHITE, "left", right - 116)
        else:
            canvas.text(self.line_name, 12, y, Type(32), art.PALE, "left", WIDTH - 24)

    def _route(self, canvas: Canvas, signs: Sequence[Box]) -> None:
        """The route takes the line's colour from the stop where it was named."""
        colour = art.STEEL
        for stop, sign in zip(self.stops, signs, strict=True):
            named = stop.play is not None and stop.play.named
            colour = self._colour if named else colour
            canvas.box(Box(_ROUTE - 5, sign.y, 10, signs[-1].y - sign.y), colour)
            if stop.play and stop.play.winning:
                canvas.medal(CROWN, _ROUTE, sign.y, 54)
            else:
                canvas.shape(DISC, _ROUTE, sign.y, 30, colour)
                canvas.shape(DISC, _ROUTE, sign.y, 18, WHITE if stop.play else art.NAVY)


def _player(canvas: Canvas, stop: Stop, sign: Box) -> None:
    left, right, score = _ROUTE + 30, _SIGNS - 6, figure(stop.score)
    if sign.height > 76:
        canvas.name(stop.name, left, sign.y - 19, 28, WHITE, right - left, "left")
        canvas.text(score, left, sign.y + 19, Type(36), GOLD, "left")
    else:
        taken = canvas.text(score, right, sign.y, Type(30), GOLD, "right")
        canvas.name(stop.name, left, sign.y, 26, WHITE, right - left - taken - 4, "left")


def _sign(canvas: Canvas, stop: Stop, play: Counted, sign: Box, named: bool) -> None:
    canvas.box(sign, 0xFFE27A if play.winning else WHITE, 10)
    numbers = STATIONS[play.card]
    right = (_counted(canvas, play, sign) if named else sign.right) - 4
    others = [line for line in numbers if line != play.line]
    least = max(140, lettering(stop.station, Type(24)).width * 7 // 8 + 12)
    size = min(sign.height - 4, 68, (right - sign.left - least) // len(others)) // 2 * 2
    for line in reversed(others):
        art.badge(canvas, line, numbers[line], right - size // 2, sign.y, size - 2)
        right -= size
    left = sign.left + 12
    if sign.height > 76:
        canvas.text(stop.station, left, sign.y - 13, Type(38), INK, "left", right - left - 4)
        canvas.text(stop.reading, left, sign.y + 24, Type(20), 0x4A5468, "left", right - left - 4)
    else:
        canvas.text(stop.station, left, sign.y, Type(32), INK, "left", right - left - 4)


def _counted(canvas: Canvas, play: Counted, sign: Box) -> int:
    """The numbers to compare stand in a dark column of their own. Returns its left edge."""
    cell = Box(sign.right - 104, sign.top, 104, sign.height)
    canvas.box(cell.grown(-2), art.NAVY, 8)
    if play.line is None or play.number is None:
        canvas.text("–", cell.x, cell.y, Type(36), art.STEEL)
    elif sign.height > 76:
        art.badge(canvas, play.line, play.number, cell.x, cell.y, min(sign.height - 8, 92) // 2 * 2)
    else:
        art.wide_badge(canvas, play.line, play.number, Box.around(cell.x, cell.y, 96, 46))
    if not play.trump:
        return cell.left
    canvas.shape(art.BOLT, cell.left - 17, cell.y, 42, INK)
    return cell.left - 32


def table_picture(view: View, faces: Sequence[SeatHolder], t: Translator) -> TablePicture:
    trick, order, stake = view.trick, view.order, ""
    title = t(
        "picture-tokyoline-trick",
        deal=view.deal,
        deals=view.deals,
        trick=view.trick_number,
        tricks=HAND_SIZE,
    )
    if not view.plays and (past := view.past_tricks):
        won, trick = past[-1]
        order = tuple(play.seat for play in trick.plays)
        title = t(
            "picture-tokyoline-trick-result", deal=won.deal, deals=view.deals, trick=won.trick
        )
    if trick.plays:
        stake = t("picture-tokyoline-stake", points=signed(trick.stake))
    names, plays = names_of(faces, t), {play.seat: play for play in trick.counted}
    stops = tuple(_stop(names[seat], view.scores[seat], plays.get(seat), t) for seat in order)
    line_name = t(f"tokyoline-line-{trick.line}" if trick.line else "picture-tokyoline-unnamed")
    trumps = t("picture-alt-trump", trump=" ".join(trick.trump_lines)) if trick.line else ""
    return TablePicture(
        title=title,
        stake=stake,
        line=trick.line,
        line_name=line_name,
        trump_lines=trick.trump_lines,
        trump_label=t("picture-trump"),
        stops=stops,
        alt=alt_text(title, line_name, trumps, *(_describe(stop, t) for stop in stops)),
    )


def _stop(name: Name, score: int, play: Counted | None, t: Translator) -> Stop:
    if play is None:
        return Stop(name, score, None, "", "")
    key, other = f"tokyoline-station-{play.card}", translator("en" if t.language == "ja" else "ja")
    return Stop(name, score, play, t(key), other(key))


def _describe(stop: Stop, t: Translator) -> str:
    parts = []
    if play := stop.play:
        parts.append(f"{stop.station} {play.line}{play.number:02}" if play.line else stop.station)
        parts += [t("picture-trump")] * play.trump + [t("picture-alt-best")] * play.winning
    parts.append(t("picture-alt-score", score=figure(stop.score)))
    return f"{stop.name.given}: " + t("picture-comma").join(parts)


class TerminusResult(ResultPicture):
    panel = 0x0A1222
    headline_room = 490

    def backdrop(self) -> Canvas:
        return art.skyline().copy()


def result_picture(view: View, faces: Sequence[SeatHolder], t: Translator) -> ResultPicture:
    game, title = t("tokyoline-name"), t("picture-tokyoline-chart")
    places = rank(view.history[-1])
    return TerminusResult.of_totals(game, names_of(faces, t), places, view.history, title, t)
