"""The rules in pages, for one table's seats and options."""

from bot.i18n import Translator
from engine.games.yozure.scoring import prizes_for
from engine.options import Options

_PAGES = ("summary", "setup", "tricks", "spirited", "dropping", "scoring", "signs")


def rules(seats: int, options: Options, t: Translator) -> list[str]:
    prizes = prizes_for(seats, bool(options["five_tricks"]))
    facts: dict[str, str | int] = {
        "rounds": int(options["rounds"]),
        "tricks": len(prizes),
        "prizes": t("yozure-comma").join(str(prize) for prize in prizes if prize),
        "last": t(f"yozure-rules-last-{seats}-{len(prizes)}"),
    }
    return [t(f"yozure-rules-{page}", **facts) for page in _PAGES]
