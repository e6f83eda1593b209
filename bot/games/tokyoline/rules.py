"""The rules pages, for a table's seats and options."""

from bot.games.tokyoline.cards import line_name
from bot.i18n import Translator
from engine.games.tokyoline.cards import LINES, NUMBERS
from engine.options import Options, spell

_PAGES = ("summary", "cards", "naming", "playing", "winning", "scoring")


def rules(seats: int, options: Options, t: Translator) -> list[str]:
    chosen = {name: spell(value) for name, value in options.items()}
    table: dict[str, str | int] = {
        **chosen,
        "seats": seats,
        "deals": int(options["deals"]) or seats,
    }
    return [*(t(f"tokyoline-rules-{page}", **table) for page in _PAGES), _lines(t)]


def _lines(t: Translator) -> str:
    """Every number in the deck, so that nobody has to know the map."""
    entries = [t("tokyoline-rules-lines")]
    for line in LINES:
        numbers = sorted(card[line] for card in NUMBERS if line in card)
        entries.append(f"**{line}** {line_name(line, t)}: {' '.join(map(str, numbers))}")
    return "\n".join(entries)
