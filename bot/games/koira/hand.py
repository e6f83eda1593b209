"""A player's private hand: what happened, how things stand, what to do, and the buttons."""

from bot.games.koira.buttons import hand_buttons
from bot.games.koira.cards import SYMBOLS, held_runs, label, suit_of
from bot.games.koira.narration import Wording, mover
from bot.games.koira.table import standing, verdict
from bot.games.renderer import HandLayout, Names, Reading
from bot.i18n import Translator
from bot.ui.markup import listing, small
from engine.games.koira.moves import PLAYS, cards_of
from engine.games.koira.view import KoiraView


def hand_layout(view: KoiraView, names: Names, t: Translator, reading: Reading) -> HandLayout:
    wording = Wording(view, names, t)
    happened, automatic = reading.news(view.events, mover, view.seat)
    news = list(wording.news(len(happened), automatic))
    if view.losers:
        return HandLayout(news, [f"**{verdict(wording)}**"])
    buttons = hand_buttons(view, t, reading)
    runs = [] if buttons.shows_hand else held_runs(view)
    held = listing(t("hand-your-cards"), map(label, runs), "\u2002 ")
    picked = [t("koira-picked", cards=buttons.picked)] if buttons.picked else []
    prompt = [
        buttons.question or _prompt(wording),
        *([small(buttons.note)] if buttons.note else []),
    ]
    return HandLayout(news, [*standing(wording), *held, *picked], prompt, buttons.rows)


def _prompt(wording: Wording) -> str:
    view, t = wording.view, wording.t
    if not view.legal:
        key = "koira-waiting-out" if view.seat in view.out else "koira-waiting"
        return t(key, name=wording.name(view.to_act[0]))
    return t("koira-your-turn", task=_collect(view, t) if view.phase == 1 else _shed(view, t))


def _collect(view: KoiraView, t: Translator) -> str:
    if not view.hand:
        return t("koira-do-flip")
    return t("koira-do-play-or-flip" if view.can_flip else "koira-do-play")


def _shed(view: KoiraView, t: Translator) -> str:
    """It names only what this hand can do."""
    plays = [cards_of(move) for move in view.legal if move in PLAYS]
    if view.to_beat is None:
        return t("koira-do-lead" if any(len(play) > 1 for play in plays) else "koira-do-lead-card")
    if not view.hand:
        return t("koira-do-blue")
    if not plays:
        return t("koira-do-take", cards=label(view.to_beat.cards))
    assert view.trump
    suit, suits = suit_of(view.to_beat.cards), {suit_of(play) for play in plays}
    key = "beat-suit" if suits == {suit} else "beat" if suit in suits else "trump"
    return t(f"koira-do-{key}", suit=SYMBOLS[suit], trump=SYMBOLS[view.trump])
