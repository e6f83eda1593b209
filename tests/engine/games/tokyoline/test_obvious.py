"""Positions with one obviously right move."""

import pytest

from engine.cpu.levels import Level, choose
from engine.games.tokyoline import TOKYOLINE
from tests.support.games.tokyoline import play, table

# The options, the hands, the moves so far and the right moves.
POSITIONS = {
    "names a line that nothing can beat": (
        {},
        ("meguro", "", "", ""),
        (),
        {"meguro N", "meguro I"},
    ),
    "cashes a sure winner rather than lead a loser": (
        {},
        ("shibuya tsukishima", "", "", ""),
        (),
        {"shibuya G", "shibuya Z"},
    ),
    "plays last and names the line that wins": (
        {},
        ("roppongi", "kasuga", "ebisu", "hongo-sanchome"),
        ("roppongi", "kasuga", "ebisu"),
        {"hongo-sanchome M"},
    ),
    "plays last and wins with the cheaper card": (
        {},
        ("yurakucho", "shimbashi", "gotanda", "yoyogi meguro"),
        ("yurakucho JY", "shimbashi", "gotanda"),
        {"yoyogi"},
    ),
    "takes a trick that it need not take": (
        {"follow": "follow"},
        ("komagome", "yoyogi", "gotanda", "kanda yurakucho"),
        ("komagome JY", "yoyogi", "gotanda"),
        {"kanda"},
    ),
    "throws its worst card on a lost trick": (
        {},
        ("tokyo", "yoyogi", "gotanda", "shibuya yurakucho"),
        ("tokyo JY", "yoyogi", "gotanda"),
        {"yurakucho"},
    ),
    "trumps when it cannot follow": (
        {"follow": "follow"},
        ("tokyo", "yoyogi", "gotanda", "korakuen tsukishima"),
        ("tokyo JY", "yoyogi", "gotanda"),
        {"korakuen"},
    ),
    "names the line that loses under penalty scoring": (
        {"scoring": "penalty"},
        ("roppongi", "kasuga", "ebisu", "tsukishima"),
        ("roppongi", "kasuga", "ebisu"),
        {"tsukishima E"},
    ),
    "ducks under penalty scoring": (
        {"scoring": "penalty", "must_win": False},
        ("komagome", "yoyogi", "shibuya", "nishi-nippori yurakucho"),
        ("komagome JY", "yoyogi", "shibuya"),
        {"yurakucho"},
    ),
    "sheds a sure winner under penalty scoring": (
        {"scoring": "penalty"},
        ("tokyo", "yoyogi", "gotanda", "shibuya yurakucho"),
        ("tokyo JY", "yoyogi", "gotanda"),
        {"shibuya"},
    ),
}


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.EXPERT])
@pytest.mark.parametrize("position", POSITIONS)
def test_it_makes_the_obvious_move(position, level):
    options, hands, moves, right = POSITIONS[position]
    state = play(table(*hands, **options), *moves)
    view = state.view(state.to_act()[0])
    assert len(view.legal) > len(right)
    for seed in "abc":
        assert choose(TOKYOLINE, view, level, seed).removeprefix("play ") in right
