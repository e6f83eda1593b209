"""A lobby's terms: the host's forms, what they changed, and how long the game will take."""

from collections.abc import Collection, Iterable, Mapping
from math import ceil

from bot.i18n import Translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, MINUTE
from bot.tables import length
from bot.tables.table import Pace, Setup, Table
from bot.tables.views.seat_names import option_text
from bot.ui.custom_ids import custom_id
from bot.ui.form import MOST_CHECKBOXES, MOST_CHOICES, MOST_FIELDS, Checkboxes, Field, Form, Select
from bot.ui.screen import Button, Row
from engine.cpu.levels import levels_for
from engine.game import AnyGame
from engine.options import Option, Value
from engine.registry import GAMES

USUAL = "usual"
_SWITCHES = "switches-"
"""No option's name has a hyphen."""


def form_buttons(table: Table, t: Translator) -> Row:
    return tuple(
        Button(_page_name(page, t), custom_id("terms", table.id, page))
        for page in range(len(_pages(table, t)))
    )


def terms_form(table: Table, page: int, t: Translator, paces: Iterable[Pace]) -> Form:
    title = f"{t(f'{table.setup.game}-name')} · {_page_name(page, t)}"
    return Form(title, custom_id("setterms", table.id), _pages(table, t, paces)[page])


def _page_name(page: int, t: Translator) -> str:
    return t("button-house-rules", page=page) if page else t("button-terms")


def _pages(table: Table, t: Translator, paces: Iterable[Pace] = Pace) -> list[list[Field]]:
    """One form if all fits in it. Otherwise the house rules have their own."""
    setup, game = table.setup, table.game
    seats = [each for each in game.seats if each >= setup.seats - table.free_seats]
    levels = {str(level): t(f"level-{level}") for level in levels_for(game)}
    terms: list[Field] = [
        Select(
            "players",
            t("terms-seats"),
            {str(each): t("seats", seats=each) for each in seats},
            str(setup.seats),
        ),
        Select("pace", t("terms-pace"), {str(p): t(f"pace-{p}") for p in paces}, setup.pace),
        Select("cpu", t("terms-cpu"), levels, setup.level),
    ]
    rules = rule_fields(setup, t)
    if len(terms + rules) <= MOST_FIELDS:
        return [terms + rules]
    return [terms, *(rules[at : at + MOST_FIELDS] for at in range(0, len(rules), MOST_FIELDS))]


def rule_fields(setup: Setup, t: Translator, fixed: Collection[str] = ()) -> list[Field]:
    """An option with more values than a list holds is left to the command.

    Those that are `fixed` have their value at any number of seats, even if it is the usual one.
    """
    game = GAMES[setup.game]
    rules: list[Field] = [
        _select(setup, option, option.name in fixed, t)
        for option in game.options
        if not _is_switch(option) and len(option.values) < MOST_CHOICES
    ]
    rules += (_checkboxes(setup, name, group, t) for name, group in _switches(game).items())
    return rules


def _is_switch(option: Option) -> bool:
    return len(option.values) == 2 and not option.by_seats


def _switches(game: AnyGame) -> dict[str, list[Option]]:
    switches = list(filter(_is_switch, game.options))
    starts = range(0, len(switches), MOST_CHECKBOXES)
    return {f"{_SWITCHES}{at}": switches[at : at + MOST_CHECKBOXES] for at in starts}


def _when_checked(option: Option, checked: bool = True) -> Value:
    """A box stands for `True`, or else for the value that is not the default."""
    if isinstance(option.default, bool):
        return checked
    return next(value for value in option.values if (value != option.default) == checked)


def _select(setup: Setup, option: Option, is_fixed: bool, t: Translator) -> Select:
    key, value = f"{setup.game}-option-{option.name}", setup.options[option.name]
    choices = {str(at): _value(key, each, t) for at, each in enumerate(option.values)}
    chosen = str(option.values.index(value))
    if option.by_seats:
        choices = {USUAL: t("terms-usual"), **choices}
        chosen = USUAL if value == option.default_at(setup.seats) and not is_fixed else chosen
    return Select(option.name, t(key), choices, chosen, t(f"{key}-about"))


def _checkboxes(setup: Setup, name: str, options: list[Option], t: Translator) -> Checkboxes:
    choices = {
        option.name: (
            option_text(setup.game, option, _when_checked(option), t),
            t(f"{setup.game}-option-{option.name}-about"),
        )
        for option in options
    }
    checked = [each.name for each in options if setup.options[each.name] == _when_checked(each)]
    return Checkboxes(name, t("button-house-rules", page=1), choices, checked)


def changes_of(game: AnyGame, answers: Mapping[str, list[str]]) -> dict[str, Value | None]:
    """What a form that was sent in asks for. It may be from before an upgrade."""
    options, changes = {each.name: each for each in game.options}, dict[str, Value | None]()
    try:
        for name, values in answers.items():
            if name.startswith(_SWITCHES):
                group = _switches(game)[name]
                changes |= {each.name: _when_checked(each, each.name in values) for each in group}
            elif name in options:
                changes[name] = None if values == [USUAL] else options[name].values[int(values[0])]
            else:
                changes[name] = {"players": int, "pace": Pace, "cpu": str}[name](values[0])
    except (LookupError, ValueError):
        raise Refusal("refused-old-form") from None
    return changes


def _value(key: str, value: Value, t: Translator) -> str:
    if isinstance(value, bool):
        return t("on" if value else "off")
    return t(f"{key}-{value}") if isinstance(value, str) else str(value)


def changed_text(table: Table, t: Translator) -> str:
    setup = table.setup
    terms = {
        "players": t("seats", seats=setup.seats),
        "pace": t(f"pace-{setup.pace}"),
        "cpu": t("cpu-level", level=t(f"level-{setup.level}")),
        **{
            each.name: option_text(setup.game, each, setup.options[each.name], t)
            for each in table.game.options
            if each.name in table.changed
        },
    }
    changed = [terms[name] for name in table.changed if name in terms]
    return f"✏️ {t('lobby-changed', terms=' · '.join(changed))}" if changed else ""


def length_text(table: Table, t: Translator) -> str:
    setup, people = table.setup, len(table.players)
    now, full = (_span(length.seconds(setup, each), t) for each in (people, setup.seats))
    if now == full:
        return f"⏱️ {t('lobby-length', span=now)}"
    return f"⏱️ {t('lobby-length-filling', span=now, full=full, people=people, seats=setup.seats)}"


def _span(seconds: float, t: Translator) -> str:
    """No finer than an estimate deserves."""
    unit, key = (DAY, "span-days") if seconds > DAY / 2 else (MINUTE, "span-minutes")
    count = max(2, ceil(seconds / unit))
    return t(key, count=count if count < 10 else 5 * round(count / 5))
