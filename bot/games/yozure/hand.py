"""The private hand: what has happened, where the round stands, what to do, and the buttons."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from bot.games.renderer import HandLayout, Names, Reading
from bot.games.yozure import board, story
from bot.games.yozure.buttons import buttons, playable
from bot.games.yozure.cards import EMOJI, face
from bot.games.yozure.wording import Wording
from bot.i18n import Translator
from bot.ui.ruler import glued, small
from engine.games.yozure import events
from engine.games.yozure.cards import SUITS
from engine.games.yozure.events import Event
from engine.games.yozure.moves import Phase
from engine.games.yozure.view import View

_Move = events.TrumpNamed | events.Exchanged | events.SetAside | events.Played | events.DroppedOut


class Brevity(IntEnum):
    """Each gives up a little more than the one before."""

    NONE = auto()
    LATER_TRICKS = auto()
    OTHERS_SUMS = auto()
    ADVICE = auto()
    OWN_TRICK = auto()
    OWN_SUM = auto()


def layouts(view: View, names: Names, t: Translator, reading: Reading) -> Iterator[HandLayout]:
    wording = Wording(t, names, view.seat, reading.ruler)
    news, for_me = reading.news(view.events, _mover, view.seat)
    rows = buttons(view, t, reading)
    for brevity in Brevity:
        in_full = None if brevity is Brevity.NONE else int(brevity < Brevity.OWN_TRICK)
        # A trick's line lacks the card of whoever had dropped out, and their seat shows it too.
        told = [e for e in news if brevity < Brevity.OWN_SUM or isinstance(e, events.TrickEnded)]
        past = [
            *story.tell(told, wording, in_full),
            *_made_for_me(for_me, wording),
            *_round_result(view, news, wording, brevity),
        ]
        if view.phase is Phase.OVER:
            yield HandLayout(past, prompt=[t("yozure-over")])
        else:
            standing = [*_standing(view, wording, brevity), *_held(view, wording)]
            yield HandLayout(past, standing, list(_prompt(view, wording, brevity)), rows)


def _mover(event: Event) -> int | None:
    return event.seat if isinstance(event, _Move) else None


def _round_result(
    view: View, news: Sequence[Event], wording: Wording, brevity: Brevity
) -> Iterator[str]:
    result = story.fresh_result(view)
    if result is None:
        return
    is_news = result in news
    if is_news and brevity < Brevity.OTHERS_SUMS:
        yield from story.arithmetic(result, wording)
        yield from story.bonuses(result, wording)
    elif brevity is Brevity.OWN_SUM:
        yield from story.totals(result, wording) if is_news else ()
    elif is_news or brevity is Brevity.NONE:
        yield from story.own_sum(result, wording)
        if view.phase is not Phase.PLAY:
            yield from story.results(result, wording)


def _made_for_me(moves: Sequence[Event], wording: Wording) -> list[str]:
    def told(move: Event) -> str:
        match move:
            case events.Played():
                return face(move.card)
            case events.TrumpNamed():
                return wording.t("yozure-trump", suit=EMOJI[move.suit])
            case events.SetAside():
                return wording.t("yozure-set-aside-for-you")
            case events.Exchanged():
                return wording.t("yozure-exchanged-for-you")
        return wording.t("yozure-move-drop")

    caption, entries = wording.t("hand-played-for-you"), list(map(told, moves))
    if all(isinstance(move, events.Played) for move in moves):
        return wording.ruler.listing(caption, entries)
    return wording.ruler.flow([f"{caption} {entries[0]}", *entries[1:]])


def _standing(view: View, wording: Wording, brevity: Brevity) -> Iterator[str]:
    yield from board.heading(view, wording)
    if view.phase is Phase.PLAY:
        yield from (board.seats if brevity < Brevity.ADVICE else board.seats_in_brief)(
            view, wording
        )
    elif brevity < Brevity.OWN_TRICK:
        yield from board.preparations(view, wording)


def _held(view: View, wording: Wording) -> list[str]:
    """The whole hand, unless the buttons show it."""
    is_picking = view.legal and view.phase in (Phase.EXCHANGE, Phase.ASIDE)
    if is_picking or len(playable(view)) == len(view.hand):
        return []
    return wording.ruler.listing(wording.t("hand-your-cards"), map(face, view.hand))


def _prompt(view: View, wording: Wording, brevity: Brevity) -> Iterator[str]:
    t, advises = wording.t, brevity < Brevity.ADVICE
    if view.seat is None or not view.legal:
        yield t(f"yozure-wait-{view.phase}", names=wording.several(view.to_act))
    elif view.phase is not Phase.PLAY:
        yield t(f"yozure-ask-{view.phase}")
        if view.phase is Phase.ASIDE and advises:
            yield small(wording.about(view.starter, "yozure-starter"))
    elif suit := view.lead_suit:
        follows = any(card[0] == suit for card in view.hand)
        yield t("yozure-ask-follow" if follows else "yozure-ask-any", suit=EMOJI[suit])
        if advises and not follows and not view.is_matched:
            yield small(t("yozure-spectre-chance"))
    else:
        yield t("yozure-ask-last-lead" if view.is_last_trick else "yozure-ask-lead")
        yield small(t("yozure-risk", loss=sum(view.at_risk(view.seat))))
        yield from _voids(view, wording) if brevity < Brevity.OWN_SUM else ()


def _voids(view: View, wording: Wording) -> list[str]:
    lacking = [
        glued(wording.name(other), "".join(EMOJI[suit] for suit in SUITS if suit in voids))
        for other in view.order[1:]
        if (voids := view.players[other].voids)
    ]
    if not lacking:
        return []
    return wording.ruler.flow([wording.t("yozure-voids", players=lacking[0]), *lacking[1:]])
