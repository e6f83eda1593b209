"""Cards and moves in words."""

from collections.abc import Iterable

from bot.i18n import Translator
from engine.game import Move
from engine.games.yozure.cards import RANK, Card
from engine.games.yozure.view import View

EMOJI = {"R": "🏮", "B": "💧", "G": "🍃", "Y": "🌙"}
CROWN = "👑"


def face(card: Card) -> str:
    return f"{EMOJI[card[0]]}{RANK[card]}"


def faces(cards: Iterable[Card]) -> str:
    return " ".join(map(face, cards))


def suit_name(suit: str, t: Translator) -> str:
    return t(f"yozure-suit-{suit}")


def held(view: View, t: Translator) -> str:
    return faces(view.hand) or t("yozure-no-cards")


def move_name(move: Move, t: Translator) -> str:
    verb, *named = move.split()
    if verb == "trump":
        return t("yozure-move-trump", suit=EMOJI[named[0]])
    if verb == "exchange" and not named:
        return t("yozure-move-keep")
    return t(f"yozure-move-{verb}", cards=faces(named))
