"""Koira's table and result as pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.koira import picture_art as art
from bot.games.koira.cards import rank
from bot.games.koira.picture_trick import Mark, Shown, trick_of
from bot.i18n import Translator
from bot.ui.drawing.canvas import GOLD, HEIGHT, INK, WHITE, WIDTH, Box, Canvas
from bot.ui.drawing.lettering import Name, Type, alt_text, names_of
from bot.ui.drawing.result import RankedSeat, ResultPicture
from bot.ui.drawing.shapes import CHECK, CROWN, STAR
from bot.ui.names import SeatHolder
from engine.games.koira.view import KoiraView

_EQUALS = "M 12 22 L 88 22 L 88 42 L 12 42 M 12 60 L 88 60 L 88 80 L 12 80"
_MATTIS_BLUE = 0x1F5FC4


class Seat(NamedTuple):
    name: Name
    cards: int
    """The size of their pile, which becomes their hand."""
    out: bool
    note: str
    """Written instead of the count for a player who is out, or a blue Mattis."""


@dataclass(frozen=True)
class TablePicture:
    title: str
    caption: str
    stock: int
    trump: str | None
    corner_label: str
    """What the corner shows: the stock, until its last card makes trump."""
    plays: tuple[Shown, ...]
    open_places: int
    trumps_count: bool
    count_label: str
    seats: tuple[Seat, ...]
    alt: str

    def draw(self) -> bytes:
        canvas = art.baize().copy()
        canvas.text(self.title, 24, 42, Type(34, serif=True), WHITE, "left", 440)
        canvas.text(self.caption, 24, 84, Type(26), GOLD, "left", 440)
        self._corner(canvas)
        plates = _plates(len(self.seats))
        rail = plates[0].top - 6
        canvas.box(Box(7, rail, WIDTH - 14, HEIGHT - 7 - rail), art.RAIL, 20)
        self._trick(canvas, Box(18, 120, WIDTH - 36, rail - 126))
        for seat, plate in zip(self.seats, plates, strict=True):
            _plate(canvas, seat, plate, self.count_label)
        return canvas.png()

    def _corner(self, canvas: Canvas) -> None:
        box = Box(484, 18, 218, 76)
        canvas.box(box, WHITE if self.trump else art.SHADE, 14)
        if self.trump:
            canvas.shape(STAR, box.left + 26, box.y - 1, 28, INK)
            canvas.text(self.corner_label, box.left + 44, box.y, Type(28), INK, "left", 100)
            art.suit(canvas, self.trump, box.right - 40, box.y, 56)
        else:
            canvas.text(self.corner_label, box.left + 12, box.y, Type(28), art.CHALK, "left", 84)
            art.back(canvas, Box.around(box.left + 122, box.y, 40, 54))
            canvas.text(str(self.stock), box.right - 38, box.y, Type(44), WHITE)

    def _trick(self, canvas: Canvas, area: Box) -> None:
        places = len(self.plays) + self.open_places
        pitch = min(area.width // max(places, 1), 172)
        width = min(pitch - 12, (area.height - 44) * 5 // 7)
        for place in range(places):
            x = area.x + pitch * (place - (places - 1) / 2)
            box = Box.around(x, area.y - 18, width, min(width * 3 // 2, area.height - 44))
            if place < len(self.plays):
                self._play(canvas, self.plays[place], box, pitch - 6)
            elif self.plays:
                art.empty_place(canvas, box)
            else:
                art.back(canvas, box)

    def _play(self, canvas: Canvas, play: Shown, box: Box, room: int) -> None:
        best, medal = play.mark is Mark.BEST, 52 if box.width > 100 else 40
        if best:
            canvas.box(box.grown(5), GOLD, 15)
        art.play(canvas, box, play.cards, faded=play.mark is Mark.SPENT)
        if best or play.mark is Mark.TIED:
            shape, colour = (CROWN, GOLD) if best else (_EQUALS, art.CHALK)
            canvas.medal(shape, box.left + 8, box.top - 3, medal, colour)
        if self.trumps_count and play.cards[0][1] == self.trump:
            canvas.medal(STAR, box.right - 10, box.top - 1, medal - 10, WHITE)
        if play.seat is not None:
            # The plate below says who is a CPU; here the letters need the room.
            name = self.seats[play.seat].name.fitted(room)
            canvas.text(name, box.x, box.bottom + 24, Type(26), GOLD if best else WHITE, room=room)


def _plates(seats: int) -> list[Box]:
    """One row of seats, or two."""
    rows = [seats] if seats <= 4 else [(seats + 1) // 2, seats // 2]
    height, pitch = 92 if seats <= 4 else 72, (WIDTH - 20) // rows[0]
    top = HEIGHT - 7 - len(rows) * (height + 6)
    return [
        Box(
            (WIDTH - pitch * count) // 2 + pitch * n + 3,
            top + row * (height + 6),
            pitch - 6,
            height,
        )
        for row, count in enumerate(rows)
        for n in range(count)
    ]


def _plate(canvas: Canvas, seat: Seat, box: Box, count_label: str) -> None:
    mattis = bool(seat.note) and not seat.out
    canvas.box(box, _MATTIS_BLUE if mattis else art.SHADE, 14)
    big, room = box.height > 80, box.width - 14
    ink = art.CHALK if seat.out else WHITE
    canvas.name(seat.name, box.x, box.top + box.height * 0.27, 28 if big else 26, ink, room)
    y = box.top + box.height * 18 // 25
    if seat.out:
        width = canvas.text(seat.note, box.x + 14, y, Type(26), GOLD, room=room - 30)
        canvas.shape(CHECK, box.x - width // 2 - 2, y, 24, GOLD)
    elif mattis:
        canvas.text(seat.note, box.x, y, Type(24), WHITE, room=room)
    else:
        canvas.text(count_label, box.x + 4, y + 2, Type(24, bold=False), art.CHALK, "right")
        canvas.text(str(seat.cards), box.x + 8, y, Type(40 if big else 34), WHITE, "left")


def table_picture(view: KoiraView, faces: Sequence[SeatHolder], t: Translator) -> TablePicture:
    trick = trick_of(view)
    seats = tuple(_seat(view, seat, name, t) for seat, name in enumerate(names_of(faces, t)))
    title = t(f"picture-koira-phase-{view.phase}")
    caption = t(f"picture-koira-{trick.caption}") if trick.caption else ""
    if view.phase == 2 and view.table:
        caption = t(
            f"koira-needed-{'cards' if view.rules.count_cards else 'plays'}", count=view.needed
        )
    if view.trump:
        corner = t("picture-alt-trump", trump=t(f"picture-koira-suit-{view.trump}"))
    else:
        corner = f"{t('picture-koira-stock')}: {view.stock_size}"
    label = t(f"picture-koira-count-{view.phase}")
    counts = (f"{seat.name.given}: {seat.note or f'{label} {seat.cards}'}" for seat in seats)
    plays = t("picture-comma").join(_describe(play, t) for play in trick.plays)
    return TablePicture(
        title=title,
        caption=caption,
        stock=0 if view.trump else view.stock_size,
        trump=view.trump,
        corner_label=t("picture-trump" if view.trump else "picture-koira-stock"),
        plays=tuple(trick.plays),
        open_places=trick.open_places,
        trumps_count=view.phase == 2 and _has_shed(view),
        count_label=label,
        seats=seats,
        alt=alt_text(title, corner, caption, plays, *counts),
    )


def _has_shed(view: KoiraView) -> bool:
    """False while the last trick of phase 1, in which trumps meant nothing, is still shown."""
    return bool(view.table) or len(view.history) > 1


def _seat(view: KoiraView, seat: int, name: Name, t: Translator) -> Seat:
    if seat in view.out:
        return Seat(name, 0, True, t("picture-koira-out"))
    cards = (view.pile_sizes if view.phase == 1 else view.hand_sizes)[seat]
    return Seat(name, cards, False, t("picture-koira-mattis") if seat in view.blue_mattises else "")


def _describe(play: Shown, t: Translator) -> str:
    ranks = "-".join(dict.fromkeys(rank(card) for card in (play.cards[0], play.cards[-1])))
    suit = t(f"picture-koira-suit-{play.cards[0][1]}")
    text = t("picture-koira-play", ranks=ranks, suit=suit)
    return f"{text} ({t('picture-alt-best')})" if play.mark is Mark.BEST else text


class DogResult(ResultPicture):
    panel = art.SHADE

    def backdrop(self) -> Canvas:
        return art.baize().copy()

    def emblem(self, canvas: Canvas, x: int, y: int) -> None:
        art.dog(canvas, x, y + 3, 112)


def result_picture(view: KoiraView, faces: Sequence[SeatHolder], t: Translator) -> ResultPicture:
    """Players are listed in the order that they went out, with no places: nobody wins."""
    names = names_of(faces, t)
    standings = tuple(
        RankedSeat(names[seat], "", "✓" if seat in view.out else str(view.hand_sizes[seat]), line)
        for seat in (*view.out, *view.losers)
        for line in [_until_out([sizes[seat] for sizes in view.history])]
    )
    dogs = tuple(names[seat] for seat in view.losers)
    game, comma = t("koira-name"), t("picture-comma")
    alt = alt_text(
        t("picture-alt-result", game=game),
        t("picture-koira-alt-dog", names=comma.join(name.given for name in dogs)),
        t("picture-koira-alt-out", names=comma.join(names[seat].given for seat in view.out)),
    )
    caption = t("picture-koira-dog", game=game, count=len(dogs))
    return DogResult(caption, dogs, standings, t("picture-koira-chart"), alt)


def _until_out(sizes: list[int]) -> tuple[int, ...]:
    while sizes[-2:] == [0, 0]:
        sizes.pop()
    return tuple(sizes)
