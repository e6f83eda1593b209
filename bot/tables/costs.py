"""Who would count as last if a game ended this way or that, so that they can be told first."""

from msgspec.structs import replace

from bot.tables import results
from bot.tables.table import Closure, Phase, Player, Table


def if_closed(table: Table, closure: Closure) -> list[Player]:
    return _forfeits(replace(table, phase=Phase.CLOSED, closure=closure))


def if_finished(table: Table) -> list[Player]:
    return _forfeits(replace(table, phase=Phase.FINISHED))


def moves_to_make_up(player: Player) -> int:
    """How many more they must make themselves, for a CPU's share to be a third at most."""
    return max(0, 2 * player.missed - len(player.own_moves))


def is_past_saving(table: Table, player: Player) -> bool:
    """Whether they forfeit a game that is played out, even if they make every move from now on."""
    if not moves_to_make_up(player) or player.substitute or not table.mode.counts:
        return False
    if table.position.has_finished(player.seat):
        return True
    most = table.game.most_moves_left
    return most is not None and most(table.position, player.seat) < moves_to_make_up(player)


def _forfeits(ended: Table) -> list[Player]:
    """A substitute's part counts for nothing, so they have nothing to lose."""
    forfeits = results.forfeits(ended) if ended.mode.counts else []
    return [player for player in forfeits if not player.substitute]
