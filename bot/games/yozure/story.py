"""What has happened: tricks, drop-outs and each round's arithmetic."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.games.yozure.cards import CROWN, EMOJI, face
from bot.games.yozure.voice import Voice
from bot.ui.ruler import glued, small
from engine.games.yozure.events import DroppedOut, Event, RoundEnded, TrickEnded
from engine.games.yozure.scoring import Score, Status
from engine.games.yozure.view import View


def since_last_trick(events: Sequence[Event]) -> Sequence[Event]:
    ends = (n for n, event in enumerate(events) if isinstance(event, TrickEnded))
    return events[max(ends, default=0) :]


def fresh_result(view: View) -> RoundEnded | None:
    """The latest round's result, until the next round's first trick ends."""
    return next((e for e in since_last_trick(view.events) if isinstance(e, RoundEnded)), None)


def tell(events: Sequence[Event], voice: Voice, in_full: int | None = None) -> Iterator[str]:
    """The tricks and drop-outs among these events. Tricks after the first `in_full` get a line."""
    told = 0
    for kind, run in groupby(events, key=type):
        if kind is DroppedOut:
            seats = [event.seat for event in run if isinstance(event, DroppedOut)]
            yield small(voice.t("yozure-dropped", names=voice.several(seats)))
            continue
        for event in run:
            if isinstance(event, TrickEnded):
                is_brief = in_full is not None and told >= in_full
                yield from (_in_brief if is_brief else _in_full)(event, voice)
                told += 1


def arithmetic(result: RoundEnded, voice: Voice) -> Iterator[str]:
    """Each player's sum, the highest total first."""
    yield voice.t("yozure-result", number=result.number)
    for seat, score in sorted(enumerate(result.scores), key=lambda entry: -entry[1].total):
        yield from voice.ruler.flow([_result(seat, score, voice), _parts(score, voice)])


def own_sum(result: RoundEnded, voice: Voice) -> Iterator[str]:
    """How the reader came by their points."""
    if voice.reader is not None:
        score = result.scores[voice.reader]
        own = {"change": _change(score), "parts": _parts(score, voice)}
        yield small(voice.t("yozure-own-result", number=result.number, **own))


def results(result: RoundEnded, voice: Voice) -> list[str]:
    """Everyone's gain and new total, the highest first."""
    ranked = sorted(enumerate(result.scores), key=lambda entry: -entry[1].total)
    return voice.ruler.flow(_result(seat, score, voice) for seat, score in ranked)


def totals(result: RoundEnded, voice: Voice) -> list[str]:
    """The reader's gain, and the others' new totals."""
    return voice.ruler.flow(
        _result(seat, score, voice)
        if seat == voice.reader
        else glued(voice.name(seat), str(score.total))
        for seat, score in sorted(enumerate(result.scores), key=lambda entry: -entry[1].total)
    )


def bonuses(result: RoundEnded, voice: Voice) -> Iterator[str]:
    """What each bonus in a round's arithmetic was for."""
    if any(score.bravery for score in result.scores):
        yield small(voice.t("yozure-why-bravery"))
    if any(score.zero_win for score in result.scores):
        yield small(voice.t("yozure-why-zero-win"))


def _in_full(trick: TrickEnded, voice: Voice) -> Iterator[str]:
    if trick.spirited is None:
        outcome = _taking(trick, voice)
    else:
        outcome = _spiriting(trick, trick.spirited, voice)
    yield small(voice.t("yozure-trick-line", number=trick.number, text=outcome))
    yield from voice.ruler.flow(
        glued(face(play.card), voice.name(play.seat), CROWN * (play.seat == trick.winner))
        for play in trick.plays
    )
    if trick.spirited is None:
        return
    first, *gains = (
        glued(voice.name(p.seat), f"+{trick.spectre[p.seat]}") for p in trick.plays[1:]
    )
    yield from voice.ruler.flow([voice.t("yozure-spectre", gains=first), *gains])
    if trick.winner is not None:
        yield small(_taking(trick, voice))
    elif trick.prize:
        yield small(voice.t("yozure-removed", points=trick.prize))


def _in_brief(trick: TrickEnded, voice: Voice) -> list[str]:
    entries = [" ".join(face(p.card) + CROWN * (p.seat == trick.winner) for p in trick.plays)]
    if trick.winner is not None:
        entries.append(glued("→", voice.name(trick.winner), f"+{trick.prize}"))
    if trick.spirited is not None:
        entries.append(voice.about(trick.spirited, "yozure-brief-spirited"))
        if voice.reader is not None and (points := trick.spectre[voice.reader]):
            entries.append(glued(voice.t("yozure-brief-spectre", points=points)))
    return voice.ruler.flow(entries, between=" ")


def _spiriting(trick: TrickEnded, leader: int, voice: Voice) -> str:
    return voice.about(leader, "yozure-spirited", suit=EMOJI[trick.plays[0].card[0]])


def _taking(trick: TrickEnded, voice: Voice) -> str:
    best = next(play for play in trick.plays if play.seat == trick.winner)
    cards = [play.card for play in trick.plays]
    how = "rank"
    if cards.count(best.card) > 1:
        how = "later"
    elif best.card[0] != cards[0][0]:
        how = "trump"
    return voice.about(best.seat, "yozure-took", points=trick.prize, how=how)


def _result(seat: int, score: Score, voice: Voice) -> str:
    return glued(voice.about(seat, "yozure-result-line", change=_change(score), total=score.total))


def _change(score: Score) -> str:
    return f"{score.change:+}".replace("-", "−") if score.change else "±0"


def _parts(score: Score, voice: Voice) -> str:
    if score.status is Status.SPIRITED_AWAY:
        return voice.t("yozure-part-spirited", lost=score.at_stake)
    parts = {
        "yozure-part-cards": sum(score.score_cards),
        # Never after a plus sign, where its Japanese name would read as "+ 0".
        "yozure-part-zero-win": score.zero_win,
        "yozure-part-spectre": score.spectre,
        "yozure-part-bravery": score.bravery,
    }
    earned = " + ".join(voice.t(key, points=points) for key, points in parts.items() if points)
    if score.status is Status.IN:
        return earned
    return voice.t("yozure-part-banked", parts=earned) if earned else voice.t("yozure-part-dropped")
