"""The hand's buttons. A pick lists the places of the chosen cards, oldest first: `50`."""

from collections.abc import Sequence

from bot.games.renderer import Choice, Reading
from bot.games.yozure.cards import EMOJI, faces, move_name, suit_name
from bot.i18n import Translator
from bot.ui.markup import small
from bot.ui.screen import Style, in_rows
from engine.game import Move
from engine.games.yozure.cards import RANK, SUITS, Card
from engine.games.yozure.moves import DROP, Phase, spell
from engine.games.yozure.view import View

Rows = Sequence[tuple[Choice, ...] | str]
_MOST_PICKED = 2


def buttons(view: View, t: Translator, reading: Reading) -> Rows:
    if not view.legal:
        return []
    pick = reading.pick
    if view.phase is Phase.PLAY:
        cards = [
            _card(each, move=spell("play", [each]), style=Style.BLUE) for each in playable(view)
        ]
        return [*_rows(cards), *([] if "drop" in reading.untaught else _drop(view, t))]
    if view.phase is Phase.TRUMP:
        suits = [Choice(suit_name(suit, t), f"trump {suit}", emoji=EMOJI[suit]) for suit in SUITS]
        return in_rows(suits, 2)
    return _picking(view, t, pick if _makes_sense(pick, view) else "")


def playable(view: View) -> list[Card]:
    return [card for card in view.hand if spell("play", [card]) in view.legal]


def _drop(view: View, t: Translator) -> Rows:
    if DROP not in view.legal:
        return []
    label = t("yozure-button-drop", points=view.players[view.leader].score.at_stake)
    return [(Choice(label, DROP, style=Style.RED, emoji="🏠"),)]


def _picking(view: View, t: Translator, pick: str) -> Rows:
    cards = [_toggle(card, str(place), pick) for place, card in enumerate(view.hand)]
    picked = [view.hand[int(place)] for place in pick]
    move = spell(view.phase, picked)
    if move in view.legal:
        confirm = Choice(move_name(move, t), move, style=Style.GREEN)
    else:
        confirm = Choice(t("yozure-button-pick", count=_MOST_PICKED - len(pick)))
    caption = t("yozure-picked", cards=faces(picked)) if picked else t("yozure-picked-none")
    return [small(caption), *_rows(cards), (confirm,)]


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


def _rows(choices: Sequence[Choice]) -> Rows:
    return in_rows(choices, 4 if len(choices) in (4, 7, 8) else 3)
