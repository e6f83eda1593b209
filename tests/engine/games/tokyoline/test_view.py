"""What a view tells a scene."""

import msgspec

from engine.games.tokyoline.events import DealScored, Dealt
from engine.games.tokyoline.state import State
from engine.games.tokyoline.view import Held, NamingChoice
from tests.support.games.tokyoline import play, table


def test_each_card_in_hand_says_what_it_would_do():
    state = play(table("ueno", "kanda ebisu ginza mita"), "ueno JY")
    assert state.view(1).held == (
        Held("ebisu", True, True, False, False, "JY", 21, "must_win"),
        Held("ginza", False, True, True, True, "G", 9, "must_follow"),
        Held("kanda", True, True, False, True, "JY", 2, None),
        Held("mita", False, False, False, False, None, None, "must_follow"),
    )


def test_a_hand_is_marked_before_its_turn_but_not_after():
    state = play(table("ueno tokyo", "", "kanda"), "ueno JY")
    assert state.view(2).held[0] == Held("kanda", True, True, False, True, "JY", 2, "not_your_turn")
    assert state.view(0).held == (Held("tokyo", *[False] * 4, None, None, "not_your_turn"),)


def test_who_may_name_or_pass():
    def offers(state):
        return [(state.view(seat).may_name, state.view(seat).may_pass) for seat in (0, 1)]

    assert offers(table("ueno", "kanda")) == [(True, True), (False, False)]
    assert offers(play(table("ueno", "kanda"), "ueno")) == [(False, False), (True, False)]
    assert offers(play(table("ueno", "kanda"), "ueno JY")) == [(False, False)] * 2


def test_each_naming_shows_its_trump_lines():
    view = play(table("kanda", "ueno mita"), "kanda").view(1)
    assert view.choices("ueno") == (
        NamingChoice("play ueno JY", "JY", 5, ("G", "H"), winning=False),
        NamingChoice("play ueno G", "G", 16, ("JY", "H"), winning=False),
        NamingChoice("play ueno H", "H", 18, ("JY", "G"), winning=True),
    )
    assert view.choices("mita") == ()


def test_the_trick_shows_the_number_that_each_card_counts_with():
    state = table("ebisu", "tokyo", "ginza", "mita", "", scoring="points")
    assert play(state, "ebisu").view(None).trick.winner is None
    trick = play(state, "tokyo JY", "ginza", "mita").view(None).trick
    assert (trick.line, trick.trump_lines, trick.stake, trick.winner.seat) == ("JY", ("M",), 5, 2)
    assert trick.counted == (
        (0, "ebisu", "JY", 21, False, False, False, True),
        (1, "tokyo", "JY", 1, False, False, True, False),
        (2, "ginza", "M", 16, True, True, False, False),
        (3, "mita", None, None, False, False, False, False),
    )


def test_a_new_deal_keeps_the_end_of_the_last_one_in_view():
    state = table("tokyo meguro shibuya", "daimon kuramae tsukishima", deals=2)
    play(state, "tokyo JY", "daimon", "meguro N", "kuramae", "shibuya G", "tsukishima")
    view = state.view(0)
    assert [won.card for won, _ in view.past_tricks] == ["tokyo", "meguro", "shibuya"]
    assert view.events[-2:] == (DealScored(1, (3, 0), (3, 0), (3, 0)), Dealt(2, 1))
    assert (view.deal, view.trick_number, view.tricks_won) == (2, 1, (0, 0))
    assert (view.scores, view.history) == ((3, 0), ((3, 0),))


SAVED = """{
    "rules": {"deals": 2, "direction": "outer", "scoring": "tricks", "trump": "all",
              "follow": "metro", "must_win": true},
    "hands": [0, 131072], "stock": 0, "leader": 0,
    "plays": [{"type": "played", "seat": 0, "card": "ueno", "line": "JY"}],
    "taken": [0, 0], "points": [5, 4], "history": [[4, 6]],
    "tallies": [{"tricks": 9, "trump_tricks": 2, "namings": 10},
                {"tricks": 10, "trump_tricks": 3, "namings": 10}],
    "events": [{"type": "dealt", "deal": 2, "leader": 1}]
}"""


def test_a_game_saved_in_the_first_format_plays_on():
    state = play(msgspec.json.decode(SAVED, type=State), "kanda")
    assert state.outcome().scores == [9, 11]
    assert state.view(None).scores == (9, 11)
