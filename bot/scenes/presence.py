"""Who is here, how long they have, and what leaving would cost them."""

from bot.locales import Words
from bot.scenes import cast
from bot.scenes.controls import back_button, countdown
from bot.scenes.routes import route
from bot.scenes.screen import Block, Button, Row, Style
from bot.tables import results, schedule, seating
from bot.tables.table import Player, Presence, Table


def end_votes(table: Table, t: Words) -> str:
    voters = [player for player in table.seated if player.wants_end]
    return t("wants-end", who=cast.listed(voters, t, table), count=len(voters)) if voters else ""


def status(table: Table, t: Words) -> str:
    if schedule.is_paused(table):
        duty = schedule.next_duty(table, pause=0)
        assert duty is not None
        return t("paused", when=countdown(duty.at))
    names = cast.names(table, t)
    who = t("list-separator").join(names[seat] for seat in table.position.to_act())
    deadline = schedule.deadline(table)
    turn = t("waiting-for", who=who) + (f" · ⏱️ {countdown(deadline)}" if deadline else "")
    return "\n".join(filter(None, (turn, end_votes(table, t))))


def seat_buttons(table: Table, t: Words) -> Row:
    """For the table: the ways to sit down, while there are any."""
    seats = []
    if any(player.presence is Presence.AWAY for player in table.players):
        seats.append(back_button(table, t))
    if seating.has_room(table):
        seats.append(Button(t("button-sit"), route("sit", table.id)))
    return tuple(seats)


def notices(table: Table, player: Player, awaited: bool, t: Words) -> list[str]:
    lines = [end_votes(table, t)]
    if player.presence is Presence.AWAY:
        lines.append(t("hand-away"))
    elif player.timeouts:
        lines.append(f"-# {t('hand-timed-out')}")
    if awaited and (deadline := schedule.deadline(table)):
        lines.append(f"-# ⏱️ {t('hand-deadline', when=countdown(deadline))}")
    return lines


def vote_button(table: Table, player: Player, key: str, t: Words) -> Button:
    if player.wants_end:
        return Button(t("button-play-on"), route("end", table.id, 0))
    return Button(t(key), route("end", table.id, 1), Style.RED)


def leave_dialog(table: Table, player: Player, t: Words) -> list[Block]:
    stay = (Button(t("button-stay"), route("refresh", table.id), Style.BLUE),)
    leave = Button(t("button-quit"), route("quit", table.id), Style.RED)
    if not table.mode.keeps_seats:
        return [t(f"leave-{table.setup.kind}"), stay, (leave,)]
    if table.position.has_finished(player.seat):
        return [t("leave-settled"), stay, (leave,)]
    if table.seated == [player]:
        warning = "leave-alone"
    else:
        warning = "leave-sole" if results.is_sole(player, table.present) else "leave-game"
    end = "button-propose-end" if any(p is not player for p in table.present) else "button-end"
    return [t(warning), stay, (leave, vote_button(table, player, end, t))]


def left_hand(table: Table, user_id: int, t: Words) -> list[Block]:
    """For someone who has no seat any more."""
    return [t("hand-removed" if user_id in table.removed else "hand-left")]
