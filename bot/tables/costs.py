"""Who would count as last if a game ended this way or that, so that they can be told first."""

from msgspec.structs import replace

from bot.tables import results
from bot.tables.table import Closure, Phase, Player, Table


def if_closed(table: Table, closure: Closure) -> list[Player]:
    return _forfeits(replace(table, phase=Phase.CLOSED, closure=closure))


def if_finished(table: Table) -> list[Player]:
    return _forfeits(replace(table, phase=Phase.FINISHED))


def _forfeits(ended: Table) -> list[Player]:
    """A substitute's part counts for nothing, so they have nothing to lose."""
    forfeits = results.forfeits(ended) if ended.mode.counts else []
    return [player for player in forfeits if not player.substitute]
