"""Who has won events: in the list of events, and in a person's stats."""

from collections.abc import Sequence

from bot.i18n import Translator
from bot.ui.markup import glued, small
from bot.ui.names import UNCUT, safe
from data.events import Listing, Winner

WINNERS = 3
TITLES = 5


def winners_text(winners: Sequence[Winner], t: Translator) -> str:
    names = (safe(e.name) if e.user_id > 0 else t("privacy-former-player") for e in winners)
    who = t("list-separator").join(map(glued, list(names)[:WINNERS]))
    more = len(winners) - WINNERS
    return "🏆\u00a0" + (t("event-and-more", who=who, count=more) if more > 0 else who)


def titles_text(won: Sequence[Listing], t: Translator) -> str:
    lines = [f"🏆\u00a0{safe(each.name, UNCUT)} · <t:{int(each.since)}:d>" for each in won[:TITLES]]
    if len(won) > TITLES:
        lines.append(small(t("event-more-titles", count=len(won) - TITLES)))
    return "\n".join([f"**{t('event-titles', count=len(won))}**", *lines]) if won else ""
