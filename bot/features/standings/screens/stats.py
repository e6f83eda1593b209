"""One player's statistics in one game."""

from bot.features.standings.pages import Filters, Stats
from bot.features.standings.ratings import PROVISIONAL_GAMES
from bot.features.standings.screens.leaderboard import (
    gain_text,
    leaderboard_custom_id,
    rating_text,
    record_text,
)
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.tables.views.controls import post_button
from bot.ui.custom_ids import custom_id
from bot.ui.drawing.chart import LineChart
from bot.ui.names import UNCUT, distinct, escaped
from bot.ui.screen import Block, Button, Divider, Image, Screen
from engine.registry import GAMES

BAR = 8


def player_names(names: list[str | None], t: Translator) -> list[str]:
    """None is someone who has erased their data."""
    known = [t("standings-former-player") if name is None else name for name in names]
    return [escaped(name) for name in distinct(dict(enumerate(known)), UNCUT).values()]


def rating_chart(stats: Stats, t: Translator) -> LineChart | None:
    ratings = stats.career.ratings
    if not ratings:
        return None
    alt = t("stats-chart-alt", games=len(ratings) - 1, first=str(ratings[0]), last=str(ratings[-1]))
    return LineChart(tuple(ratings), t("standings-by-rating"), alt)


def stats_screen(
    stats: Stats, chart: Image | None, t: Translator, may_post: bool = False, titles: str = ""
) -> Screen:
    game, standing = stats.game, stats.standing
    name, *rivals = player_names([standing.name, *(rival.name for rival in stats.rivals)], t)
    leaders = Button(t("standings-leaderboard"), leaderboard_custom_id(game, Filters()))
    return Screen(
        [
            f"### {seat_names.game_title(game, t)} · {name}\n" + record_text(game, standing, t),
            _rating(stats, t),
            chart or "",
            titles,
            *_section("stats-places", _places(stats, t), t),
            *_section("stats-figures", _figures(stats, t), t),
            *_section("stats-rivals", _rivals(stats, rivals, t), t),
            f"-# {t('standings-uncounted')}",
            f"-# {t('standings-recomputing')}" if stats.is_recomputing else "",
            (leaders, post_button(custom_id("poststats", game), t)) if may_post else (leaders,),
        ],
        RENDERERS[game].colour,
    )


def _section(key: str, lines: list[str], t: Translator) -> list[Block]:
    return [Divider(), "\n".join([f"**{t(key)}**", *lines])] if lines else []


def _rating(stats: Stats, t: Translator) -> str:
    standing, career = stats.standing, stats.career
    if standing.rating is None or not career.ratings:
        return t("stats-unrated")
    rating = rating_text(standing.rating, standing.rated)
    gain = gain_text(career.ratings[-1] - career.ratings[0])
    facts = [t("stats-trend", gain=gain, games=len(career.ratings) - 1)]
    if career.peak is None:
        facts.append(t("stats-provisional", games=PROVISIONAL_GAMES - standing.rated))
    else:
        facts.append(t("stats-peak", rating=str(career.peak)))
    return "\n-# ".join([t("stats-rating", rating=rating, rank=standing.rank), *facts])


def _places(stats: Stats, t: Translator) -> list[str]:
    """Where there is only a loser, the record has said it all."""
    places = stats.career.places
    if not GAMES[stats.game].has_winner or not places:
        return []
    lines = []
    for place in range(1, max(places) + 1):
        count = places.get(place, 0)
        filled = -(-BAR * count // max(places.values()))
        bar = "▰" * filled + "▱" * (BAR - filled)
        lines.append(f"{bar} {t('stats-place', place=place, count=count)}")
    return lines


def _figures(stats: Stats, t: Translator) -> list[str]:
    counts = {
        f"{stats.game}-figure-{figure}": stats.career.figures.get(figure, 0)
        for figure in GAMES[stats.game].figures
    }
    if stats.career.forfeits:
        counts["stats-forfeits"] = stats.career.forfeits
    return [t("option-value", option=t(key), value=count) for key, count in counts.items()]


def _rivals(stats: Stats, names: list[str], t: Translator) -> list[str]:
    return [
        t(
            "stats-rival",
            name=name,
            ahead=rival.ahead,
            behind=rival.behind,
            level=rival.games - rival.ahead - rival.behind,
        )
        for rival, name in zip(stats.rivals, names, strict=True)
    ]
