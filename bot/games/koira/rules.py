"""The rules pages, for one table's size and options."""

from bot.i18n import Translator
from engine.games.koira.shed import STALL
from engine.options import Options, spell

PAGES = ("summary", "collect", "ties", "trump", "shed", "tricks", "end")


def rules(seats: int, options: Options, t: Translator) -> list[str]:
    chosen = {name: spell(value) for name, value in options.items()}
    return [t(f"koira-rules-{page}", seats=seats, stall=STALL, **chosen) for page in PAGES]
