"""A ranking in words."""

from itertools import groupby

from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.tables.views.ranking import Placing, Ranking
from bot.ui.names import escaped
from engine.registry import GAMES

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
UNPLACED = "▫️"


def sign(game: str, placing: Placing) -> str:
    if placing.place is None:
        return "🔁"
    if placing.is_forfeit:
        return "🏳️"
    if GAMES[game].has_winner:
        return MEDALS.get(placing.place, UNPLACED)
    return "✅" if placing.place == 1 else RENDERERS[game].emoji


def standing(game: str, placing: Placing, t: Translator) -> str:
    """Such as "2nd · 8 pts · Forfeit"."""
    parts = []
    if GAMES[game].has_winner:
        if placing.place:
            parts.append(t("result-place", place=placing.place))
        if placing.score is not None:
            parts.append(t("result-points", score=placing.score))
    elif placing.place and not placing.is_forfeit:
        parts.append(t("result-safe" if placing.place == 1 else f"{game}-result-loser"))
    if placing.is_substitute:
        parts.append(t("result-substitute"))
    if placing.is_forfeit:
        parts.append(t("result-forfeit"))
    return " · ".join(parts)


def line(game: str, alike: list[Placing], t: Translator) -> str:
    names = t("list-separator").join(f"**{name}**" for name in _names(game, alike))
    return f"{sign(game, alike[0])}\u00a0{names} · {standing(game, alike[0], t)}"


def lines(ranking: Ranking, t: Translator) -> list[str]:
    """Where there is no winner, the losers come first, and all who are safe share a line."""
    game = ranking.game
    if GAMES[game].has_winner:
        return [line(game, [each], t) for each in ranking.placings]
    ordered = sorted(ranking.placings, key=lambda p: (not p.place, p.place == 1, p.is_substitute))
    groups = groupby(ordered, key=lambda each: standing(game, each, t))
    return [line(game, list(alike), t) for _, alike in groups]


def featured(ranking: Ranking) -> list[Placing]:
    """Whom the game was about: its winners or, where there are none, its losers."""
    return [each for each in ranking.podium if (each.place == 1) == GAMES[ranking.game].has_winner]


def notes(ranking: Ranking, t: Translator) -> list[str]:
    """Why the marked placings are as they are, in small print."""
    substitutes = [each for each in ranking.placings if each.is_substitute]
    forfeits = [each for each in ranking.podium if each.is_forfeit]
    is_complete = all(each.score is not None for each in forfeits)
    reasons = {
        "result-note-forfeit" if is_complete else "result-note-gave-up": forfeits,
        "result-note-substitute": substitutes,
    }
    comma = t("list-separator")
    return [
        "-# " + t(key, names=comma.join(_names(ranking.game, whose)))
        for key, whose in reasons.items()
        if whose
    ]


def _names(game: str, placings: list[Placing]) -> list[str]:
    return seat_names.beside_cards(game, (escaped(each.name) for each in placings))
