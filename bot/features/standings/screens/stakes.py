"""What a table's message says of the standings: whether it is rated, changes, and the tally."""

from collections.abc import Mapping

from bot.features.standings.cpu_ratings import cpu_rating
from bot.features.standings.ratings import NORMAL, PROVISIONAL_GAMES
from bot.features.standings.screens.leaderboard import gain_text, rating_text
from bot.features.standings.tally import WinsOrLosses
from bot.i18n import Translator
from bot.tables.table import Table
from bot.tables.views import seat_names
from bot.ui.names import escaped
from data.counting import RatingChange
from engine.cpu.levels import Level


def lobby_stakes(table: Table, t: Translator) -> str:
    """As things stand: if it started now, CPUs would take the free seats."""
    setup, people = table.setup, len(table.players)
    cpu = cpu_rating(setup.game, setup.seats, setup.options, setup.level, setup.cpu_edition)
    if setup.hints:
        key = "stakes-hinted"
    elif people == setup.seats:
        key = "stakes-rated"
    elif cpu is None:
        key = "stakes-unmeasured"
    else:
        key = "stakes-easy" if people == 1 and setup.level is Level.EASY else "stakes-cpus"
    return f"-# {t(key, cpu=str(cpu), ceiling=str(NORMAL))}"


def changes_text(table: Table, changes: Mapping[int, RatingChange], t: Translator) -> str:
    lines = [
        f"{escaped(name)} · {rating_text(change.rating, change.games)} {gain_text(change.gain)}"
        for user_id, name in seat_names.people(table).items()
        if (change := changes.get(user_id))
    ]
    heading = f"**{t('standings-by-rating')}**"
    if any(change.games < PROVISIONAL_GAMES for change in changes.values()):
        heading += f" {t('stakes-provisional')}"
    return "\n".join([heading, *lines]) if lines else ""


def tally_text(table: Table, tally: WinsOrLosses, t: Translator) -> str:
    """Only those at the table are named, since its names may have had to be hidden."""
    counts = [
        (escaped(name), tally.by_player[user]) for user, name in seat_names.people(table).items()
    ]
    if tally.by_cpus:
        counts.append(("🤖CPU", tally.by_cpus))
    counts.sort(key=lambda each: each[1], reverse=table.game.has_winner)
    key = "stakes-tally-wins" if table.game.has_winner else "stakes-tally-losses"
    scores = " · ".join(f"{name}\u00a0**{count}**" for name, count in counts)
    return f"**{t(key, games=tally.games)}**\n{scores}" if counts and tally.games else ""
