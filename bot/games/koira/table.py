"""The public table and the ending, from lines that the hand repeats."""

from collections.abc import Iterable

from bot.games.koira.cards import SYMBOLS, label, suit_of
from bot.games.koira.story import Wording, settled, tricks
from bot.games.renderer import Names
from bot.i18n import Translator
from bot.ui.markup import DOT, glued, one_line, small
from engine.games.koira.shed import STALL
from engine.games.koira.view import KoiraView

STALL_WARNING = 5
"""How many dry tricks ahead the stall rule is announced."""
NAMED_SEATS = 6
"""A larger table has no room to say who laid each card."""


def table(view: KoiraView, names: Names, t: Translator) -> str:
    wording = Wording(view, names, t)
    past = [
        line for trick in tricks(settled(view, view.events))[-1:] for line in wording.in_full(trick)
    ]
    lines = [heading(view, t), *seat_lines(wording, range(len(view.hand_sizes)))]
    if view.phase == 1 and view.trump_card and view.trump_owner is not None:
        owner, card = wording.name(view.trump_owner), label([view.trump_card])
        lines.append(small(t("koira-trump-card", name=owner, card=card)))
    lines += trick_lines(wording, named=len(view.hand_sizes) <= NAMED_SEATS)
    return "\n\n".join("\n".join(each) for each in (past, lines) if each)


def ending(view: KoiraView, names: Names, t: Translator) -> str:
    wording = Wording(view, names, t)
    left = sum(view.hand_sizes)
    lines = [
        f"### {verdict(wording)}",
        t("koira-ending-left", count=left) if left else t("koira-ending-blue"),
        t("koira-ending-order", names=" → ".join(map(wording.name, view.out))),
        *wording.in_full(tricks(view.events)[-1]),
    ]
    return "\n".join(lines)


def verdict(wording: Wording) -> str:
    dogs = wording.view.losers
    if dogs == (wording.view.seat,):
        return wording.t("koira-dog-you")
    return wording.t("koira-dogs" if len(dogs) > 1 else "koira-dog", names=wording.several(dogs))


def heading(view: KoiraView, t: Translator) -> str:
    parts = [t(f"koira-phase-{view.phase}")]
    if view.trump:
        parts.append(t("koira-trump", suit=SYMBOLS[view.trump]))
    else:
        parts.append(t("koira-stock", count=view.stock_size))
    return DOT.join(parts)


def seat_lines(wording: Wording, seats: Iterable[int]) -> list[str]:
    """The piles in phase 1, and the hands in phase 2."""
    view, t = wording.view, wording.t

    def holding(seat: int) -> str:
        if view.phase == 1:
            return str(view.pile_sizes[seat])
        if seat in view.out:
            return t("koira-seat-out")
        return str(view.hand_sizes[seat] or t("koira-seat-blue"))

    first, *rest = (glued(wording.name(seat), holding(seat)) for seat in seats)
    caption = "koira-piles" if view.phase == 1 else "koira-hands"
    return one_line([t(caption, seats=first), *rest])


def trick_lines(wording: Wording, named: bool) -> list[str]:
    return _collecting(wording, named) if wording.view.phase == 1 else _shedding(wording)


def _collecting(wording: Wording, named: bool) -> list[str]:
    view, t, best = wording.view, wording.t, wording.view.winning
    lines = []
    if view.round_start:
        first, *rest = map(wording.name, view.contenders)
        tie = t("koira-tie", names=first, count=len(view.table))
        lines += one_line([tie, *rest], t("koira-comma"), prefix="")
    plays = [
        glued(wording.name(play.seat), f"**{label(play.cards)}**", "👑")
        if play.seat in best
        else wording.laid(play.seat, play.cards)
        if named
        else label(play.cards)
        for play in view.table[view.round_start :]
    ]
    if plays or not lines:
        lines += _on_the_table(wording, plays or [t("koira-table-empty")], DOT if named else " ")
    return lines


def _on_the_table(wording: Wording, plays: list[str], between: str) -> list[str]:
    entries = [wording.t("koira-table", plays=plays[0]), *plays[1:]]
    return one_line(entries, between, prefix="")


def _shedding(wording: Wording) -> list[str]:
    view, t = wording.view, wording.t
    unit = "cards" if view.rules.count_cards else "plays"
    if view.table:
        *beaten, newest = (label(play.cards) for play in view.table)
        needed = t(f"koira-needed-{unit}", count=view.needed)
        trumped = suit_of(view.table[-1].cards) == view.trump
        if view.rules.trump_ends and view.needed > 1 and not trumped:
            needed = t("koira-needed-or-trump", needed=needed)
        lines = [
            *_on_the_table(wording, [*beaten, glued(f"**{newest}**", "👑")], " › "),
            small(needed),
        ]
    else:
        lines = [t(f"koira-new-trick-{unit}", count=view.needed)]
    if 0 < STALL - view.dry_tricks <= STALL_WARNING:
        lines.append(small(t("koira-stall-warning", count=STALL - view.dry_tricks)))
    return lines
