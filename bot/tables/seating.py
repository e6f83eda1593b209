"""Coming and going. Each function changes a draft, or raises a `Refusal`."""

from msgspec.structs import replace

from bot.i18n.refusal import Refusal
from bot.tables import schedule
from bot.tables.table import (
    Closure,
    Invitation,
    InvitationStatus,
    Phase,
    Player,
    Presence,
    Table,
)
from bot.ui.names import Person


def join(table: Table, person: Person, now: float) -> None:
    """Take a seat in the lobby, take over a CPU's seat, or come back to one's own."""
    if not table.is_open:
        raise Refusal("refused-table-over")
    if person.id in table.removed:
        raise Refusal("refused-removed")
    player = table.player(person.id)
    if player and player.presence is Presence.HERE:
        return
    on_the_clock = _on_the_clock(table)
    if table.phase is Phase.LOBBY:
        if reason := _lobby_refusal(table, person.id):
            raise Refusal(reason)
        table.players.append(Player(person.id, person.name, joined_at=now))
        table.set_invitation_status(person.id, InvitationStatus.ANSWERED)
    else:
        _sit_down(table, player or _add_substitute(table, person), now)
    _reset_clock(table, on_the_clock, now)


def may_join(table: Table, user_id: int) -> bool:
    """Whether this is a lobby with a seat for them."""
    is_new = user_id not in table.removed and table.player(user_id) is None
    return table.phase is Phase.LOBBY and is_new and not _lobby_refusal(table, user_id)


def may_sit_in(table: Table, user_id: int, now: float) -> bool:
    """Whether this is a game in which they could take over a CPU's seat."""
    if table.phase is not Phase.PLAYING or table.player(user_id) or user_id in table.removed:
        return False
    is_welcome = table.is_invited(user_id) or not table.setup.invite_only
    is_welcome &= user_id not in table.onlookers
    return is_welcome and has_room(table) and not schedule.is_resting(table, now)


def _lobby_refusal(table: Table, user_id: int) -> str | None:
    if table.setup.invite_only and not table.is_invited(user_id):
        return "refused-invite-only"
    if table.free_seats or any(each.user_id == user_id for each in table.held):
        return None
    return "refused-seats-held" if table.held else "refused-full"


def _add_substitute(table: Table, person: Person) -> Player:
    if not takes_substitutes(table):
        raise Refusal("refused-no-substitutes")
    if person.id in table.onlookers:
        raise Refusal("refused-onlooker")
    if table.setup.invite_only and not table.is_invited(person.id):
        raise Refusal("refused-invite-only")
    if not (seats := _free_seats(table)):
        raise Refusal("refused-full")
    table.players.append(Player(person.id, person.name, seats[0], Presence.LEFT, substitute=True))
    return table.players[-1]


def _sit_down(table: Table, player: Player, now: float) -> None:
    # They have seen this hand, so no other seat will do.
    if table.holder(player.seat) not in (None, player):
        raise Refusal("refused-seat-taken")
    # Company starts the clock, and would forfeit the game of someone who was free to step away.
    if player.substitute and schedule.is_resting(table, now):
        raise Refusal("refused-resting")
    table.set_presence(player, Presence.HERE)
    player.quit, player.timeouts = False, 0


def become_onlooker(table: Table, user_id: int) -> None:
    """Give up sitting in, in return for seeing hands that the players cannot."""
    table.require(Phase.PLAYING)
    if table.player(user_id):
        raise Refusal("refused-has-played")
    if takes_substitutes(table) and user_id not in table.onlookers:
        table.onlookers += (user_id,)


def may_return(table: Table, player: Player) -> bool:
    """Whether someone has left a seat that is still free."""
    has_left = player.presence is Presence.LEFT and player.user_id > 0
    return table.phase is Phase.PLAYING and has_left and table.holder(player.seat) is None


def has_room(table: Table) -> bool:
    """Whether a latecomer could sit down."""
    is_expected = any(table.player(each.user_id) is None for each in table.invited)
    is_open = takes_substitutes(table) and (is_expected or not table.setup.invite_only)
    return is_open and not table.is_resting and bool(_free_seats(table))


def rest(table: Table) -> None:
    table.is_resting = True


def takes_substitutes(table: Table) -> bool:
    return table.mode.takes_substitutes and table.setup.substitutes


def _free_seats(table: Table) -> list[int]:
    """Seats that a latecomer may take; last those to which someone might return."""
    # Someone who erased their data has seen a hand, and would now pass for a latecomer.
    if any(player.user_id < 0 for player in table.players):
        return []
    once_held = {player.seat for player in table.players}
    free = [
        seat
        for seat in range(table.setup.seats)
        if table.holder(seat) is None and not table.position.has_finished(seat)
    ]
    return sorted(free, key=lambda seat: seat in once_held)


def leave(table: Table, user_id: int, now: float) -> None:
    player, on_the_clock = table.seated_player(user_id), _on_the_clock(table)
    if table.phase is Phase.LOBBY:
        table.players.remove(player)
        if table.setup.invite_only and not table.is_invited(user_id):
            # They were let in before it closed, so they may come back.
            table.invited += (Invitation(user_id, InvitationStatus.ANSWERED),)
        if not table.players:
            table.close(Closure.DESERTED)
    else:
        table.require(Phase.PLAYING)
        table.set_presence(player, Presence.LEFT)
        player.quit = not table.position.has_finished(player.seat)
        if not table.mode.keeps_seats:
            table.close(Closure.DESERTED)
    _reset_clock(table, on_the_clock, now)


def remove(table: Table, host_id: int, user_id: int, now: float) -> None:
    require_host(table, host_id)
    if user_id == host_id or table.player(user_id) is None:
        raise Refusal("refused-not-in-lobby")
    leave(table, user_id, now)
    table.unlist(user_id)
    table.removed += (user_id,)


def switch(table: Table, host_id: int, name: str, on: bool, now: float) -> None:
    require_host(table, host_id)
    table.setup = replace(table.setup, **{name: on})
    restart_wait(table, now)


def vote_to_end(table: Table, user_id: int, wants_end: bool) -> None:
    table.require(Phase.PLAYING)
    voter = table.seated_player(user_id)
    if not table.mode.may_end_early:
        raise Refusal("refused-unknown-button")
    voter.voted_at = len(voter.own_moves) if wants_end else None
    if all(player.wants_end for player in table.present or table.seated):
        table.close(Closure.AGREED)


def pass_hosting(table: Table) -> None:
    table.players.append(table.players.pop(0))
    table.handovers += 1


def require_host(table: Table, user_id: int) -> None:
    table.require(Phase.LOBBY)
    if table.seated_player(user_id) is not table.host:
        raise Refusal("refused-not-host")


def restart_wait(table: Table, now: float) -> None:
    """Not while seats are held: that is counted from the opening, whoever comes and goes."""
    if not table.held:
        table.since, table.handovers, table.reminded = now, 0, False
        table.is_stalled = False


def unstall(table: Table, now: float) -> None:
    """Those who are to move get a whole turn, and are pinged again."""
    if table.is_stalled:
        restart_wait(table, now)
        table.turn += 1
        table.is_resting = False


def _on_the_clock(table: Table) -> set[int]:
    return {player.user_id for player in table.awaited} if schedule.deadline(table) else set()


def _reset_clock(table: Table, was_on_the_clock: set[int], now: float) -> None:
    """A clock that is running runs on, so that coming and going cannot hold a table up."""
    on_the_clock = _on_the_clock(table)
    if not (on_the_clock and on_the_clock <= was_on_the_clock):
        restart_wait(table, now)
