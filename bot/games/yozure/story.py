"""What has happened: tricks, drop-outs and each round's arithmetic."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.games.yozure.cards import CROWN, EMOJI, face
from bot.games.yozure.wording import Wording
from bot.ui.markup import glued, one_line, small
from engine.games.yozure.events import DroppedOut, Event, RoundEnded, TrickEnded
from engine.games.yozure.scoring import Score, Status
from engine.games.yozure.view import View


def since_last_trick(events: Sequence[Event]) -> Sequence[Event]:
    ends = (n for n, event in enumerate(events) if isinstance(event, TrickEnded))
    return events[max(ends, default=0) :]


def fresh_result(view: View) -> RoundEnded | None:
    """The latest round's result, until the next round's first trick ends."""
    return next((e for e in since_last_trick(view.events) if isinstance(e, RoundEnded)), None)


def tell(events: Sequence[Event], wording: Wording, in_full: int | None = None) -> Iterator[str]:
    """The tricks and drop-outs among these events. Tricks after the first `in_full` get a line."""
    told = 0
    for kind, run in groupby(events, key=type):
        if kind is DroppedOut:
            seats = [event.seat for event in run if isinstance(event, DroppedOut)]
            yield small(wording.t("yozure-dropped", names=wording.several(seats)))
            continue
        for event in run:
            if isinstance(event, TrickEnded):
                is_brief = in_full is not None and told >= in_full
                yield from (_in_brief if is_brief else _in_full)(event, wording)
                told += 1


def arithmetic(result: RoundEnded, wording: Wording) -> Iterator[str]:
    """Each player's sum, the highest total first."""
    yield wording.t("yozure-result", number=result.number)
    for seat, score in sorted(enumerate(result.scores), key=lambda entry: -entry[1].total):
        yield from one_line([_result(seat, score, wording), _parts(score, wording)])


def own_sum(result: RoundEnded, wording: Wording) -> Iterator[str]:
    """How the reader came by their points."""
    if wording.reader is not None:
        score = result.scores[wording.reader]
        own = {"change": _change(score), "parts": _parts(score, wording)}
        yield small(wording.t("yozure-own-result", number=result.number, **own))


def results(result: RoundEnded, wording: Wording) -> list[str]:
    """Everyone's gain and new total, the highest first."""
    ranked = sorted(enumerate(result.scores), key=lambda entry: -entry[1].total)
    return one_line(_result(seat, score, wording) for seat, score in ranked)


def totals(result: RoundEnded, wording: Wording) -> list[str]:
    """The reader's gain, and the others' new totals."""
    return one_line(
        _result(seat, score, wording)
        if seat == wording.reader
        else glued(wording.name(seat), str(score.total))
        for seat, score in sorted(enumerate(result.scores), key=lambda entry: -entry[1].total)
    )


def bonuses(result: RoundEnded, wording: Wording) -> Iterator[str]:
    """What each bonus in a round's arithmetic was for."""
    if any(score.bravery for score in result.scores):
        yield small(wording.t("yozure-why-bravery"))
    if any(score.zero_win for score in result.scores):
        yield small(wording.t("yozure-why-zero-win"))


def _in_full(trick: TrickEnded, wording: Wording) -> Iterator[str]:
    if trick.spirited is None:
        outcome = _taking(trick, wording)
    else:
        outcome = _spiriting(trick, trick.spirited, wording)
    yield small(wording.t("yozure-trick-line", number=trick.number, text=outcome))
    yield from one_line(
        glued(face(play.card), wording.name(play.seat), CROWN * (play.seat == trick.winner))
        for play in trick.plays
    )
    if trick.spirited is None:
        return
    first, *gains = (
        glued(wording.name(p.seat), f"+{trick.spectre[p.seat]}") for p in trick.plays[1:]
    )
    yield from one_line([wording.t("yozure-spectre", gains=first), *gains])
    if trick.winner is not None:
        yield small(_taking(trick, wording))
    elif trick.prize:
        yield small(wording.t("yozure-removed", points=trick.prize))


def _in_brief(trick: TrickEnded, wording: Wording) -> list[str]:
    entries = [" ".join(face(p.card) + CROWN * (p.seat == trick.winner) for p in trick.plays)]
    if trick.winner is not None:
        entries.append(glued("→", wording.name(trick.winner), f"+{trick.prize}"))
    if trick.spirited is not None:
        entries.append(wording.about(trick.spirited, "yozure-brief-spirited"))
        if wording.reader is not None and (points := trick.spectre[wording.reader]):
            entries.append(glued(wording.t("yozure-brief-spectre", points=points)))
    return one_line(entries, between=" ")


def _spiriting(trick: TrickEnded, leader: int, wording: Wording) -> str:
    return wording.about(leader, "yozure-spirited", suit=EMOJI[trick.plays[0].card[0]])


def _taking(trick: TrickEnded, wording: Wording) -> str:
    best = next(play for play in trick.plays if play.seat == trick.winner)
    cards = [play.card for play in trick.plays]
    how = "rank"
    if cards.count(best.card) > 1:
        how = "later"
    elif best.card[0] != cards[0][0]:
        how = "trump"
    return wording.about(best.seat, "yozure-took", points=trick.prize, how=how)


def _result(seat: int, score: Score, wording: Wording) -> str:
    return glued(
        wording.about(seat, "yozure-result-line", change=_change(score), total=score.total)
    )


def _change(score: Score) -> str:
    return f"{score.change:+}".replace("-", "−") if score.change else "±0"


def _parts(score: Score, wording: Wording) -> str:
    if score.status is Status.SPIRITED_AWAY:
        return wording.t("yozure-part-spirited", lost=score.at_stake)
    parts = {
        "yozure-part-cards": sum(score.score_cards),
        # Never after a plus sign, where its Japanese name would read as "+ 0".
        "yozure-part-zero-win": score.zero_win,
        "yozure-part-spectre": score.spectre,
        "yozure-part-bravery": score.bravery,
    }
    earned = " + ".join(wording.t(key, points=points) for key, points in parts.items() if points)
    if score.status is Status.IN:
        return earned
    return (
        wording.t("yozure-part-banked", parts=earned)
        if earned
        else wording.t("yozure-part-dropped")
    )
