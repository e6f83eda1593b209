"""A player's private hand: what happened, how things stand, what to do, and the buttons."""

from bot.locales import Words
from bot.scenes.koira.buttons import keypad
from bot.scenes.koira.cards import SYMBOLS, label, suit_of
from bot.scenes.koira.story import DOT, Teller, settled
from bot.scenes.koira.table import heading, seat_line, trick_lines, verdict
from bot.scenes.scene import Hand, Names
from engine.koira.moves import TAKE
from engine.koira.view import KoiraView


def hand(view: KoiraView, names: Names, t: Words, pick: str) -> Hand:
    teller = Teller(view, names, t)
    recap = teller.recap(settled(view, view.since_my_move))
    if view.losers:
        return ["\n".join([*recap, f"**{verdict(teller)}**"])]
    lines = [*_standing(teller), *recap, *trick_lines(teller), _prompt(teller)]
    caption, rows = keypad(view, t, pick)
    return ["\n".join([*lines, *caption]), *rows]


def _standing(teller: Teller) -> list[str]:
    view, t, me = teller.view, teller.t, teller.view.seat
    assert me is not None
    if view.phase == 1:
        return [heading(view, t) + DOT + t("koira-my-pile", count=view.pile_sizes[me])]
    clockwise = [*range(me, len(view.hand_sizes)), *range(me)]
    still_in = [seat for seat in clockwise if seat not in view.out]
    return [heading(view, t), "-# " + seat_line(teller, still_in)]


def _prompt(teller: Teller) -> str:
    view, t = teller.view, teller.t
    if not view.legal:
        key = "koira-waiting-out" if view.seat in view.out else "koira-waiting"
        return t(key, name=teller.name(view.to_act[0]))
    return t("koira-your-turn", task=_collect(view, t) if view.phase == 1 else _shed(view, t))


def _collect(view: KoiraView, t: Words) -> str:
    if not view.hand:
        return t("koira-do-flip")
    return t("koira-do-play-or-flip" if view.can_flip else "koira-do-play")


def _shed(view: KoiraView, t: Words) -> str:
    if view.to_beat is None:
        return t("koira-do-lead")
    if not view.hand:
        return t("koira-do-blue")
    assert view.trump
    suit, cards = suit_of(view.to_beat.cards), label(view.to_beat.cards)
    if view.legal == (TAKE,):
        return t("koira-do-take", cards=cards)
    if suit == view.trump:
        return t("koira-do-beat-trump", suit=SYMBOLS[suit])
    return t("koira-do-beat", suit=SYMBOLS[suit], trump=SYMBOLS[view.trump])
