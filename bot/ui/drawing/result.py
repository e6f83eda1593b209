"""The picture of a finished game: who it was about, the ranking, and how it came to that."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from bot.i18n import Translator
from bot.ui.drawing.canvas import GOLD, WHITE, Box, Canvas, Colour, mix
from bot.ui.drawing.chart import PENS, plot
from bot.ui.drawing.lettering import Name, Type, alt_text, figure
from bot.ui.drawing.shapes import CROWN

_RANKING = Box(14, 140, 326, 326)
_CHART = Box(350, 140, 356, 326)


class RankedSeat(NamedTuple):
    name: Name
    place: str
    """Empty in a game that has no places."""
    score: str
    line: tuple[int, ...]
    is_forfeit: bool = False


@dataclass(frozen=True)
class ResultPicture(ABC):
    """Each game's subclass gives it that game's look."""

    caption: str
    featured: tuple[Name, ...]
    """The winners, or the losers of a game that has no winner."""
    standings: tuple[RankedSeat, ...]
    """Best first."""
    chart_title: str
    alt: str

    panel: ClassVar[Colour]
    headline_room: ClassVar[int] = 560

    @classmethod
    def of_totals(
        cls,
        game: str,
        names: Sequence[Name],
        places: Sequence[int],
        history: Sequence[Sequence[int]],
        chart_title: str,
        t: Translator,
    ) -> Self:
        """For a game won on points. `history` has each round's totals, by seat."""
        lines = [(0, *(totals[seat] for totals in history)) for seat in range(len(names))]
        standings = tuple(
            RankedSeat(names[seat], str(places[seat]), figure(lines[seat][-1]), lines[seat])
            for seat in sorted(range(len(names)), key=places.__getitem__)
        )
        winners = tuple(each.name for each in standings if each.place == "1")
        caption = t("picture-winner", game=game, count=len(winners))
        rows = (
            t(
                "picture-alt-standing",
                place=each.place,
                name=each.name.given,
                totals=" → ".join(map(figure, each.line[1:])),
            )
            for each in standings
        )
        alt = alt_text(t("picture-alt-result", game=game), *rows)
        return cls(caption, winners, standings, chart_title, alt)

    def with_forfeits(
        self, game: str, places: Sequence[int], forfeits: Collection[int], t: Translator
    ) -> Self:
        """The cards' result, put right for the seats that were forfeited. `places` is by seat."""

        def restate(each: RankedSeat) -> RankedSeat:
            each = each._replace(place=each.place and str(places[each.name.seat]))
            is_forfeit = each.name.seat in forfeits
            return each._replace(score=t("result-forfeit"), is_forfeit=True) if is_forfeit else each

        standings = sorted(map(restate, self.standings), key=lambda each: places[each.name.seat])
        stayed = [each for each in standings if not each.is_forfeit]
        if standings[0].place:
            featured = [each.name for each in stayed if each.place == "1"]
            caption = t("picture-winner", game=game, count=len(featured))
        else:
            featured = [each.name for each in stayed if places[each.name.seat] > 1]
            caption = self.caption
        if not featured:
            featured = [each.name for each in standings if each.is_forfeit]
            caption = f"{game} · {t('result-forfeit')}"
        alt = alt_text(
            t("picture-alt-result", game=game),
            f"{caption}: {t('picture-comma').join(name.given for name in featured)}",
            *(f"{each.place} {each.name.given}: {each.score}".lstrip() for each in standings),
        )
        return replace(
            self, caption=caption, featured=tuple(featured), standings=tuple(standings), alt=alt
        )

    @abstractmethod
    def backdrop(self) -> Canvas:
        """A dark canvas to draw on."""

    def emblem(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.shape(CROWN, x, y, 96, GOLD)

    def draw(self) -> bytes:
        canvas = self.backdrop()
        self._headline(canvas)
        # The featured players get the boldest pens.
        by_pen = sorted(self.standings, key=lambda each: each.name not in self.featured)
        self._ranking(canvas, by_pen)
        canvas.box(_CHART, self.panel, 16)
        faint, room = mix(self.panel, WHITE, 0.8), _CHART.width - 24
        canvas.text(self.chart_title, _CHART.x, _CHART.top + 26, Type(24), faint, room=room)
        area = Box(_CHART.left + 10, _CHART.top + 48, _CHART.width - 16, _CHART.height - 52)
        plot(canvas, area, [each.line for each in by_pen], self.panel)
        return canvas.png()

    def _headline(self, canvas: Canvas) -> None:
        self.emblem(canvas, 74, 70)
        room = self.headline_room
        canvas.text(self.caption, 140, 38, Type(28), GOLD, "left", room)
        if len(self.featured) == 1:
            canvas.name(self.featured[0], 140, 90, 56, WHITE, room, "left")
        else:
            share = room // len(self.featured) - 20
            names = " · ".join(name.fitted(share) for name in self.featured)
            canvas.text(names, 140, 90, Type(44), WHITE, "left", room)

    def _ranking(self, canvas: Canvas, by_pen: Sequence[RankedSeat]) -> None:
        canvas.box(_RANKING, self.panel, 16)
        pitch = min((_RANKING.height - 12) // len(self.standings), 100)
        size = 32 if pitch > 60 else 26
        top = _RANKING.y - pitch * len(self.standings) // 2
        for index, each in enumerate(self.standings):
            row = Box(_RANKING.left + 6, top + index * pitch, _RANKING.width - 12, pitch)
            pen, ink = PENS[by_pen.index(each)], WHITE
            if each.name in self.featured:
                ink = GOLD
                canvas.box(row.grown(-1), mix(self.panel, WHITE, 0.14), 12)
            canvas.text(each.place, row.left + 20, row.y, Type(size), ink)
            left = row.left + (74 if each.place else 48)
            canvas.shape(pen.marker, left - 21, row.y, 24, pen.colour)
            style = Type(24, bold=False) if each.is_forfeit else Type(size + 4)
            taken = canvas.text(each.score, row.right - 8, row.y, style, ink, "right")
            canvas.name(each.name, left, row.y, size, ink, row.right - 14 - taken - left, "left")
