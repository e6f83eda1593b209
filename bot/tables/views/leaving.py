"""Leaving a game: what it will cost, and the way back.

Each sentence is chosen by trying the deed on a draft, so that it cannot drift from the rules.
"""

from bot.i18n import Translator
from bot.runtime.clock import DAY, MINUTE
from bot.tables import costs, schedule, seating
from bot.tables.table import Closure, Phase, Player, Presence, Table
from bot.tables.views import presence
from bot.tables.views.controls import back_button, countdown, join_button
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Block, Button, Row, Style


def leave_dialog(table: Table, player: Player, t: Translator) -> list[Block]:
    after = table.draft()
    seating.leave(after, player.user_id, table.since)
    ways_out: Row = (Button(t("button-quit"), custom_id("quit", table.id), Style.RED),)
    if not after.is_open:
        forfeits = player in costs.if_closed(table, Closure.DESERTED)
        texts = [t(f"leave-{table.setup.kind}"), t("leave-forfeit") if forfeits else ""]
        if table.setup.day:
            texts[1] = t("daily-unfinished")
    elif table.position.has_finished(player.seat):
        texts = [t("leave-settled")]
    else:
        texts = [t("leave-ask"), f"{_what_follows(after, player, t)}\n{_cost(after, player, t)}"]
        if table.mode.may_end_early:
            way = "propose-end" if any(other is not player for other in table.present) else "end"
            cost = "forfeit" if player in costs.if_closed(table, Closure.AGREED) else "free"
            texts.append(t(f"leave-{way}-{cost}"))
            ways_out += (presence.vote_button(table, player, f"button-{way}", t),)
    stay = Button(t("button-stay"), custom_id("refresh", table.id), Style.BLUE)
    return [_turn(table, player, t), *texts, (stay,), ways_out]


def _turn(table: Table, player: Player, t: Translator) -> str:
    """The dialog covers the cards, and the game does not wait for it."""
    if player not in table.awaited:
        return ""
    deadline = schedule.deadline(table)
    return t("leave-your-turn") + (f" · ⏱️ {countdown(deadline)}" if deadline else "")


def _what_follows(after: Table, player: Player, t: Translator) -> str:
    if schedule.is_settled(after):
        return t("leave-finishes")
    if not schedule.is_paused(after):
        return t("leave-goes-on-open" if seating.has_room(after) else "leave-goes-on")
    wait = int(schedule.idle_limit(after))
    span = (
        t("span-days", count=wait // DAY)
        if wait >= DAY
        else t("span-minutes", count=wait // MINUTE)
    )
    return t("leave-pauses-open" if _may_go_on(after, player) else "leave-pauses", span=span)


def _cost(after: Table, player: Player, t: Translator) -> str:
    """For a table that this player has left."""
    if player.substitute:
        return t("leave-substitute")
    if schedule.is_settled(after):
        return t("leave-forfeit")
    if schedule.is_paused(after) and not player.own_moves:
        return t("leave-unmoved-open" if _may_go_on(after, player) else "leave-unmoved")
    return t(_last_if(after, player))


def _last_if(table: Table, player: Player) -> str:
    return "leave-past-saving" if costs.is_past_saving(table, player) else "leave-cost"


def _may_go_on(after: Table, player: Player) -> bool:
    """Whether anyone else could take up a paused game."""
    others = (other for other in after.players if other.user_id != player.user_id)
    return seating.has_room(after) or any(
        other.presence is Presence.AWAY or seating.may_return(after, other) for other in others
    )


def left_hand(table: Table, user_id: int, t: Translator) -> list[Block]:
    """For someone who has no seat any more."""
    player = table.player(user_id)
    if user_id in table.removed:
        return [t("hand-removed")]
    if table.phase is Phase.LOBBY:
        return [t("hand-left"), (join_button(table, t),)]
    if player is None or not player.quit or not table.is_open:
        return [t("hand-left")]
    if not seating.may_return(table, player):
        cost = "leave-substitute" if player.substitute else _last_if(table, player)
        return [f"{t('hand-seat-taken')}\n{t(cost)}"]
    if schedule.is_paused(table):
        state = t("paused", when=countdown(schedule.closes_at(table)))
    else:
        state = t("hand-cpu-plays")
    return [f"{t('hand-left')}\n{state}\n{_cost(table, player, t)}", (back_button(table, t),)]
