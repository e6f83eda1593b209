"""How whist is shown, and the object that Yozure finds."""

from pathlib import Path

from bot.games.plugin import GamePlugin
from bot.games.renderer import Choice, GameRenderer, HandLayout, News
from bot.ui.screen import in_rows
from whist.rules import WHIST, winner

SUITS = {"c": "♣", "d": "♦", "s": "♠", "h": "♥"}


def face(card):
    return SUITS[card[-1]] + card[-2].replace("T", "10")


def tricks(view, names, t):
    """A line for each trick so far."""
    lines = []
    for first in range(0, len(view.events), 4):
        trick = view.events[first : first + 4]
        plays = " · ".join(f"{names[seat]} {face(card)}" for seat, card in trick)
        if len(trick) == 4:
            how = "trump" if any(card[-1] == "h" for _, card in trick) else "led"
            plays = t("whist-won", plays=plays, name=names[winner(trick)], how=how)
        lines.append(plays)
    return lines


def score(view, names, t):
    return "\n".join(
        t("whist-side", one=names[side], other=names[side + 2], tricks=view.tricks[side])
        for side in range(2)
    )


def hand(view, names, t, reading):
    moves = {move[-2:]: move for move in view.legal}
    rows = in_rows(Choice(face(card), moves.get(card)) for card in view.hand)
    news = [News(trick) for trick in tricks(view, names, t)[-2:]]
    prompt = [t("whist-prompt")] if moves else []
    return HandLayout(news, [score(view, names, t)], prompt, rows)


RENDERER = GameRenderer(
    emoji="🃏",
    colour=0xB03040,
    table=lambda *shown: "\n".join([*tricks(*shown)[-1:], score(*shown)]),
    hand=hand,
    ending=score,
    log=lambda view, names, t: "\n\n".join(tricks(view, names, t)) or "–",
    cards=lambda view, t: " ".join(map(face, view.hand)) or "–",
    move=lambda view, move, t: t("whist-play", card=face(move)),
    rules=lambda seats, options, t: [t("whist-summary"), t("whist-rules")],
)
PLUGIN = GamePlugin(WHIST, RENDERER, Path(__file__).parent)
