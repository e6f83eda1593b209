"""The ways on from a dead end: *Play*, *Open again* and *Call me*."""

from msgspec.structs import replace

from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.i18n.refusal import Refusal
from bot.tables.modes import SOLO
from bot.tables.table import Closure, Pace, Setup, Table
from bot.tables.views import rulebook
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Row, Screen, Style, in_rows
from data import scopes
from engine.cpu.levels import Level
from engine.registry import GAMES

_NO_SEAT = (
    "refused-table-over",
    "refused-full",
    "refused-invite-only",
    "refused-no-substitutes",
    "refused-not-your-rematch",
)


def play_button(game: str, t: Translator) -> Button:
    return Button(t("button-play"), custom_id("play", game), Style.GREEN)


def call_me_row(scope_id: int, t: Translator) -> Row:
    """Only a server has people to wait for, and a channel to call them in."""
    button = Button(t("button-call-me"), custom_id("callme"), emoji="🔔", needs_company=True)
    return (button,) if scopes.server_of(scope_id) else ()


def play_screen(text: str, scope_id: int, t: Translator) -> Screen:
    """For a list with nothing in it."""
    games = [
        Button(t(f"{game}-name"), custom_id("play", game), Style.GREEN, RENDERERS[game].emoji)
        for game in GAMES
    ]
    return Screen([text, t("play-which"), *in_rows(games), call_me_row(scope_id, t)])


def refusal_screen(refusal: Refusal, scope_id: int, t: Translator) -> Screen:
    text = t(refusal.key, **refusal.arguments)
    if refusal.key in _NO_SEAT:
        return play_screen(text, scope_id, t)
    if refusal.key == "stats-none":
        return Screen([text, (play_button(str(refusal.arguments["game"]), t),)])
    if refusal.key == "refused-slow-needs-dms":
        return Screen([text, (Button(t("button-dms"), custom_id("dms"), Style.BLUE),)])
    return Screen([text])


def after_closing(table: Table, t: Translator) -> Row:
    """For a table that closed without a result."""
    if table.mode.buttons:
        return table.mode.buttons(table, t)
    if table.mode is SOLO:
        return (play_button(table.setup.game, t),)
    if table.closure is not Closure.EXPIRED or not table.mode.has_lobby:
        return ()
    target = custom_id("reopen", *packed(table.setup))
    again = Button(t("button-open-again"), target, Style.GREEN, needs_company=True)
    return (again, *call_me_row(table.scope_id, t))


def packed(setup: Setup) -> tuple[object, ...]:
    """A button holds the terms, since nothing is kept of a table that left no result."""
    switches = "".join(str(int(on)) for on in (setup.hints, setup.invite_only, setup.substitutes))
    return *rulebook.pack(setup), setup.level, setup.pace, setup.language, switches


def reopened(terms: tuple[str, ...], t: Translator) -> Setup:
    name, seats, options, level, pace, language, switches = terms
    hints, invite_only, substitutes = (each == "1" for each in switches)
    return replace(
        rulebook.unpack(name, seats, options, t),
        level=Level(level),
        pace=Pace(pace),
        language=language,
        hints=hints,
        invite_only=invite_only,
        substitutes=substitutes,
    )
