"""The tutorial: one deal for three, with one idea to a trick."""

from engine.dealer import Deal
from engine.games.tokyoline.cards import DECK
from engine.games.tokyoline.moves import parse
from engine.lesson import LEARNER, Lesson, LessonMove

_SEATS = 3

# Each trick's topic, its leader, and its cards in the order played.
_TRICKS = (
    ("goal", 0, ("tokyo JY", "ebisu", "yoyogi")),
    ("trump-lines", 0, ("kanda JY", "sugamo", "shimbashi")),
    ("follow", 2, ("azabu-juban N", "korakuen", "shirokanedai")),
    ("must-win", 1, ("hibiya H", "akihabara", "roppongi")),
    ("pass", 0, ("ningyocho", "mita I", "kasuga")),
    ("connect", 1, ("kotake-mukaihara Y", "nagatacho", "mitsukoshimae")),
    ("trump", 1, ("kayabacho H", "kita-senju", "monzen-nakacho")),
    ("two-trumps", 0, ("oshiage Z", "gotanda", "daimon")),
    ("last", 1, ("tsukishima", "hongo-sanchome", "nakano-sakaue M")),
    ("interchange", 0, ("shinjuku S", "morishita", "shinjuku-sanchome")),
)


def _moves() -> list[LessonMove]:
    moves = []
    for topic, leader, plays in _TRICKS:
        for place, play in enumerate(plays):
            seat = (leader + place) % _SEATS
            moves.append(LessonMove(seat, f"play {play}", topic if seat == LEARNER else ""))
    return moves


def _deal(moves: list[LessonMove]) -> Deal:
    """Everyone is dealt the cards that they go on to play."""
    holders = {DECK[parse(step.move)[0]]: step.seat for step in moves}
    hands = [[card for card in holders if holders[card] == seat] for seat in range(_SEATS)]
    return Deal(hands, [card for card in DECK if card not in holders])


_MOVES = _moves()
LESSON = Lesson(_SEATS, [_deal(_MOVES)], _MOVES, {"deals": 1})
