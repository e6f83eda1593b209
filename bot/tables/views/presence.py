"""Who is here, who has gone, and how long everyone has."""

from bot.i18n import Translator
from bot.tables import costs, schedule, seating
from bot.tables.table import Closure, Player, Presence, Table
from bot.tables.views import seat_names
from bot.tables.views.controls import back_button, countdown
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Row, Style

NEWS_LASTS = 2
"""For so many of a player's moves their hand says who came or went. One could be a blink."""


def status(table: Table, t: Translator) -> str:
    """For the table: whose turn it is and who has gone."""
    gone = [p for p in table.players if p.presence is Presence.LEFT and not p.substitute]
    news = _small(_news(gone, table, t))
    return "\n".join(filter(None, (_turn(table, t), _away(table, t), end_votes(table, t), news)))


def _turn(table: Table, t: Translator) -> str:
    if schedule.is_paused(table):
        return t("paused", when=countdown(schedule.closes_at(table)))
    names = seat_names.names(table, t)
    who = t("list-separator").join(names[seat] for seat in table.position.to_act())
    turn = t("waiting-for", who=who)
    if deadline := schedule.deadline(table):
        return f"{turn} · ⏱️ {countdown(deadline)}"
    if table.awaited:
        return f"{turn} · ⏳ {countdown(schedule.closes_at(table))}"
    return turn


def _away(table: Table, t: Translator) -> str:
    """Whose clocks are stopped, and until when."""
    return "\n".join(
        _small(t("away-until", who=seat_names.name(player, table), when=f"<t:{int(until)}:f>"))
        for player in table.present
        if (until := schedule.away_until(table, player))
    )


def seat_buttons(table: Table, t: Translator) -> Row:
    """For the table: the ways to sit down, while there are any."""
    seats = []
    if any(
        player.presence is Presence.AWAY or (player.quit and seating.may_return(table, player))
        for player in table.players
    ):
        seats.append(back_button(table, t))
    if seating.has_room(table):
        seats.append(Button(t("button-sit"), custom_id("sit", table.id)))
    return tuple(seats)


def end_votes(table: Table, t: Translator) -> str:
    voters = [player for player in table.seated if player.wants_end]
    return (
        t("wants-end", who=seat_names.listed(voters, t, table), count=len(voters)) if voters else ""
    )


def vote_button(table: Table, player: Player, key: str, t: Translator) -> Button:
    if player.wants_end:
        return Button(t("button-play-on"), custom_id("end", table.id, 0))
    return Button(t(key), custom_id("end", table.id, 1), Style.RED)


def comings(table: Table, player: Player, t: Translator) -> str:
    """For a hand's news: who has lately come or gone."""
    seen = player.own_moves[-NEWS_LASTS] if len(player.own_moves) >= NEWS_LASTS else -1
    moved = [
        other
        for other in table.players
        if other is not player and other.presence_at is not None and other.presence_at > seen
    ]
    return _news(moved, table, t)


def notices(table: Table, player: Player, awaited: bool, t: Translator) -> list[str]:
    """For a hand in play. Most of them are empty most of the time."""
    away = "hand-no-show" if player.timeouts == 1 else "hand-away"
    return [
        _proposal(table, player, t),
        t(away) if player.presence is Presence.AWAY else "",
        _missed(table, player, t),
        _away(table, t),
        _small(_time_left(table, player, awaited, t)),
    ]


def _proposal(table: Table, player: Player, t: Translator) -> str:
    """One tap agrees to it, so it must say if that is a loss."""
    votes = end_votes(table, t)
    if votes and player in costs.if_closed(table, Closure.AGREED):
        return f"{votes}\n-# {t('hand-ending-forfeits')}"
    return votes


def _missed(table: Table, player: Player, t: Translator) -> str:
    lines = [t("hand-timed-out")] if player.timeouts and player.presence is Presence.HERE else []
    if costs.is_past_saving(table, player):
        lines.append(t("hand-past-saving"))
    elif player.missed and player in costs.if_finished(table):
        made, more = player.missed + len(player.own_moves), costs.moves_to_make_up(player)
        lines.append(t("hand-missed", missed=player.missed, of=made, more=more))
    return "\n".join(map(_small, lines))


def _news(players: list[Player], table: Table, t: Translator) -> str:
    def what(player: Player) -> str:
        if player.presence is Presence.LEFT and not table.holder(player.seat):
            return "replaced"
        is_new = player.substitute and player.presence is Presence.HERE
        return "sat" if is_new else player.presence

    def told(key: str, group: list[Player]) -> str:
        """A leaver's seat goes by a CPU's name from then on, which nobody has seen before."""
        cpus = t("list-separator").join(seat_names.cpu_label(player.seat, t) for player in group)
        return t(f"news-{key}", who=seat_names.listed(group, t, table), count=len(group), cpu=cpus)

    groups: dict[str, list[Player]] = {}
    for player in players:
        groups.setdefault(what(player), []).append(player)
    return " ".join(told(key, group) for key, group in groups.items())


def _time_left(table: Table, player: Player, awaited: bool, t: Translator) -> str:
    """The next moment at which doing nothing costs this player something."""
    if schedule.is_timed(table):
        deadline = schedule.deadline_of(table, player) if awaited else None
        return f"⏱️ {t('hand-deadline', when=countdown(deadline))}" if deadline else ""
    if not table.mode.counts or table.mode.is_patient:
        return ""
    moment = schedule.closes_at(table)
    cause = "closing" if moment == schedule.ends_at(table) else "idle"
    cost = "-forfeit" if player in costs.if_closed(table, Closure.EXPIRED) else ""
    return f"⏳ {t(f'hand-{cause}{cost}', when=countdown(moment))}"


def _small(text: str) -> str:
    return text and f"-# {text}"
