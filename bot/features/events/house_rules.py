"""House rules as people type them: `deals=2 scoring=points`, or in the words of any screen."""

import re
import unicodedata

from bot.i18n import Translator, translator
from bot.i18n.refusal import Refusal
from bot.i18n.sources import LANGUAGES
from bot.tables.views.seat_names import option_text, rule_texts
from engine.options import Options, Value, spell
from engine.registry import GAMES

LONGEST_SUGGESTION = 100
"""Discord's limit."""
_SWITCHES = {True: ("", "on", "yes"), False: ("off", "no")}


def without_defaults(game: str, rules: Options) -> Options:
    """A value that is the default at only some sizes of table stays."""
    usual = {each.name: each.default for each in GAMES[game].options if not each.by_seats}
    return {name: value for name, value in rules.items() if value != usual.get(name)}


def read(game: str, typed: str, t: Translator) -> Options:
    rules, rest = _read(game, typed)
    if rest:
        offered = (f"`{each.name}={_values(list(each.values))}`" for each in GAMES[game].options)
        raise Refusal("event-refused-rules", rules=t("list-separator").join(offered) or "-")
    return without_defaults(game, rules)


def suggest(game: str, typed: str, t: Translator) -> list[str]:
    """What has been typed so far, and then that with each rule which could be added to it."""
    rules, rest = _read(game, typed)
    more = dict.fromkeys(
        rule for words, rule in _spellings(game).items() if rest in words and rule[0] not in rules
    )
    offers = [rules] * bool(rules and not rest) + [
        rules | rule for name, value in more if (rule := without_defaults(game, {name: value}))
    ]
    texts = (_suggestion(game, each, t) for each in offers)
    return [text for text in texts if len(text) <= LONGEST_SUGGESTION]


def _suggestion(game: str, rules: Options, t: Translator) -> str:
    text = t("list-separator").join(rule_texts(game, rules, t))
    if len(text) <= LONGEST_SUGGESTION and _read(game, text) == (rules, ""):
        return text
    return " ".join(f"{name}={spell(value)}" for name, value in rules.items())


def _read(game: str, typed: str) -> tuple[Options, str]:
    """The rules that it begins with, and what is left."""
    spellings, rest = _spellings(game), _bare(typed)
    rules: Options = {}
    while words := max(filter(rest.startswith, spellings), key=len, default=""):
        name, value = spellings[words]
        if rules.setdefault(name, value) != value:
            break
        rest = rest.removeprefix(words)
    return rules, rest


def _spellings(game: str) -> dict[str, tuple[str, Value]]:
    found = {}
    for option in GAMES[game].options:
        for value in option.values:
            endings = (spell(value), *(_SWITCHES[value] if isinstance(value, bool) else ()))
            shown = (option_text(game, option, value, translator(each)) for each in LANGUAGES)
            for words in (*shown, *(option.name + each for each in endings)):
                found[_bare(words)] = option.name, value
    return found


def _bare(text: str) -> str:
    """Without spaces or punctuation, except what would make another number of a number."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return re.sub(r"(?![.-]\d)[\W_]", "", re.sub(r"(?<=\d)[\W_]+(?=\d)", ".", text))


def _values(values: list[Value]) -> str:
    is_range = len(values) > 3 and isinstance(values[0], int)
    return f"{values[0]}…{values[-1]}" if is_range else "|".join(map(spell, values))
