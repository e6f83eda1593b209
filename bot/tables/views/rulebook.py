"""A game's rules: a summary, with the full rules in pages behind it."""

from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.table import Setup
from bot.tables.views import seat_names
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Menu, Screen, Style
from engine.registry import GAMES


def usual_setup(name: str, t: Translator) -> Setup:
    game = GAMES[name]
    return Setup(name, game.default_seats, game.check(game.default_seats, {}), t.language)


def pack(setup: Setup) -> tuple[str, int, str]:
    """What the rules depend on, small enough for a button that outlives its table."""
    options = GAMES[setup.game].options
    indexes = (option.values.index(setup.options[option.name]) for option in options)
    return setup.game, setup.seats, ".".join(map(str, indexes))


def unpack(name: str, seats: str, indexes: str, t: Translator) -> Setup:
    game = GAMES[name]
    pairs = zip(game.options, filter(None, indexes.split(".")), strict=False)
    chosen = {option.name: option.values[int(index)] for option, index in pairs}
    return Setup(name, int(seats), game.check(int(seats), chosen), t.language)


def rules_button(setup: Setup, t: Translator) -> Button:
    return Button(t("button-rules"), custom_id("rules", *pack(setup)))


def rules_screen(setup: Setup, page: int, t: Translator) -> Screen:
    renderer = RENDERERS[setup.game]
    pages = renderer.rules(setup.seats, setup.options, t)
    page = min(page, len(pages) - 1)

    def turn(label: str, to: int, style: Style = Style.GREY) -> Button:
        return Button(
            label, custom_id("page", *pack(setup), to), style, enabled=0 <= to < len(pages)
        )

    terms = " · ".join([t("seats", seats=setup.seats), *seat_names.changed_options(setup, t)])
    if page == 0:
        heading = f"### {seat_names.game_title(setup.game, t)}\n-# {terms}"
        return Screen(
            [heading, pages[0], (turn(t("button-full-rules"), 1),)], renderer.colour, setup.game
        )
    headings = [t("rules-summary"), *(text.partition("\n")[0].lstrip("# ") for text in pages[1:])]
    contents = tuple(turn(heading, to) for to, heading in enumerate(headings))
    return Screen(
        [
            f"-# {seat_names.game_title(setup.game, t)} · {terms}",
            pages[page],
            Menu(t("button-rules"), contents, chosen=page),
            (turn(t("button-previous"), page - 1), turn(t("button-next"), page + 1, Style.BLUE)),
        ],
        renderer.colour,
        setup.game,
    )
