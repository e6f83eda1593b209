"""The public message of a table, from its lobby to its result."""

from bot.locales import Words
from bot.scenes import cast, ending, lobby, presence
from bot.scenes.controls import hand_button
from bot.scenes.registry import SCENES
from bot.scenes.routes import route
from bot.scenes.rulebook import rules_button
from bot.scenes.screen import Block, Button, Image, Picture, Screen
from bot.tables.table import Phase, Table
from engine.dealer import seed_hash

HASH_DIGITS = 32


def board_picture(table: Table, t: Words) -> Picture | None:
    if not table.is_open:
        return ending.ended_picture(table, t)
    draw = SCENES[table.setup.game].table_picture if table.phase is Phase.PLAYING else None
    return draw(table.position.view(None), cast.faces(table, t), t) if draw else None


def board_screen(table: Table, t: Words, image: Image | None = None, footnote: str = "") -> Screen:
    scene = SCENES[table.setup.game]
    if not table.is_open:
        return ending.ended_table_screen(table, t, image, footnote)
    heading = f"**{cast.title(table, t)}**\n-# {_terms(table, t)}"
    if table.phase is Phase.LOBBY:
        texts, controls = lobby.lobby_text(table, t), lobby.lobby_controls(table, t)
    else:
        position = scene.table(table.position.view(None), cast.names(table, t), t)
        texts, controls = [position, presence.status(table, t)], _game_controls(table, t)
    seal = f"-# 🔒 {t('seal', hash=seed_hash(table.seed)[:HASH_DIGITS])}"
    return Screen([heading, image or "", *texts, footnote, *controls, seal], scene.colour)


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
