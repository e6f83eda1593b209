"""The ways on from a dead end: `/help`, *Play*, *Open again* and *Call me*."""

from msgspec.structs import replace

from bot.games.registry import LESSONS, RENDERERS
from bot.i18n import Translator
from bot.i18n.refusal import Refusal
from bot.tables.modes import SOLO
from bot.tables.table import Closure, Pace, Setup, Table
from bot.tables.views import rulebook, seat_names
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Block, Button, Row, Screen, Style, in_rows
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

MOST_WITH_TUTORIAL = 7
"""With more games, a message has room for only two buttons each."""


def play_button(game: str, t: Translator) -> Button:
    return Button(t("button-play"), custom_id("play", game), Style.GREEN)


def call_me_row(scope_id: int, t: Translator) -> Row:
    """Only a server has people to wait for, and a channel to call them in."""
    button = Button(t("button-call-me"), custom_id("callme"), emoji="🔔", needs_other_people=True)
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
    again = Button(t("button-open-again"), target, Style.GREEN, needs_other_people=True)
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


def help_screen(scope_id: int, t: Translator) -> Screen:
    blocks: list[Block] = []
    for name in GAMES:
        tutorial = Button(t("button-tutorial"), custom_id("tutorial", name), Style.BLUE)
        rules = rulebook.rules_button(rulebook.usual_setup(name, t), t)
        has_tutorial = name in LESSONS and len(GAMES) <= MOST_WITH_TUTORIAL
        blocks += [
            f"**{seat_names.game_title(name, t)}** `/{name} start`\n{t(f'{name}-blurb')}",
            (play_button(name, t), *[tutorial] * has_tutorial, rules),
        ]
    example = next(name for name, game in GAMES.items() if game.daily)
    here = "help-dm" if scopes.is_person(scope_id) else "help-chat"
    commands = t("help" if scopes.server_of(scope_id) else here, game=example)
    return Screen([*blocks, commands, call_me_row(scope_id, t)])
