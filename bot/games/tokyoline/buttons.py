"""A button for each card that can be played, and a second tap to name a line."""

from collections.abc import Collection, Sequence

from bot.games.renderer import Choice
from bot.games.tokyoline.cards import TRUMP, WINNING, badge, numbers, station_name, trumps
from bot.i18n import Translator
from bot.ui.screen import Style
from engine.games.tokyoline.cards import CARD, STATIONS, pack
from engine.games.tokyoline.moves import spell
from engine.games.tokyoline.naming import name
from engine.games.tokyoline.view import Held, View

MEANINGS = {TRUMP: "trump", WINNING: "winning"}


def cards(view: View, playable: Sequence[Held], t: Translator) -> list[tuple[Choice, ...]]:
    """A phone has no room for two stations in a row."""
    return [(_button(view, each, t),) for each in playable]


def _button(view: View, held: Held, t: Translator) -> Choice:
    """The number that would count, or else connect, comes first: it is the button's emoji."""
    in_trick = {line for play in view.plays for line in STATIONS[play.card]}
    first = held.line or next((line for line in STATIONS[held.card] if line in in_trick), None)
    label = " ".join((station_name(held.card, t), *numbers(held.card, first), marks(held))).strip()
    if view.may_name:
        return Choice(label, pick=held.card, style=Style.BLUE)
    return Choice(label, move=spell(held.card), style=_style(view, held.winning))


def marks(held: Held) -> str:
    return TRUMP * held.trump + WINNING * held.winning


def naming(
    view: View, station: str, t: Translator, untaught: Collection[str]
) -> list[tuple[Choice, ...]]:
    rows: list[tuple[Choice, ...]] = []
    for choice in view.choices(station):
        # With nothing on the table every line is winning, which is no news.
        winning = choice.winning and bool(view.plays)
        label = t("tokyoline-naming-button", badge=badge(station, choice.line))
        if "trump-lines" not in untaught:
            label += f" → {TRUMP}{trumps(choice.trump_lines, view.rules)}"
        if view.may_pass and "two-trumps" not in untaught:
            label += " " + t("tokyoline-unseen", count=_unseen_trumps(view, station, choice.line))
        label = f"{WINNING} {label}" if winning else label
        rows.append((Choice(label, move=choice.move, style=_style(view, winning)),))
    may_pass = view.may_pass and "pass" not in untaught
    passing = (Choice(t("tokyoline-pass"), move=spell(station)),) if may_pass else ()
    return [*rows, (Choice(t("tokyoline-back"), pick=""), *passing)]


def _style(view: View, winning: bool) -> Style:
    if not winning:
        return Style.BLUE
    return Style.RED if view.rules.scoring == "penalty" else Style.GREEN


def _unseen_trumps(view: View, station: str, line: str) -> int:
    """What someone who knew the map would know: how many trumps could still be out."""
    won = (taken for pile in view.taken for taken in pile)
    seen = pack((*view.hand, *won, *(play.card for play in view.plays)))
    return (name(CARD[station], line, view.rules.trump).trumps & ~seen).bit_count()
