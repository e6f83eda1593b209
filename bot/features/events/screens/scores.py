"""How an event is scored, and one person's sum, so that anyone can check the standings."""

from bot.features.events import points, seating
from bot.features.events.scoring import Line
from bot.i18n import Translator
from bot.ui.markup import small
from data.event import Event
from engine.registry import GAMES

_FEW_PEOPLE = range(2, 13)
"""Enough to bring about every size of table."""


def explanation(event: Event, t: Translator) -> str:
    game, is_first = GAMES[event.game], event.scoring == points.FIRST_SCORING
    total = t("event-total-best", count=event.best) if event.best else t("event-total-all")
    return t(
        "event-scoring",
        game="\n".join(_worth(event, t)),
        others=t("event-forfeit-last" if is_first else "event-forfeit-as-played"),
        total=total + t("event-total-exact") * (game.has_winner or is_first),
        ties=t("event-ties-opposition" if is_first else "event-ties-own", best=event.best or 0),
        seats=game.default_seats,
        cut=t("event-cut-joined" if is_first else "event-cut-lot"),
    )


def _worth(event: Event, t: Translator) -> list[str]:
    game = GAMES[event.game]
    fields = (seating.table_sizes(each, game.seats, game.default_seats) for each in _FEW_PEOPLE)
    sizes = sorted({max(size, game.seats[0]) for field in fields for size in field})
    if game.has_winner:
        lines = [t("event-worth-ranked")]
        for size in sizes:
            shares = (str(round(points.share(range(size), seat))) for seat in range(size))
            lines.append(t("event-worth-at", seats=size, points=t("list-separator").join(shares)))
        return lines
    loser = t(f"{event.game}-result-loser")
    if event.scoring != points.FIRST_SCORING:
        return [t("event-worth-safe", loser=loser)]
    safe = {size: round(points.share([1] * (size - 1) + [size], 0)) for size in sizes}
    rows = (t("event-worth-at", seats=size, points=each) for size, each in safe.items())
    return [t("event-worth-safe-by-size", loser=loser), *rows]


def own_sum(event: Event, own: Line, t: Translator) -> str:
    """Their games in order, with those that `best` leaves out struck through."""
    ranked = sorted(range(len(own.games)), key=lambda index: -own.games[index])
    counted = set(ranked[: event.best])
    figures = [
        _exact(each) if index in counted else f"~~{_exact(each)}~~"
        for index, each in enumerate(own.games)
    ]
    lines = [
        t(
            "event-own",
            place=t("result-place", place=own.place or 0),
            games=" + ".join(figures) or "0",
            total=_exact(own.points),
        )
    ]
    if own.games and event.scoring == points.FIRST_SCORING:
        lines.append(small(t("event-own-opposition", average=f"{own.tie_breaks[0]:.1f}")))
    elif own.games:
        overall, average = _exact(own.tie_breaks[0]), f"{own.tie_breaks[1]:.1f}"
        lines.append(small(t("event-own-ties", overall=overall, average=average)))
    return "\n".join(lines)


def _exact(score: float) -> str:
    """Tables of up to five give only halves and thirds."""
    whole, sixths = divmod(round(score * 6), 6)
    if abs(score * 6 - round(score * 6)) > 0.001:
        return f"{score:.2f}"
    return f"{whole}{['', '⅙', '⅓', '½', '⅔', '⅚'][sixths]}"
