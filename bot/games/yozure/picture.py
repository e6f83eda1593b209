"""Yozure's table and result as pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.yozure import picture_art as art
from bot.i18n import Translator
from bot.ui.drawing.canvas import GOLD, INK, WHITE, WIDTH, Box, Canvas
from bot.ui.drawing.lettering import Name, Type, alt_text, lettering, names_of, signed
from bot.ui.drawing.result import ResultPicture
from bot.ui.drawing.shapes import CROWN, STAR
from bot.ui.names import SeatHolder
from engine.games.yozure.events import Played, TrickEnded, TrumpNamed
from engine.games.yozure.moves import Phase
from engine.games.yozure.scoring import Status, final_places
from engine.games.yozure.view import View


class Seat(NamedTuple):
    name: Name
    card: str | None
    trump: bool
    winning: bool
    status: Status
    tag: str
    total: int
    change: str
    """What follows the total: this round's points so far, or the total that they made."""


@dataclass(frozen=True)
class TablePicture:
    title: str
    caption: str
    prizes: tuple[int, ...]
    at_stake: int
    """The trick whose score card is lit, counted from 1."""
    coming: str
    """While the last round is still shown, the next one's name, in place of the score cards."""
    trump: str | None
    trump_label: str
    no_trump: str
    seats: tuple[Seat, ...]
    alt: str

    def draw(self) -> bytes:
        canvas = art.night().copy()
        canvas.text(self.title, 16, 38, Type(36, serif=True), art.PAPER, "left", 196)
        canvas.text(self.caption, 16, 82, Type(28), art.MIST, "left", 196)
        if self.coming:
            canvas.text(self.coming, art.MOON.left - 24, art.MOON.y, Type(30), GOLD, "right", 320)
        else:
            art.score_cards(canvas, self.prizes, self.at_stake)
        self._moon(canvas)
        pitch = (WIDTH - 16) // len(self.seats)
        for place, seat in enumerate(self.seats):
            box = Box.around(8 + pitch * (place + 0.5), 254, 128, 184)
            self._place(canvas, seat, box, pitch - 8)
            _score(canvas, seat, box.x, pitch - 12)
        return canvas.png()

    def _moon(self, canvas: Canvas) -> None:
        moon = art.MOON
        canvas.text(self.trump_label, moon.x, moon.top + 33, Type(24), INK, room=88)
        if self.trump:
            art.suit(canvas, self.trump, moon.x, moon.top + 80, 58)
            if not self.coming:
                canvas.medal(STAR, moon.right - 8, moon.bottom - 28, 36, WHITE)
        else:
            canvas.text(self.no_trump, moon.x, moon.top + 74, Type(34), 0x5A5670, room=92)

    def _place(self, canvas: Canvas, seat: Seat, box: Box, room: int) -> None:
        spirited = seat.status is Status.SPIRITED_AWAY
        if seat.card:
            if seat.winning:
                canvas.box(box.grown(7), GOLD, 18)
            art.card(canvas, box, seat.card, seat.trump)
            if seat.winning:
                canvas.medal(CROWN, box.left + 6, box.top + 2, 60)
            elif spirited:
                canvas.medal(art.GHOST, box.left + 6, box.top + 2, 60, art.MIST)
        elif spirited:
            canvas.shape(art.GHOST, box.x, box.y + 10, 104, art.MIST)
        elif seat.status is Status.DROPPED_OUT:
            canvas.shape(art.HOUSE, box.x, box.y + 14, 104, 0x8487C4)
        elif any(each.card for each in self.seats):
            art.empty_place(canvas, box)
        else:
            art.backs(canvas, box)
        if seat.tag:
            colour, ink = (art.MIST, INK) if spirited else (0x484C8F, WHITE)
            canvas.tag(seat.tag, box.x, box.bottom + 6, colour, ink, room)


def _score(canvas: Canvas, seat: Seat, x: int, room: int) -> None:
    ink = WHITE if seat.status is Status.IN else art.MIST
    canvas.name(seat.name, x, 396, 30, ink, room)
    total, change = lettering(str(seat.total), Type(44)), lettering(seat.change, Type(32))
    left = x - (total.width + change.width) // 2
    canvas.text(str(seat.total), left, 444, Type(44), ink, "left")
    canvas.text(seat.change, left + total.width, 446, Type(32), GOLD, "left")


def table_picture(view: View, faces: Sequence[SeatHolder], t: Translator) -> TablePicture:
    looking_back = view.phase is not Phase.PLAY and bool(view.history)
    ended = view.last_trick if looking_back or (view.tricks_done and not view.trick) else None
    seats = tuple(
        _seat(view, seat, name, ended, looking_back, t)
        for seat, name in enumerate(names_of(faces, t))
    )
    shown = len(view.history) if looking_back else view.round
    title, coming = t("picture-yozure-round", round=shown, rounds=view.rounds), ""
    if looking_back:
        caption = t("picture-yozure-round-result")
        coming = t("picture-yozure-coming", round=view.round) if view.round > shown else ""
    elif ended:
        caption = t("picture-yozure-trick-result", trick=ended.number)
    else:
        caption = t("picture-yozure-trick", trick=view.trick_number)
    no_trump = t("picture-undecided" if view.phase is Phase.TRUMP else "picture-none")
    trump = t(f"picture-yozure-suit-{view.trump}") if view.trump else no_trump
    alt = alt_text(
        f"{title} · {caption}",
        *(_describe(seat, t) for seat in seats),
        coming or t("picture-yozure-alt-prize", points=view.prize),
        t("picture-alt-trump", trump=trump),
    )
    return TablePicture(
        title=title,
        caption=caption,
        prizes=view.prizes,
        at_stake=view.trick_number,
        coming=coming,
        trump=view.trump,
        trump_label=t("picture-trump"),
        no_trump=no_trump,
        seats=seats,
        alt=alt,
    )


def _seat(
    view: View, seat: int, name: Name, ended: TrickEnded | None, looking_back: bool, t: Translator
) -> Seat:
    """While a round is set up, the seats still show how the one before it ended."""
    plays: Sequence[Played] = ended.plays if ended else view.trick
    card = next((play.card for play in plays if play.seat == seat), None)
    score = view.history[-1][seat] if looking_back else view.players[seat].score
    if looking_back:
        change = f"→{score.total}"
    else:
        change = f" {signed(score.change)}" if score.change else ""
    leads = bool(plays) and plays[0].seat == seat
    # A leader whom nobody has matched is not winning, but about to be spirited away.
    in_danger = leads and not ended and not view.is_matched
    if score.status is not Status.IN:
        tag = t(f"picture-yozure-{score.status}")
    elif ended and ended.spectre[seat]:
        tag = t("picture-yozure-spectre", points=ended.spectre[seat])
    elif in_danger and len(plays) > 1:
        tag = t("picture-yozure-unmatched")
    else:
        tag = t("picture-yozure-lead") if leads else ""
    winner = ended.winner if ended else view.winning and view.winning.seat
    trump = _trump_of(ended, view) if ended else view.trump
    return Seat(
        name,
        card,
        trump=card is not None and card[0] == trump,
        winning=winner == seat and not in_danger,
        status=score.status,
        tag=tag,
        total=score.total - score.change,
        change=change,
    )


def _trump_of(ended: TrickEnded, view: View) -> str | None:
    """Trump when that trick was played, which may have been in the round before."""
    if view.tricks_done:
        return view.trump
    earlier = view.events[: view.events.index(ended)]
    return next((event.suit for event in earlier if isinstance(event, TrumpNamed)), None)


def _describe(seat: Seat, t: Translator) -> str:
    parts = (
        seat.card and f"{t(f'picture-yozure-suit-{seat.card[0]}')} {seat.card[1]}",
        seat.winning and t("picture-alt-best"),
        seat.tag,
        t("picture-alt-score", score=f"{seat.total}{seat.change}"),
    )
    return f"{seat.name.given}: " + t("picture-comma").join(part for part in parts if part)


class NightResult(ResultPicture):
    panel = 0x171B40
    headline_room = 420

    def backdrop(self) -> Canvas:
        canvas = art.night().copy()
        canvas.text("夜連", art.MOON.x, art.MOON.y, Type(44, serif=True), INK)
        return canvas


def result_picture(view: View, faces: Sequence[SeatHolder], t: Translator) -> ResultPicture:
    places = final_places(view.history[-1])
    history = [[score.total for score in scores] for scores in view.history]
    title = t("picture-yozure-chart")
    return NightResult.of_totals(t("yozure-name"), names_of(faces, t), places, history, title, t)
