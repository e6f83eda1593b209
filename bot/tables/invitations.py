"""Who is asked to a table, and who else may come. Each function changes a draft."""

from collections.abc import Collection, Iterable, Mapping

from bot.i18n.refusal import Refusal
from bot.tables.seating import require_host, restart_wait
from bot.tables.table import Invitation, InvitationStatus, Phase, Table

MOST_INVITED = 20


def invite(table: Table, host_id: int, user_ids: Collection[int], now: float) -> None:
    """Nobody is called to one table twice."""
    require_host(table, host_id)
    table.removed = tuple(user_id for user_id in table.removed if user_id not in user_ids)
    _call(table, user_ids, InvitationStatus.ASKED)
    if len(table.invited) > MOST_INVITED:
        raise Refusal("refused-invitation-limit", limit=MOST_INVITED)
    restart_wait(table, now)


def call_back(table: Table, players: Mapping[int, bool]) -> None:
    """For a rematch: ask the last game's players, and hold seats for those who saw it through."""
    _call(table, (each for each, stayed in players.items() if stayed), InvitationStatus.HELD)
    _call(table, players, InvitationStatus.ASKED)
    # Whoever calls it may have lost their own seat to a substitute.
    for invitation in table.held[table.setup.seats - len(table.players) :]:
        table.set_invitation_status(invitation.user_id, InvitationStatus.ASKED)


def _call(table: Table, user_ids: Iterable[int], status: InvitationStatus) -> None:
    new = [each for each in user_ids if not (table.is_invited(each) or table.player(each))]
    if new:
        table.turn += 1
        table.invited += tuple(Invitation(user_id, status, table.turn) for user_id in new)


def decline(table: Table, user_id: int) -> None:
    """They free any seat that is held for them, and may still change their mind."""
    table.require(Phase.LOBBY)
    if not table.is_invited(user_id):
        raise Refusal("refused-not-seated")
    table.set_invitation_status(user_id, InvitationStatus.ANSWERED)


def release_seats(table: Table) -> None:
    for invitation in table.held:
        table.set_invitation_status(invitation.user_id, InvitationStatus.ASKED)
