"""What has happened: tricks, drop-outs, and how each round ended and the next began."""

from collections.abc import Iterator, Sequence

from bot.games.renderer import News
from bot.games.yozure.cards import CROWN, EMOJI, face
from bot.games.yozure.round_result import round_result
from bot.games.yozure.wording import Wording
from bot.ui.markup import DOT, small
from engine.games.yozure.events import (
    DroppedOut,
    Event,
    Exchanged,
    Played,
    RoundEnded,
    RoundStarted,
    TrickEnded,
    TrumpNamed,
)
from engine.games.yozure.scoring import Score
from engine.games.yozure.view import View


def since_last_trick(view: View) -> Sequence[Event]:
    ends = (n for n, event in enumerate(view.events) if isinstance(event, TrickEnded))
    return view.events[max(ends, default=0) :]


def tell(view: View, latest: Sequence[Event], wording: Wording) -> list[News]:
    """An item for each of these events, which end the view's, that is worth telling."""
    told, scores = [], tuple(player.score for player in view.players)
    # Backwards, so that each event comes with the scores of its own round.
    for event in reversed(latest):
        if isinstance(event, RoundEnded):
            scores = event.scores
        if text := "\n".join(_lines(view, event, scores, wording)):
            told.append(News(text, keep=isinstance(event, RoundEnded | RoundStarted)))
    return told[::-1]


def _lines(view: View, event: Event, scores: Sequence[Score], wording: Wording) -> Iterator[str]:
    match event:
        case TrickEnded():
            yield from _trick(event, scores, wording)
        case DroppedOut(seat):
            yield wording.about(seat, "yozure-dropped", points=scores[seat].at_stake)
        case RoundEnded():
            yield from round_result(view, event, wording)
        case RoundStarted(number, _, trailing) if number > 1:
            yield wording.t("yozure-round-begins", number=number)
            if len(trailing) > 1:
                yield small(wording.t("yozure-tied-last", names=wording.several(trailing)))
        case TrumpNamed(seat, suit):
            yield wording.about(seat, "yozure-named", suit=EMOJI[suit])
        case Exchanged(seat, count):
            yield small(wording.about(seat, "yozure-exchanged", count=count))


def _trick(trick: TrickEnded, scores: Sequence[Score], wording: Wording) -> Iterator[str]:
    """A line for each card, since a phone would wrap between a card and its player."""
    t, suit = wording.t, EMOJI[trick.plays[0].card[0]]
    yield small(t("yozure-trick-heading", number=trick.number))
    for play in trick.plays:
        who = f"{face(play.card)} {wording.name(play.seat)}"
        who = f"{who} {CROWN}" if play.seat == trick.winner else who
        yield small(DOT.join(filter(None, (who, _remark(trick, play, wording)))))
    if trick.spirited is not None:
        score = scores[trick.spirited]
        loss = score.at_stake + score.penalty
        yield wording.about(trick.spirited, "yozure-spirited", suit=suit, loss=loss)
        yield small(t("yozure-spectre"))
    if trick.winner is not None:
        yield from _taking(trick, wording)
    elif trick.prize:
        yield small(t("yozure-removed", points=trick.prize))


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
