"""What has happened: tricks, drop-outs, and how each round ended and the next began."""

from collections.abc import Collection, Iterator, Sequence

from bot.games.earlier_names import names_at
from bot.games.renderer import News
from bot.games.yozure.cards import CROWN, EMOJI, face
from bot.games.yozure.round_result import loss, round_result
from bot.games.yozure.wording import Wording
from bot.ui.markup import DOT, small
from engine.games.yozure.events import (
    DroppedOut,
    Event,
    Exchanged,
    Played,
    RoundEnded,
    RoundStarted,
    SetAside,
    TrickEnded,
    TrumpNamed,
)
from engine.games.yozure.scoring import Score
from engine.games.yozure.view import View

_Move = TrumpNamed | Exchanged | SetAside | Played | DroppedOut


def mover(event: Event) -> int | None:
    return event.seat if isinstance(event, _Move) else None


def since_last_trick(view: View) -> Sequence[Event]:
    ends = (n for n, event in enumerate(view.events) if isinstance(event, TrickEnded))
    return view.events[max(ends, default=0) :]


def tell(
    view: View, latest: Sequence[Event], wording: Wording, automatic: Collection[int] = ()
) -> list[News]:
    """An item for each of these events, which end the view's, that is worth telling.

    `automatic` has the places, among the view's events, of the moves made for the reader.
    """
    told, scores = [], tuple(player.score for player in view.players)
    end, mark = len(view.events), wording.t("hand-automatic")
    # Backwards, so that each event comes with the scores of its own round.
    for place, event in reversed(list(enumerate(latest, end - len(latest)))):
        if isinstance(event, RoundEnded):
            scores = event.scores
        then = wording.under(names_at(wording.names, view.events, mover, place))
        if isinstance(event, TrickEnded):
            is_marked = any(place - len(event.plays) <= each < place for each in automatic)
            text = "\n".join(_trick(event, scores, then, mark * is_marked))
        else:
            text = "\n".join(_lines(event, scores, then))
        if place in automatic:
            if isinstance(event, SetAside):
                text = small(wording.t("yozure-you-set-aside"))
            elif isinstance(event, Played) and place >= end - len(view.trick):
                text = small(wording.t("yozure-you-played", card=face(event.card)))
            text = text and text + DOT + mark
        if text:
            told.append(News(text, keep=isinstance(event, RoundEnded | RoundStarted)))
    return told[::-1]


def _lines(event: Event, scores: Sequence[Score], wording: Wording) -> Iterator[str]:
    match event:
        case DroppedOut(seat):
            yield wording.about(seat, "yozure-dropped", points=scores[seat].at_stake)
        case RoundEnded():
            yield from round_result(event, wording)
        case RoundStarted(number, _, trailing) if number > 1:
            yield wording.t("yozure-round-begins", number=number)
            if len(trailing) > 1:
                yield small(wording.t("yozure-tied-last", names=wording.several(trailing)))
        case TrumpNamed(seat, suit):
            yield wording.about(seat, "yozure-named", suit=EMOJI[suit])
        case Exchanged(seat, count):
            yield small(wording.about(seat, "yozure-exchanged", count=count))


def _trick(
    trick: TrickEnded, scores: Sequence[Score], wording: Wording, own_mark: str
) -> Iterator[str]:
    """A line for each card, since a phone would wrap between a card and its player."""
    t, suit = wording.t, EMOJI[trick.plays[0].card[0]]
    yield small(t("yozure-trick-heading", number=trick.number))
    for play in trick.plays:
        who = f"{face(play.card)} {wording.name(play.seat)}"
        who = f"{who} {CROWN}" if play.seat == trick.winner else who
        mark = own_mark if play.seat == wording.reader else ""
        yield small(DOT.join(filter(None, (who, _remark(trick, play, wording), mark))))
    if trick.spirited is not None:
        score = scores[trick.spirited]
        lost = score.at_stake + score.penalty
        yield wording.about(trick.spirited, "yozure-spirited", suit=suit, loss=lost)
        yield small(loss(score, t))
        yield small(t("yozure-spectre"))
    if trick.winner is not None:
        yield from _taking(trick, wording)
    else:
        yield t("yozure-removed", points=trick.prize)


def _remark(trick: TrickEnded, play: Played, wording: Wording) -> str:
    lead = trick.plays[0]
    if play is lead:
        return wording.t("yozure-play-led")
    if trick.spirited is not None:
        return wording.t("yozure-play-spectre", points=trick.spectre[play.seat])
    if play.card[0] != lead.card[0]:
        return wording.t("yozure-play-void", suit=EMOJI[lead.card[0]])
    return ""


def _taking(trick: TrickEnded, wording: Wording) -> Iterator[str]:
    best = next(play for play in trick.plays if play.seat == trick.winner)
    cards, suit = [play.card for play in trick.plays], best.card[0]
    how = "led"
    if suit != cards[0][0]:
        how = "trumps" if sum(card[0] == suit for card in cards) > 1 else "trump"
    why = wording.t(f"yozure-won-by-{how}", suit=EMOJI[suit])
    yield wording.about(best.seat, "yozure-took", points=trick.prize, why=why)
    if cards.count(best.card) > 1:
        yield small(wording.t("yozure-won-by-later", card=face(best.card)))
