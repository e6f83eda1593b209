"""The hand's buttons. A pick lists the places of the chosen cards, oldest first: `50`."""

from collections.abc import Sequence

from bot.locales import Words
from bot.scenes.scene import Choice
from bot.scenes.screen import Style
from bot.scenes.yozure.cards import EMOJI, move_name, suit_name
from engine.game import Move
from engine.yozure.cards import RANK, SUITS, Card, in_order
from engine.yozure.moves import DROP, Phase, spell
from engine.yozure.view import View

Rows = list[tuple[Choice, ...]]
_MOST_PICKED = 2
_PHONE_ROW = 4


def buttons(view: View, t: Words, pick: str) -> Rows:
    if view.phase is Phase.PLAY:
        return [*_rows(_cards(view)), *_drop(view, t)]
    if not view.legal:
        return _rows(_cards(view))
    if view.phase is Phase.TRUMP:
        suits = [Choice(suit_name(suit, t), f"trump {suit}", emoji=EMOJI[suit]) for suit in SUITS]
        return [tuple(suits[:2]), tuple(suits[2:])]
    return _picking(view, t, pick if _makes_sense(pick, view) else "")


def _cards(view: View) -> list[Choice]:
    """A card on the table keeps its place until the trick ends, so that no other moves."""
    played = [play.card for play in view.trick if play.seat == view.seat]
    cards = in_order([*view.hand, *played])
    gone = [cards.index(card) for card in played]
    return [
        Choice("–") if place in gone else _card(card, move=_if_legal(spell("play", [card]), view))
        for place, card in enumerate(cards)
    ]


def _drop(view: View, t: Words) -> Rows:
    if view.seat is None or view.seat not in view.order:
        return []
    move = _if_legal(DROP, view)
    label = t("yozure-button-drop", points=view.players[view.seat].score.at_stake)
    return [(Choice(label, move, style=Style.RED if move else Style.GREY, emoji="🏠"),)]


def _picking(view: View, t: Words, pick: str) -> Rows:
    cards = [_toggle(card, str(place), pick) for place, card in enumerate(view.hand)]
    move = spell(view.phase, [view.hand[int(place)] for place in pick])
    if move in view.legal:
        confirm = Choice(move_name(move, t), move, style=Style.GREEN)
    else:
        confirm = Choice(t("yozure-button-pick", count=_MOST_PICKED - len(pick)))
    return [*_rows(cards), (confirm,)]


def _toggle(card: Card, place: str, pick: str) -> Choice:
    """A third card takes over from the one that was picked first."""
    if place in pick:
        return _card(card, pick=pick.replace(place, ""), style=Style.BLUE)
    return _card(card, pick=(pick + place)[-_MOST_PICKED:])


def _makes_sense(pick: str, view: View) -> bool:
    places = {str(place) for place in range(len(view.hand))}
    return len(places.intersection(pick)) == len(pick) <= _MOST_PICKED


def _card(
    card: Card, *, move: Move | None = None, pick: str | None = None, style: Style = Style.GREY
) -> Choice:
    return Choice(str(RANK[card]), move, pick, style, EMOJI[card[0]])


def _if_legal(move: Move, view: View) -> Move | None:
    return move if move in view.legal else None


def _rows(cards: Sequence[Choice]) -> Rows:
    if len(cards) <= _PHONE_ROW:
        return [tuple(cards)]
    half = (len(cards) + 1) // 2
    return [tuple(cards[:half]), tuple(cards[half:])]
