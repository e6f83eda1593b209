"""The private hand: what has happened, where the round stands, what to do, and the buttons."""

from collections.abc import Iterator

from bot.locales import Words
from bot.scenes.scene import Hand, Names
from bot.scenes.yozure import board, story
from bot.scenes.yozure.buttons import buttons
from bot.scenes.yozure.cards import EMOJI, held
from bot.scenes.yozure.voice import Voice, small
from engine.yozure.cards import SUITS
from engine.yozure.events import TrickEnded
from engine.yozure.moves import Phase
from engine.yozure.view import View


def hand(view: View, names: Names, t: Words, pick: str) -> Hand:
    voice = Voice(t, names, view.seat)
    past = "\n".join(_past(view, voice))
    if view.phase is Phase.OVER:
        return [past, t("yozure-over")]
    detail = board.seats if view.phase is Phase.PLAY else board.preparations
    now = "\n".join((*board.heading(view, voice), *detail(view, voice)))
    return [past, now, "\n".join(_prompt(view, voice)), *buttons(view, t, pick)]


def _past(view: View, voice: Voice) -> Iterator[str]:
    """All since this player's last move, and the round's last trick even if they have moved."""
    news, result = view.news, story.fresh_result(view)
    missed = [event for event in news if isinstance(event, TrickEnded)]
    for trick in missed[:-1]:
        # A finished round's arithmetic says what its ordinary tricks came to.
        if trick.spirited is not None or not result:
            yield small(story.in_brief(trick, voice))
    yield from story.tell(story.since_last_trick(view.events if view.tricks_done else news), voice)
    if result and result in news:
        yield from story.arithmetic(result, voice, compact=True)
        yield from story.bonuses(result, voice)
    elif result:
        yield from story.reminder(result, voice)


def _prompt(view: View, voice: Voice) -> Iterator[str]:
    t = voice.t
    if view.seat is None or not view.legal:
        yield t(f"yozure-wait-{view.phase}", names=voice.several(view.to_act))
    elif view.phase is Phase.TRUMP:
        yield t("yozure-ask-trump")
        yield held(view, t)
    elif view.phase is Phase.EXCHANGE:
        yield t("yozure-ask-exchange")
    elif view.phase is Phase.ASIDE:
        yield t("yozure-ask-aside")
        yield small(voice.about(view.starter, "yozure-starter"))
    elif view.lead_suit:
        yield from _following(view, view.lead_suit, voice)
    else:
        yield from _leading(view, view.seat, voice)


def _following(view: View, suit: str, voice: Voice) -> Iterator[str]:
    if any(card[0] == suit for card in view.hand):
        yield voice.t("yozure-ask-follow", suit=EMOJI[suit])
        return
    yield voice.t("yozure-ask-any", suit=EMOJI[suit])
    if not view.is_matched:
        yield small(voice.t("yozure-spectre-chance"))


def _leading(view: View, seat: int, voice: Voice) -> Iterator[str]:
    t = voice.t
    points, penalty = view.at_risk(seat)
    yield t("yozure-ask-last-lead" if view.is_last_trick else "yozure-ask-lead")
    yield t("yozure-risk", loss=points + penalty)
    lacking = [
        f"{voice.name(other)} {''.join(EMOJI[suit] for suit in SUITS if suit in voids)}"
        for other in view.order[1:]
        if (voids := view.players[other].voids)
    ]
    if lacking:
        yield small(t("yozure-voids", players=" · ".join(lacking)))
