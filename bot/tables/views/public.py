"""The public message of a table, from its lobby to its result."""

from dataclasses import replace

from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.table import Phase, Table
from bot.tables.views import ending, lobby, presence, seat_names
from bot.tables.views.controls import about_button, hand_button, watch_button
from bot.tables.views.log import log_button
from bot.tables.views.rulebook import rules_button
from bot.ui.custom_ids import custom_id
from bot.ui.markup import small
from bot.ui.screen import Block, Button, Image, Picture, Row, Screen, in_rows
from data import scopes

HASH_DIGITS = 32


def table_picture(table: Table, t: Translator) -> Picture | None:
    if not table.is_open:
        return ending.ended_picture(table, t)
    draw = RENDERERS[table.setup.game].table_picture if table.phase is Phase.PLAYING else None
    return draw(table.position.view(None), seat_names.faces(table, t), t) if draw else None


def table_screen(
    table: Table, t: Translator, image: Image | None = None, footnote: str = ""
) -> Screen:
    renderer = RENDERERS[table.setup.game]
    if not table.is_open:
        return ending.ended_table_screen(table, t, image, footnote)
    if table.phase is Phase.PLAYING:
        game = None if image else table.setup.game
        return Screen(_playing(table, t, image, footnote), renderer.colour, game)
    texts, controls = lobby.lobby_text(table, t), lobby.lobby_controls(table, t)
    return Screen([_heading(table, t), *texts, footnote, *controls], renderer.colour)


def about_screen(table: Table, t: Translator) -> Screen:
    """What the table itself has no room for."""
    seal = t("about-seal", hash=table.seed_hash[:HASH_DIGITS])
    controls = _controls(table, t)[1:] if table.phase is Phase.PLAYING else []
    if scopes.is_chat(table.scope_id):
        # Those who have installed nothing have no `/privacy` here.
        controls.append(Button(t("button-privacy"), custom_id("privacy")))
    return Screen(
        [_heading(table, t), seal, *in_rows(controls)], RENDERERS[table.setup.game].colour
    )


def _playing(table: Table, t: Translator, image: Image | None, footnote: str) -> list[Block]:
    title = seat_names.heading(table, t)
    status = seat_names.marks_glued(presence.status(table, t))
    if image:
        return [title, image, status, footnote, _row(table, t)]
    renderer = RENDERERS[table.setup.game]
    names = seat_names.beside_cards(table.setup.game, seat_names.names(table, t))
    text = renderer.table(table.position.view(None), names, t)
    return [title, text, renderer.card_emoji.as_text(status), footnote, _row(table, t)]


def _row(table: Table, t: Translator) -> Row:
    """One row. What it has no room for is behind its last button."""
    hand, seats = hand_button(table, t), presence.seat_buttons(table, t)
    if seats:
        hand = replace(hand, label=t("button-hand-short"))
    return (*(hand, *seats, watch_button(table, t))[:3], about_button(table))


def _heading(table: Table, t: Translator) -> str:
    return f"{seat_names.heading(table, t)}\n{small(_terms(table, t))}"


def _terms(table: Table, t: Translator) -> str:
    setup = table.setup
    terms = []
    if table.phase is Phase.LOBBY:
        terms.append(t(f"pace-{setup.pace}"))
    if len(table.seated) < setup.seats:
        terms.append(t("cpu-level", level=t(f"level-{setup.level}")))
    if setup.hints:
        terms.append(t("hints-on"))
    return " · ".join(terms + seat_names.changed_options(setup, t)) or t("seats", seats=setup.seats)


def _controls(table: Table, t: Translator) -> list[Button]:
    """The most needed first."""
    seats = presence.seat_buttons(table, t)
    guides = log_button(table.id, t), rules_button(table.setup, t)
    return [hand_button(table, t), *seats, watch_button(table, t), *guides]
