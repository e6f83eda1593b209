"""Where the round stands, as the table and the hand both show it."""

from collections.abc import Iterator

from bot.games.earlier_names import names_at
from bot.games.yozure.cards import CROWN, EMOJI, face
from bot.games.yozure.narration import mover
from bot.games.yozure.wording import Wording
from bot.ui.markup import one_line, small
from engine.games.yozure.moves import Phase
from engine.games.yozure.scoring import Score, Status
from engine.games.yozure.view import View

_OUT = {Status.DROPPED_OUT: "🏠", Status.SPIRITED_AWAY: "👻"}
_SEAT_LINES = {
    Status.IN: "yozure-seat",
    Status.DROPPED_OUT: "yozure-seat-dropped",
    Status.SPIRITED_AWAY: "yozure-seat-spirited",
}
_TO_ACT, _READY, _WAITING = "👉", "✅", "▫️"


def standing(view: View, wording: Wording, tells_trump: bool = True) -> Iterator[str]:
    """A line for each seat in the order of play, then those who are out, and how to read them."""
    yield from _heading(view, wording, tells_trump)
    ahead = _ahead(view)
    movers = wording.under(names_at(wording.names, view.events, mover, len(view.events) - 1))
    for seat in _in_order(view):
        named = movers if any(play.seat == seat for play in view.trick) else wording
        line = f"{_sign(view, seat)} {_seat(view, seat, named, seat == ahead)}"
        yield line if seat in view.order else small(line)
    shown = {
        "yozure-key-points": any(_stake(player.score) for player in view.players),
        "yozure-key-crown": ahead is not None,
        "yozure-key-ready": view.phase is Phase.ASIDE,
    }
    yield from one_line(wording.t(key) for key, is_shown in shown.items() if is_shown)


def _heading(view: View, wording: Wording, tells_trump: bool) -> Iterator[str]:
    t = wording.t
    title = t("yozure-round", number=view.round, rounds=view.rounds)
    if view.phase is not Phase.TRUMP and tells_trump:
        trump = t("yozure-trump", suit=EMOJI[view.trump]) if view.trump else t("yozure-no-trump")
        title = f"{title} · {trump}"
    yield title
    if view.phase is Phase.PLAY:
        tricks = len(view.prizes)
        yield t("yozure-trick", number=view.trick_number, tricks=tricks, points=view.prize)


def _in_order(view: View) -> list[int]:
    return [*view.order, *(seat for seat in range(len(view.players)) if seat not in view.order)]


def _ahead(view: View) -> int | None:
    """Who would win the trick if it ended now. A leader does not until someone follows."""
    best = view.winning
    return best.seat if best and (view.is_matched or best.seat != view.leader) else None


def _sign(view: View, seat: int) -> str:
    player = view.players[seat]
    for play in view.trick:
        if play.seat == seat:
            return face(play.card)
    if seat in view.to_act:
        return _TO_ACT
    if view.phase is Phase.ASIDE:
        return _READY
    return _OUT.get(player.score.status, _WAITING)


def _seat(view: View, seat: int, wording: Wording, is_ahead: bool) -> str:
    player, t = view.players[seat], wording.t
    score, name = player.score, wording.name(seat)
    total = score.total if score.status is Status.SPIRITED_AWAY else player.total
    points = t("yozure-points", total=total, stake=_stake(score))
    return t(_SEAT_LINES[score.status], name=f"{name} {CROWN}" if is_ahead else name, points=points)


def _stake(score: Score) -> int:
    return 0 if score.status is Status.SPIRITED_AWAY else score.at_stake
