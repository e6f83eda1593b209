"""What everyone can see: the scores, the trick on the table and the tricks before it."""

from itertools import pairwise

from bot.locales import Words
from bot.scenes.scene import Names
from bot.scenes.tokyoline.cards import TRUMP, WINNING, badge, card, line_name, station_name, trumps
from engine.tokyoline.cards import HAND_SIZE
from engine.tokyoline.events import DealScored, TrickWon
from engine.tokyoline.trick import Counted, Trick
from engine.tokyoline.view import View

_BULLET = "▫️"
_LOG_LENGTH = 3700


def table(view: View, names: Names, t: Words) -> str:
    names = as_seen(view, names, t)
    parts = (
        f"**{progress(view, t)}**",
        scores(view, names, t),
        *map(small, recap(view, names, t)),
        *current_trick(view, names, t),
    )
    return "\n".join(parts)


def log(view: View, names: Names, t: Words) -> str:
    """This deal's tricks; until it has one, the end of the deal before."""
    names, past = as_seen(view, names, t), view.past_tricks
    shown = [(won, trick) for won, trick in past if won.deal == view.deal] or past
    entries = [_log_entry(won, trick, names, t) for won, trick in shown]
    # Only six names full of escaped punctuation can outgrow a message.
    while len(text := "\n\n".join(entries)) > _LOG_LENGTH:
        del entries[0]
    return text or t("tokyoline-log-empty")


def ending(view: View, names: Names, t: Words) -> str:
    names = as_seen(view, names, t)
    sums = (f"{_BULLET} {name}: {_deal_by_deal(view, seat)}" for seat, name in enumerate(names))
    heading = t("tokyoline-ending", scoring=view.rules.scoring)
    return "\n".join((*map(small, recap(view, names, t)), heading, *sums))


def as_seen(view: View, names: Names, t: Words) -> Names:
    """The names by seat, with the viewer's own as "you"."""
    return [t("tokyoline-you") if seat == view.seat else names[seat] for seat in range(view.seats)]


def small(line: str) -> str:
    return f"-# {line}"


def progress(view: View, t: Words) -> str:
    return t(
        "tokyoline-progress",
        deal=view.deal,
        deals=view.deals,
        trick=view.trick_number,
        tricks=HAND_SIZE,
    )


def scores(view: View, names: Names, t: Words) -> str:
    """The totals, shown as sums until the first trick of the next deal ends."""
    results = (event for event in view.events if isinstance(event, DealScored))
    scored = None if any(view.tricks_won) else next(results, None)
    figures = [f"**{score}**" for score in view.scores]
    if scored and scored.deal > 1:
        gains = zip(scored.points, scored.totals, strict=True)
        figures = [f"{total - gain}{gain:+}=**{total}**" for gain, total in gains]
    line = " · ".join(f"{name}\u00a0{figure}" for name, figure in zip(names, figures, strict=True))
    return t("tokyoline-deal-scored", deal=scored.deal, scores=line) if scored else line


def recap(view: View, names: Names, t: Words) -> list[str]:
    """The last trick. At a deal's end, the last two: the final cards may have played themselves."""
    past = view.past_tricks
    if not past:
        return []
    (won, trick), comma = past[-1], t("tokyoline-comma")
    if won.trick == HAND_SIZE:
        winners = (f"{_taker(won, view, names)} {_number(won)}" for won, _ in past[-2:])
        return [t("tokyoline-recap-two", winners=comma.join(winners))]
    beaten = (
        _number(each) if each.line else station_name(each.card, t)
        for each in trick.counted
        if not each.winning
    )
    best = f"{station_name(won.card, t)} {_number(won)}"
    return [
        t("tokyoline-recap", name=_taker(won, view, names), card=best, beaten=comma.join(beaten))
    ]


def current_trick(view: View, names: Names, t: Words) -> list[str]:
    """A heading, then a line for every seat in playing order, so that its height is steady."""
    trick = view.trick
    heading = _naming(trick, t)
    if view.rules.scoring != "tricks":
        heading += " · " + t("tokyoline-stake", points=_signed(trick.stake))
    played = [_play(counted, names, t) for counted in trick.counted]
    waiting = [f"{_BULLET} {names[seat]}: …" for seat in view.order[len(played) :]]
    return [heading, *played, *waiting]


def _naming(trick: Trick, t: Words) -> str:
    if trick.line is None:
        return t("tokyoline-unnamed")
    lines = trumps(trick.trump_lines, trick.rules)
    return t("tokyoline-named", line=trick.line, name=line_name(trick.line, t), trumps=lines)


def _play(counted: Counted, names: Names, t: Words) -> str:
    mark = WINNING if counted.winning else _BULLET
    text = f"{mark} {names[counted.seat]}: {card(counted.card, t, bold=counted.line)}"
    if counted.passed:
        return f"{text} {t('tokyoline-passed')}"
    return f"{text} {TRUMP}" if counted.trump else text


def _number(play: Counted | TrickWon) -> str:
    """The number that a card counted with."""
    assert play.line
    return TRUMP * play.trump + badge(play.card, play.line)


def _taker(won: TrickWon, view: View, names: Names) -> str:
    name = names[won.seat]
    return name if view.rules.scoring == "tricks" else f"{name} ({_signed(won.points)})"


def _log_entry(won: TrickWon, trick: Trick, names: Names, t: Words) -> str:
    assert trick.line
    heading = t(
        "tokyoline-log-trick",
        trick=won.trick,
        line=trick.line,
        trumps=trumps(trick.trump_lines, trick.rules),
        points=_signed(won.points),
    )
    return "\n".join((heading, *(_play(counted, names, t) for counted in trick.counted)))


def _deal_by_deal(view: View, seat: int) -> str:
    totals = [0, *(after[seat] for after in view.history)]
    first, *rest = (after - before for before, after in pairwise(totals))
    terms = "".join(f" {'-' if gain < 0 else '+'} {abs(gain)}" for gain in rest)
    return f"{first}{terms} = **{totals[-1]}**" if rest else f"**{first}**"


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"
