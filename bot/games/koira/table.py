"""The public table, the log and the ending, from lines that the hand repeats."""

from bot.games.koira.cards import SYMBOLS, label, suit_of
from bot.games.koira.narration import Wording
from bot.games.renderer import Names
from bot.i18n import Translator
from bot.ui.markup import DOT, glued, listing, small, tally
from engine.games.koira.shed import STALL
from engine.games.koira.view import KoiraView, Play

STALL_WARNING = 5
"""How many dry tricks ahead the stall rule is announced."""
LATEST = 12
"""The most events that the public table tells of, since a trick may go round for ever."""


def table(view: KoiraView, names: Names, t: Translator) -> str:
    """The last two things that happened, then how things stand."""
    wording = Wording(view, names, t)
    told = "\n".join(each.text for each in list(wording.news(LATEST))[-2:])
    return "\n\n".join(filter(None, (told, "\n".join(standing(wording)))))


def log(view: KoiraView, names: Names, t: Translator) -> str:
    """The whole game."""
    told = (each.text for each in Wording(view, names, t).news(len(view.events)))
    return "\n\n".join(told) or t("koira-log-empty")


def ending(view: KoiraView, names: Names, t: Translator) -> str:
    wording = Wording(view, names, t)
    left = sum(view.hand_sizes)
    *_, last = wording.news(LATEST)
    lines = [
        f"### {verdict(wording)}",
        t("koira-ending-left", count=left) if left else t("koira-ending-blue"),
        t("koira-ending-order", names=" → ".join(map(wording.name, view.out))),
        last.text,
    ]
    return "\n".join(lines)


def verdict(wording: Wording) -> str:
    dogs = wording.view.losers
    if dogs == (wording.view.seat,):
        return wording.t("koira-dog-you")
    return wording.t("koira-dogs" if len(dogs) > 1 else "koira-dog", names=wording.several(dogs))


def standing(wording: Wording) -> list[str]:
    """The phase, what everyone holds, and the table."""
    view, t = wording.view, wording.t
    if view.trump:
        fact = t(f"koira-trump-{view.phase}", suit=SYMBOLS[view.trump])
    else:
        fact = t("koira-stock", count=view.stock_size)
    caption = t("koira-piles" if view.phase == 1 else "koira-hands")
    seats = (tally(wording.name(s), _holding(view, s, t)) for s in range(len(view.hand_sizes)))
    lines = [t(f"koira-phase-{view.phase}") + DOT + glued(fact), *listing(caption, seats, DOT)]
    movers = wording.at(len(view.events) - 1)
    return lines + (_collecting(movers) if view.phase == 1 else _shedding(movers))


def _holding(view: KoiraView, seat: int, t: Translator) -> str:
    if view.phase == 1:
        return f"**{view.pile_sizes[seat]}**"
    if seat in view.out:
        return t("koira-seat-out")
    return f"**{view.hand_sizes[seat]}**" if view.hand_sizes[seat] else t("koira-seat-blue")


def _collecting(wording: Wording) -> list[str]:
    view, t = wording.view, wording.t
    plays = view.table[view.round_start :]
    if view.round_start:
        caption = t("koira-tie", names=wording.several(view.contenders), count=len(view.table))
    else:
        caption = t("koira-table" if plays else "koira-table-empty")
    return [caption, *(_laid(wording, play, play.seat in view.winning) for play in plays)]


def _laid(wording: Wording, play: Play, is_best: bool) -> str:
    """A line of its own, since a phone would part a card from its player."""
    key = f"koira-best-{wording.view.phase}" if is_best else "koira-laid"
    return small(wording.t(key, name=wording.name(play.seat), cards=label(play.cards)))


def _shedding(wording: Wording) -> list[str]:
    view, t = wording.view, wording.t
    unit = "cards" if view.rules.count_cards else "plays"
    needed = t(f"koira-{'needed' if view.table else 'size'}-{unit}", count=view.needed)
    is_plain = view.table and suit_of(view.table[-1].cards) != view.trump
    if view.rules.trump_ends and view.needed > 1 and is_plain:
        needed = t("koira-needed-or-trump", needed=needed)
    lines = [
        t("koira-table" if view.table else "koira-table-empty"),
        *(_laid(wording, play, play == view.to_beat) for play in view.table),
        small(needed),
    ]
    if 0 < STALL - view.dry_tricks <= STALL_WARNING:
        lines.append(small(t("koira-stall-warning", count=STALL - view.dry_tricks)))
    return lines
