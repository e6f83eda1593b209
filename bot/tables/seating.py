"""Coming and going. Each function changes a draft, or raises a `Refusal`."""

from msgspec.structs import replace

from bot.refusal import Refusal
from bot.tables.table import Closure, Person, Phase, Player, Presence, Table


def join(table: Table, person: Person, now: float) -> None:
    """Take a seat in the lobby, take over a CPU's seat, or come back to one's own."""
    if not table.is_open:
        raise Refusal("refused-table-over")
    if person.id in table.removed:
        raise Refusal("refused-removed")
    player = table.player(person.id)
    if player and player.presence is Presence.HERE:
        return
    if table.phase is Phase.LOBBY:
        if len(table.players) == table.setup.seats:
            raise Refusal("refused-full")
        table.players.append(Player(person.id, person.name))
    elif player:
        _come_back(table, player)
    elif seats := free_seats(table):
        table.players.append(Player(person.id, person.name, seats[0], substitute=True))
    else:
        raise Refusal("refused-full")
    _restart_wait(table, now)


def _come_back(table: Table, player: Player) -> None:
    # They have seen this hand, so no other seat will do.
    if table.holder(player.seat) not in (None, player):
        raise Refusal("refused-seat-taken")
    player.presence, player.quit, player.timeouts = Presence.HERE, False, 0


def free_seats(table: Table) -> list[int]:
    """Seats that a latecomer may take; last those to which someone might return."""
    # Someone who erased their data has seen a hand, and would now pass for a latecomer.
    if not table.is_public or any(player.user_id < 0 for player in table.players):
        return []
    once_held = {player.seat for player in table.players}
    free = [
        seat
        for seat in range(table.setup.seats)
        if table.holder(seat) is None and not table.position.has_finished(seat)
    ]
    return sorted(free, key=lambda seat: seat in once_held)


def leave(table: Table, user_id: int, now: float) -> None:
    player = table.seated_player(user_id)
    if table.phase is Phase.LOBBY:
        table.players.remove(player)
        if not table.players:
            table.close(Closure.DESERTED)
    else:
        table.require(Phase.PLAYING)
        player.presence, player.wants_end = Presence.LEFT, False
        player.quit = not table.position.has_finished(player.seat)
        if not table.is_public:
            table.close(Closure.DESERTED)
    _restart_wait(table, now)


def remove(table: Table, host_id: int, user_id: int, now: float) -> None:
    require_host(table, host_id)
    if user_id == host_id or table.player(user_id) is None:
        raise Refusal("refused-not-in-lobby")
    leave(table, user_id, now)
    table.removed += (user_id,)


def set_hints(table: Table, host_id: int, hints: bool, now: float) -> None:
    require_host(table, host_id)
    table.setup = replace(table.setup, hints=hints)
    _restart_wait(table, now)


def vote_to_end(table: Table, user_id: int, wants_end: bool) -> None:
    table.require(Phase.PLAYING)
    table.seated_player(user_id).wants_end = wants_end
    if all(player.wants_end for player in table.present or table.seated):
        table.close(Closure.AGREED)


def pass_hosting(table: Table) -> None:
    table.players.append(table.players.pop(0))
    table.handovers += 1


def require_host(table: Table, user_id: int) -> None:
    table.require(Phase.LOBBY)
    if table.seated_player(user_id) is not table.host:
        raise Refusal("refused-not-host")


def _restart_wait(table: Table, now: float) -> None:
    table.since, table.handovers = now, 0
