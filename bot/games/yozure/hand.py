"""The private hand: what has happened, where the round stands, what to do, and the buttons."""

from collections.abc import Iterator

from bot.games.renderer import HandLayout, Names, Reading
from bot.games.yozure import board, narration
from bot.games.yozure.buttons import buttons, playable
from bot.games.yozure.cards import EMOJI, face
from bot.games.yozure.wording import Wording
from bot.i18n import Translator
from bot.ui.markup import glued, listing, one_line, small
from engine.games.yozure.cards import SUITS
from engine.games.yozure.moves import Phase
from engine.games.yozure.view import View


def hand_layout(view: View, names: Names, t: Translator, reading: Reading) -> HandLayout:
    wording = Wording(t, names, view.seat)
    happened, automatic = reading.news(view.events, narration.mover, view.seat)
    news = narration.tell(view, happened, wording, automatic)
    if view.phase is Phase.OVER:
        return HandLayout(news, prompt=[t("yozure-over")])
    tells_trump = "trump" not in reading.untaught
    standing = [*board.standing(view, wording, tells_trump), *_held(view, wording)]
    return HandLayout(news, standing, list(_prompt(view, wording)), buttons(view, t, reading))


def _held(view: View, wording: Wording) -> list[str]:
    """The whole hand, unless the buttons show it."""
    is_picking = view.legal and view.phase in (Phase.EXCHANGE, Phase.ASIDE)
    if is_picking or len(playable(view)) == len(view.hand):
        return []
    return listing(wording.t("hand-your-cards"), map(face, view.hand))


def _prompt(view: View, wording: Wording) -> Iterator[str]:
    t = wording.t
    if view.seat is None or not view.legal:
        yield t(f"yozure-wait-{view.phase}", names=wording.several(view.to_act))
    elif view.phase is not Phase.PLAY:
        yield t(f"yozure-ask-{view.phase}")
        if view.phase is Phase.ASIDE:
            yield small(wording.about(view.starter, "yozure-starter"))
    elif suit := view.lead_suit:
        follows = any(card[0] == suit for card in view.hand)
        yield t("yozure-ask-follow" if follows else "yozure-ask-any", suit=EMOJI[suit])
        if not follows and not view.is_matched:
            yield small(t("yozure-spectre-chance"))
    else:
        yield t("yozure-ask-last-lead" if view.is_last_trick else "yozure-ask-lead")
        stake, penalty = view.at_risk(view.seat)
        yield small(t("yozure-risk", loss=stake + penalty, stake=stake, penalty=penalty))
        yield from _voids(view, wording)


def _voids(view: View, wording: Wording) -> list[str]:
    lacking = {
        other: "".join(EMOJI[suit] for suit in SUITS if suit in view.players[other].voids)
        for other in view.order[1:]
    }
    return one_line(
        glued(wording.about(other, "yozure-lacks", suits=suits))
        for other, suits in lacking.items()
        if suits
    )
