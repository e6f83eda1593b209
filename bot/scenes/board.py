"""The public message of a table, from its lobby to its result."""

from bot.locales import Words
from bot.scenes import cast
from bot.scenes.names import plain, safe
from bot.scenes.registry import SCENES
from bot.scenes.routes import route
from bot.scenes.rulebook import rules_button
from bot.scenes.screen import Block, Button, Image, Menu, Picture, Row, Screen, Style
from bot.tables import results, schedule, seating
from bot.tables.table import Phase, Presence, Table
from engine.dealer import seed_hash

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
HASH_DIGITS = 32


def board_picture(table: Table, t: Words) -> Picture | None:
    scene = SCENES[table.setup.game]
    draw = {Phase.PLAYING: scene.table_picture, Phase.FINISHED: scene.result_picture}.get(
        table.phase
    )
    return draw(table.position.view(None), cast.faces(table, t), t) if draw else None


def board_screen(table: Table, t: Words, image: Image | None = None, footnote: str = "") -> Screen:
    scene = SCENES[table.setup.game]
    if table.phase is Phase.CLOSED:
        return closed_screen(table, t, footnote)
    heading = f"**{cast.title(table, t)}**\n-# {_terms(table, t)}"
    if table.phase is Phase.LOBBY:
        texts, controls = _lobby_text(table, t), _lobby_controls(table, t)
    elif table.phase is Phase.PLAYING:
        position = scene.table(table.position.view(None), cast.names(table, t), t)
        texts, controls = [position, _status(table, t)], _game_controls(table, t)
    else:
        texts, controls = result_text(table, t), [after_game(table, t)]
    seal = f"-# 🔒 {t('seal', hash=seed_hash(table.seed)[:HASH_DIGITS])}"
    return Screen([heading, image or "", *texts, footnote, *controls, seal], scene.colour)


def closed_screen(table: Table, t: Words, footnote: str = "") -> Screen:
    return Screen([f"-# {cast.title(table, t)}\n{t(f'closed-{table.closure}')}", footnote])


def ping_screen(table: Table, user_ids: list[int], t: Words) -> Screen:
    who = " ".join(f"<@{user_id}>" for user_id in user_ids)
    text = f"{t('ping', who=who)}\n-# {cast.title(table, t)}"
    return Screen([text, (hand_button(table, t),)], SCENES[table.setup.game].colour)


def hand_button(table: Table, t: Words) -> Button:
    return Button(t("button-hand"), route("hand", table.id), Style.BLUE)


def back_button(table: Table, t: Words) -> Button:
    return Button(t("button-back"), route("back", table.id), Style.GREEN)


def after_game(table: Table, t: Words) -> Row:
    return (
        Button(t("button-rematch"), route("rematch", table.id), Style.GREEN),
        Button(t("button-review"), route("review", table.id)),
    )


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def end_votes(table: Table, t: Words) -> str:
    voters = [player for player in table.seated if player.wants_end]
    return t("wants-end", who=cast.listed(voters, t), count=len(voters)) if voters else ""


def _terms(table: Table, t: Words) -> str:
    setup = table.setup
    terms = []
    if table.phase is Phase.LOBBY:
        terms.append(t(f"pace-{setup.pace}"))
    if len(table.seated) < setup.seats:
        terms.append(t("cpu-level", level=t(f"level-{setup.level}")))
    if setup.hints:
        terms.append(t("hints-on"))
    return " · ".join(terms + cast.changed_options(setup, t)) or t("seats", seats=setup.seats)


def _lobby_text(table: Table, t: Words) -> list[str]:
    lines = [
        f"👑 {t('lobby-host', name=cast.name(player))}"
        if player is table.host
        else f"🙂 {cast.name(player)}"
        for player in table.players
    ]
    if empty := table.setup.seats - len(table.players):
        lines.append(f"🤖 {t('lobby-empty', count=empty)}")
    advice = t("lobby-anyone-starts" if table.handovers else "lobby-host-starts")
    return [t(f"{table.setup.game}-blurb"), "\n".join([*lines, f"-# {advice}"])]


def _lobby_controls(table: Table, t: Words) -> list[Block]:
    hints = table.setup.hints
    guests = tuple(
        Button(plain(player.name, 32), route("remove", table.id, player.user_id))
        for player in table.players[1:]
    )
    return [
        (
            Button(t("button-join"), route("join", table.id), Style.BLUE),
            Button(t("button-leave"), route("unjoin", table.id)),
            Button(t("button-start"), route("start", table.id), Style.GREEN),
        ),
        (
            rules_button(table.setup, t),
            Button(
                t("button-hints-off" if hints else "button-hints-on"),
                route("hints", table.id, int(not hints)),
            ),
        ),
        Menu(t("lobby-remove"), guests) if guests else "",
    ]


def _status(table: Table, t: Words) -> str:
    if schedule.is_paused(table):
        duty = schedule.next_duty(table, pause=0)
        assert duty is not None
        return t("paused", when=countdown(duty.at))
    names = cast.names(table, t)
    who = t("list-separator").join(names[seat] for seat in table.position.to_act())
    deadline = schedule.deadline(table)
    turn = t("waiting-for", who=who) + (f" · ⏱️ {countdown(deadline)}" if deadline else "")
    return "\n".join(filter(None, (turn, end_votes(table, t))))


def _game_controls(table: Table, t: Words) -> list[Block]:
    log = Button(t("button-log"), route("log", table.id))
    seats = []
    if any(player.presence is Presence.AWAY for player in table.players):
        seats.append(back_button(table, t))
    if seating.has_room(table):
        seats.append(Button(t("button-sit"), route("sit", table.id)))
    return [(hand_button(table, t), rules_button(table.setup, t), log), tuple(seats)]


def result_text(table: Table, t: Words) -> list[str]:
    names, outcome = cast.names(table, t), table.position.outcome()
    assert outcome is not None
    ending = SCENES[table.setup.game].ending(table.position.view(None), names, t)
    lines = []
    if table.game.has_winner:
        lines.append(f"### {t('result-heading')}")
        for seat in sorted(range(len(names)), key=outcome.places.__getitem__):
            place = outcome.places[seat]
            line = t("result-line", place=place, name=names[seat], score=outcome.scores[seat])
            lines.append(f"{MEDALS.get(place, '▫️')} {line}")
    lines += [f"-# {t('result-forfeit', name=safe(p.name))}" for p in results.forfeits(table)]
    return [ending, "\n".join(lines)]
