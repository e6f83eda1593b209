"""The picture that announces an event's winner: a podium under the event's name."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from bot.features.events import scoring
from bot.features.events.screens.parts import name_of
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.ui.drawing.canvas import GOLD, HEIGHT, INK, WHITE, WIDTH, Box, Canvas, Colour, mix
from bot.ui.drawing.lettering import Name, Type, alt_text, drawable, names_of
from bot.ui.drawing.shapes import CROWN, DISC, RHOMBUS, STAR
from bot.ui.names import SeatHolder
from data.event import Event

_NIGHT = 0x12111C
_METALS = {1: GOLD, 2: 0xC9CFDA, 3: 0xD9965B}
_HEIGHTS = {1: 190, 2: 145, 3: 115}
_COLUMNS = (360, 132, 588)
_STEP_WIDTH = 216


class Medallist(NamedTuple):
    name: Name
    place: int
    note: str


@dataclass(frozen=True)
class Podium:
    title: str
    caption: str
    medallists: tuple[Medallist, ...]
    colour: Colour
    alt: str

    def draw(self) -> bytes:
        sky = mix(_NIGHT, self.colour, 0.22)
        canvas = Canvas.filled(sky)
        self._confetti(canvas, sky)
        title = drawable(self.title)
        canvas.text(title or self.caption, WIDTH / 2, 48, Type(48), WHITE, room=WIDTH - 48)
        if title:
            canvas.text(self.caption, WIDTH / 2, 102, Type(26), GOLD, room=WIDTH - 48)
        for x, each in zip(_COLUMNS, self.medallists, strict=False):
            metal, top = _METALS[each.place], HEIGHT - _HEIGHTS[each.place]
            canvas.box(Box(x - _STEP_WIDTH // 2, top, _STEP_WIDTH, HEIGHT), metal, 16)
            canvas.text(str(each.place), x, top + 40, Type(56), INK)
            canvas.text(each.note, x, top + 90, Type(26), INK, room=_STEP_WIDTH - 16)
            canvas.name(each.name, x, top - 32, 46 if each.place == 1 else 34, WHITE, _STEP_WIDTH)
            if each.place == 1:
                canvas.shape(CROWN, x, top - 104, 84, GOLD)
        return canvas.png()

    def _confetti(self, canvas: Canvas, sky: Colour) -> None:
        rng = Random(self.title)
        for _ in range(70):
            colour = mix(sky, rng.choice((GOLD, WHITE, self.colour)), 0.3)
            x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT)
            canvas.shape(rng.choice((STAR, DISC, RHOMBUS)), x, y, rng.choice((8, 12, 18)), colour)


def podium_picture(event: Event, t: Translator) -> Podium | None:
    """None for an event that is not over, or that nobody won."""
    lines = [] if event.is_open else [line for line in scoring.standings(event) if line.place]
    top, game = scoring.medallists(lines)[: len(_COLUMNS)], t(f"{event.game}-name")
    if not top:
        return None
    names = names_of([SeatHolder(name_of(line.entrant, t), cpu=False) for line in top], t)
    medallists = tuple(
        Medallist(
            name,
            line.place or 0,
            # A final outweighs the points, which might then seem to contradict the places.
            t("event-final") if line.is_finalist else t("result-points", score=round(line.points)),
        )
        for name, line in zip(names, top, strict=True)
    )
    caption = t("event-picture-caption", game=game, count=len(lines))
    places = (f"{t('result-place', place=each.place)}: {each.name.given}" for each in medallists)
    alt = alt_text(event.name, caption, *places)
    return Podium(event.name, caption, medallists, RENDERERS[event.game].colour, alt)
