"""The public table and the ending, from lines that the hand repeats."""

from collections.abc import Iterable

from bot.locales import Words
from bot.scenes.koira.cards import SYMBOLS, label, suit_of
from bot.scenes.koira.story import DOT, Teller, settled, tricks
from bot.scenes.scene import Names
from engine.koira.shed import STALL
from engine.koira.view import KoiraView

STALL_WARNING = 5
"""How many dry tricks ahead the stall rule is announced."""


def table(view: KoiraView, names: Names, t: Words) -> str:
    teller = Teller(view, names, t)
    lines = [heading(view, t), seat_line(teller, range(len(view.hand_sizes)))]
    if view.phase == 1 and view.trump_card and view.trump_owner is not None:
        owner, card = teller.name(view.trump_owner), label([view.trump_card])
        lines.append(t("koira-trump-card", name=owner, card=card))
    lines += teller.recap(settled(view, view.events))
    lines += trick_lines(teller)
    return "\n".join(lines)


def ending(view: KoiraView, names: Names, t: Words) -> str:
    teller = Teller(view, names, t)
    left = sum(view.hand_sizes)
    lines = [
        f"### {verdict(teller)}",
        t("koira-ending-left", count=left) if left else t("koira-ending-blue"),
        t("koira-ending-order", names=" → ".join(map(teller.name, view.out))),
        *teller.recap(tricks(view.events)[-1]),
    ]
    return "\n".join(lines)


def verdict(teller: Teller) -> str:
    dogs = teller.view.losers
    if dogs == (teller.view.seat,):
        return teller.t("koira-dog-you")
    return teller.t("koira-dogs" if len(dogs) > 1 else "koira-dog", names=teller.several(dogs))


def heading(view: KoiraView, t: Words) -> str:
    parts = [t(f"koira-phase-{view.phase}")]
    if view.trump:
        parts.append(t("koira-trump", suit=SYMBOLS[view.trump]))
    else:
        parts.append(t("koira-stock", count=view.stock_size))
    return DOT.join(parts)


def seat_line(teller: Teller, seats: Iterable[int]) -> str:
    """The piles in phase 1, and the hands in phase 2."""
    view, t = teller.view, teller.t

    def holding(seat: int) -> str:
        if view.phase == 1:
            return str(view.pile_sizes[seat])
        if seat in view.out:
            return t("koira-seat-out")
        return str(view.hand_sizes[seat] or t("koira-seat-blue"))

    listed = DOT.join(f"{teller.name(seat)}\u00a0{holding(seat)}" for seat in seats)
    return t("koira-piles" if view.phase == 1 else "koira-hands", seats=listed)


def trick_lines(teller: Teller) -> list[str]:
    return _collecting(teller) if teller.view.phase == 1 else _shedding(teller.view, teller.t)


def _collecting(teller: Teller) -> list[str]:
    view, t, best = teller.view, teller.t, teller.view.winning
    lines = []
    if view.round_start:
        lines.append(t("koira-tie", names=teller.several(view.contenders), count=len(view.table)))
    plays = [
        f"{teller.name(play.seat)}\u00a0**{label(play.cards)}**👑"
        if play.seat in best
        else teller.laid(play.seat, play.cards)
        for play in view.table[view.round_start :]
    ]
    if plays or not lines:
        lines.append(t("koira-table", plays=DOT.join(plays) or t("koira-table-empty")))
    return lines


def _shedding(view: KoiraView, t: Words) -> list[str]:
    unit = "cards" if view.rules.count_cards else "plays"
    if view.table:
        *beaten, newest = (label(play.cards) for play in view.table)
        needed = t(f"koira-needed-{unit}", count=view.needed)
        trumped = suit_of(view.table[-1].cards) == view.trump
        if view.rules.trump_ends and view.needed > 1 and not trumped:
            needed = t("koira-needed-or-trump", needed=needed)
        lines = [t("koira-table", plays=" › ".join([*beaten, f"**{newest}**👑"])), needed]
    else:
        lines = [t(f"koira-new-trick-{unit}", count=view.needed)]
    if 0 < STALL - view.dry_tricks <= STALL_WARNING:
        lines.append("-# " + t("koira-stall-warning", count=STALL - view.dry_tricks))
    return lines
