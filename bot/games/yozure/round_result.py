"""Why a round ended, its arithmetic, and how the last round's ties were broken."""

from collections.abc import Iterator, Sequence

from bot.games.renderer import Names
from bot.games.yozure.wording import Wording
from bot.i18n import Translator
from bot.ui.markup import small
from engine.games.yozure.events import RoundEnded
from engine.games.yozure.scoring import Score, Status
from engine.games.yozure.view import View


def round_result(result: RoundEnded, wording: Wording) -> Iterator[str]:
    t, scores = wording.t, result.scores
    stayed = [seat for seat, score in enumerate(scores) if score.status is Status.IN]
    if len(stayed) == 1:
        yield wording.about(stayed[0], "yozure-round-over-alone", number=result.number)
    else:
        yield t("yozure-round-over", number=result.number)
    for seat, score in sorted(enumerate(scores), key=lambda entry: -entry[1].total):
        yield wording.about(seat, "yozure-result-line", change=_change(score), total=score.total)
        yield small(_parts(score, t))
        if score.bravery:
            yield small(t("yozure-why-bravery"))
        if score.zero_win:
            yield small(t("yozure-why-zero-win"))


def tie_break(view: View, names: Names, t: Translator) -> str:
    return "\n".join(_ties(view.history[-1], Wording(t, names, view.seat)))


def _ties(scores: Sequence[Score], wording: Wording) -> Iterator[str]:
    t, totals = wording.t, [score.total for score in scores]
    for total in sorted({each for each in totals if totals.count(each) > 1}, reverse=True):
        taken = {seat: len(s.score_cards) for seat, s in enumerate(scores) if s.total == total}
        counts = t("yozure-comma").join(
            wording.about(seat, "yozure-tie-count", count=taken[seat])
            for seat in sorted(taken, key=lambda seat: -taken[seat])
        )
        yield small(t("yozure-tie-break", total=total, counts=counts))
        if len(set(taken.values())) < len(taken):
            yield small(t("yozure-tie-shared"))


def loss(score: Score, t: Translator) -> str:
    """What being spirited away cost, and why if the penalty was less than 3."""
    return t("yozure-loss", lost=score.at_stake, penalty=score.penalty)


def _change(score: Score) -> str:
    return f"{score.change:+}".replace("-", "−") if score.change else "±0"


def _parts(score: Score, t: Translator) -> str:
    if score.status is Status.SPIRITED_AWAY:
        return t("yozure-part-spirited", loss=loss(score, t))
    parts = {
        "yozure-part-cards": sum(score.score_cards),
        # Never after a plus sign, where its Japanese name would read as "+ 0".
        "yozure-part-zero-win": score.zero_win,
        "yozure-part-spectre": score.spectre,
        "yozure-part-bravery": score.bravery,
    }
    earned = " + ".join(t(key, points=points) for key, points in parts.items() if points)
    if score.status is Status.IN:
        return earned
    return t("yozure-part-banked", parts=earned) if earned else t("yozure-part-dropped")
