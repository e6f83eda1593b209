"""The public message of a table, from its lobby to its result."""

from bot.locales import Words
from bot.scenes import cast, lobby, presence
from bot.scenes.controls import after_game, hand_button
from bot.scenes.names import safe
from bot.scenes.registry import SCENES
from bot.scenes.routes import route
from bot.scenes.rulebook import rules_button
from bot.scenes.screen import Block, Button, Image, Picture, Screen
from bot.tables import results
from bot.tables.table import Phase, Table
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
        texts, controls = lobby.lobby_text(table, t), lobby.lobby_controls(table, t)
    elif table.phase is Phase.PLAYING:
        position = scene.table(table.position.view(None), cast.names(table, t), t)
        texts, controls = [position, presence.status(table, t)], _game_controls(table, t)
    else:
        texts, controls = result_text(table, t), [after_game(table, t)]
    seal = f"-# 🔒 {t('seal', hash=seed_hash(table.seed)[:HASH_DIGITS])}"
    return Screen([heading, image or "", *texts, footnote, *controls, seal], scene.colour)


def closed_screen(table: Table, t: Words, footnote: str = "") -> Screen:
    return Screen([f"-# {cast.title(table, t)}\n{t(f'closed-{table.closure}')}", footnote])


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


def _game_controls(table: Table, t: Words) -> list[Block]:
    log = Button(t("button-log"), route("log", table.id))
    return [
        (hand_button(table, t), rules_button(table.setup, t), log),
        presence.seat_buttons(table, t),
    ]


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
