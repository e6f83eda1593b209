"""The worked examples, the rulings and the options."""

import pytest

from engine.game import IllegalMove
from engine.games.tokyoline import TOKYOLINE
from engine.games.tokyoline.cards import CARD, LINES, STATIONS, unpack
from engine.games.tokyoline.events import DealScored, Dealt
from engine.games.tokyoline.naming import name
from engine.games.tokyoline.rules import FAMILIES
from tests.support.games.tokyoline import DEALER, one_trick, play, playable, table


def test_the_deck_is_sixty_interchanges_and_no_number_comes_twice():
    numbers = [number for lines in STATIONS.values() for number in lines.items()]
    assert len(STATIONS) == 60
    assert all(len(lines) >= 2 for lines in STATIONS.values())
    assert len(set(numbers)) == len(numbers)
    assert {line for line, _ in numbers} == set(LINES)
    assert list(STATIONS) == sorted(STATIONS), "saved games depend on this order"


@pytest.mark.parametrize(
    ("moves", "options", "winner"),
    [
        pytest.param("shinjuku JY,ueno,kanda,ebisu", {}, "kanda JY2", id="plain trick"),
        pytest.param(
            "tokyo JY,akihabara,ginza,nakano-sakaue", {}, "nakano-sakaue M6 trump", id="trumps"
        ),
        pytest.param(
            "tokyo JY,akihabara,ikebukuro,ebisu",
            {},
            "ikebukuro M25 trump",
            id="following with a trump",
        ),
        pytest.param(
            "roppongi,higashi-shinjuku E,daimon,mita", {}, "higashi-shinjuku E2", id="passing"
        ),
        pytest.param(
            "roppongi,higashi-shinjuku E,daimon,meiji-jingumae",
            {},
            "meiji-jingumae F15 trump",
            id="passing, then a trump",
        ),
        pytest.param("ueno JY,asakusa,ebisu", {}, "ueno JY5", id="a trump needs every trump line"),
        pytest.param(
            "meguro JY,shirokane-takanawa,shirokanedai",
            {},
            "shirokanedai N2 trump",
            id="the lower trump",
        ),
        pytest.param(
            "ginza G,kasumigaseki", {}, "kasumigaseki H7 trump", id="its lowest trump line counts"
        ),
        pytest.param(
            "kasuga,daimon E,yoyogi", {}, "kasuga E7", id="a card before the naming counts"
        ),
        pytest.param("ginza,tokyo JY,ebisu", {}, "tokyo JY1", id="but is no trump"),
        pytest.param(
            "ueno JY,asakusa,ebisu",
            {"trump": "any"},
            "asakusa G19 trump",
            id="any: one trump line will do",
        ),
        pytest.param(
            "tokyo JY,ikebukuro", {"trump": "any"}, "tokyo JY1", id="any: not on the named line"
        ),
        pytest.param(
            "ueno JY,roppongi,aoyama-itchome",
            {"trump": "any"},
            "roppongi H4 trump",
            id="the earlier of equals",
        ),
        pytest.param(
            "ueno JY,aoyama-itchome,roppongi",
            {"trump": "any"},
            "aoyama-itchome G4 trump",
            id="the earlier of equals, reversed",
        ),
    ],
)
def test_who_wins_a_trick(moves, options, winner):
    won, _ = one_trick(*moves.split(","), **options)
    assert f"{won.card} {won.line}{won.number}{' trump' * won.trump}" == winner
    assert moves.split(",")[won.seat].startswith(won.card)


FIRST, SECOND = "kanda ebisu ginza mita", "ginza asakusa mita"


@pytest.mark.parametrize(
    ("options", "first", "second"),
    [
        ({}, "kanda", "ginza"),
        ({"must_win": False}, "kanda ebisu", "ginza asakusa"),
        ({"follow": "free"}, FIRST, SECOND),
        ({"follow": "follow"}, "kanda ebisu", SECOND),
        ({"follow": "ruff"}, "kanda ebisu", "ginza"),
        ({"follow": "overtrump"}, "kanda ebisu", "ginza"),
        ({"follow": "win"}, "kanda", "ginza"),
        ({"follow": "win", "must_win": False}, "kanda", "ginza"),
        ({"follow": "spoil_five"}, "kanda ebisu ginza", "ginza"),
        ({"follow": "pitch"}, "kanda ebisu ginza", SECOND),
    ],
)
def test_what_may_be_played_after_ueno_names_the_yamanote(options, first, second):
    for hand, allowed in ((FIRST, first), (SECOND, second)):
        assert playable(play(table("ueno", hand, **options), "ueno JY")) == set(allowed.split())


@pytest.mark.parametrize(
    ("follow", "hand", "allowed"),
    [
        ("ruff", "korakuen yotsuya mita", "korakuen yotsuya"),
        ("overtrump", "korakuen yotsuya mita", "yotsuya"),
        ("overtrump", "korakuen mita", "korakuen"),
        ("overtrump", "ebisu shinjuku yotsuya", "shinjuku"),
        ("spoil_five", "nakano-sakaue mita", "nakano-sakaue mita"),
        ("spoil_five", "shinjuku-sanchome mita", "shinjuku-sanchome mita"),
        ("spoil_five", "yotsuya mita", "yotsuya"),
        ("spoil_five", "nakano-sakaue korakuen mita", "nakano-sakaue korakuen"),
        ("spoil_five", "nakano-sakaue ebisu mita", "nakano-sakaue ebisu"),
        ("spoil_five", "daimon mita", "daimon mita"),
    ],
)
def test_what_may_be_played_while_a_trump_is_winning(follow, hand, allowed):
    state = play(table("tokyo", "ginza", hand, follow="free"), "tokyo JY", "ginza")
    state.rules = table("tokyo", "", follow=follow).rules
    assert playable(state) == set(allowed.split())


def test_a_top_trump_has_fewer_than_three_below_it_apart_from_the_naming_card():
    def top(station, line):
        return set(unpack(name(CARD[station], line, "all").top_trumps))

    assert top("tokyo", "JY") == {"nakano-sakaue", "shinjuku", "shinjuku-sanchome"}
    assert top("nakano-sakaue", "E") == {"shinjuku", "shinjuku-sanchome", "yotsuya"}


def test_after_a_pass_the_next_player_must_connect_and_may_name_or_pass():
    state = play(table("roppongi", "higashi-shinjuku tokyo", ""), "roppongi")
    assert state.legal_moves(1) == [f"play higashi-shinjuku{end}" for end in (" F", " E", "")]


def test_the_last_player_may_not_pass_and_need_not_win():
    state = play(table("kasuga", "higashi-shinjuku yoyogi"), "kasuga")
    assert state.legal_moves(1) == [
        f"play {move}"
        for move in ("higashi-shinjuku F", "higashi-shinjuku E", "yoyogi JY", "yoyogi E")
    ]


def test_a_card_connects_with_any_card_in_the_trick():
    state = play(table("tokyo", "ebisu", "roppongi mita"), "tokyo JY", "ebisu")
    assert playable(state) == {"roppongi"}


def test_with_nothing_connected_any_card_will_do():
    assert playable(play(table("tokyo", "daimon mita"), "tokyo JY")) == {"daimon", "mita"}


@pytest.mark.parametrize("follow", FAMILIES)
def test_under_every_family_anything_goes_until_a_line_is_named(follow):
    state = play(table("roppongi", "daimon tokyo", follow=follow), "roppongi")
    assert playable(state) == {"daimon", "tokyo"}


def test_the_winner_leads_and_names_afresh():
    state = play(table("ueno mita", "kanda daimon"), "ueno JY", "kanda")
    assert state.legal_moves(1) == ["play daimon A", "play daimon E", "play daimon"]


@pytest.mark.parametrize(
    ("options", "before", "move", "reason"),
    [
        ({}, "ueno JY", "tokyo", "not_in_hand"),
        ({}, "ueno JY", "kanda X", "unknown_move"),
        ({}, "ueno JY", "kanda JY", "already_named"),
        ({}, "ueno JY", "ginza", "must_follow"),
        ({}, "ueno JY", "ebisu", "must_win"),
        ({}, "ueno", "kanda E", "not_on_card"),
        ({}, "ueno", "kanda", "must_name"),
        ({}, "ueno", "mita A", "must_connect"),
        ({}, "korakuen N", "mita", "must_connect"),
        ({"follow": "ruff"}, "korakuen N", "mita", "must_trump"),
        ({"follow": "win"}, "ueno JY", "ebisu", "must_win"),
        ({"follow": "pitch"}, "ueno JY", "mita", "must_follow_or_trump"),
    ],
)
def test_a_refusal_names_the_rule(options, before, move, reason):
    state = play(table(before.split()[0], FIRST, **options), before)
    with pytest.raises(IllegalMove, match=f"^{reason}$"):
        play(state, move)


@pytest.mark.parametrize(("scoring", "score"), [("tricks", 1), ("points", 7), ("penalty", -7)])
def test_scoring_and_figures(scoring, score):
    state = play(
        table("tokyo", "ginza", "otemachi", scoring=scoring), "tokyo JY", "ginza", "otemachi"
    )
    outcome = state.outcome()
    assert outcome.scores == [0, score, 0]
    assert outcome.places == ([1, 3, 1] if scoring == "penalty" else [2, 1, 2])
    assert [tuple(counts.values()) for counts in outcome.figures] == [
        (0, 0, 1),
        (1, 1, 0),
        (0, 0, 0),
    ]


def test_only_a_last_card_with_nothing_to_name_is_forced():
    assert not table("ueno", "kanda").is_forced(0)
    assert not play(table("ueno", "kanda"), "ueno").is_forced(1)
    assert not play(table("ueno", "kanda mita"), "ueno JY").is_forced(1)
    assert play(table("ueno", "kanda"), "ueno JY").is_forced(1)


@pytest.mark.parametrize(
    ("options", "leaders", "order"),
    [
        ({}, [0, 1, 2], (0, 1, 2)),
        ({"deals": 1}, [0], (0, 1, 2)),
        ({"deals": 4, "direction": "inner"}, [0, 1, 2, 0], (0, 2, 1)),
    ],
)
def test_the_deals_their_leaders_and_the_order_of_play(options, leaders, order):
    state = TOKYOLINE.start(3, TOKYOLINE.check(3, options), DEALER)
    assert state.view(None).order == order
    turns, events = [], {}
    while state.to_act():
        turns += state.to_act()
        events |= dict.fromkeys(state.events)
        state.apply(turns[-1], state.legal_moves(turns[-1])[0], DEALER)
    assert tuple(turns[:3]) == order
    assert turns[::30] == leaders
    assert [event.leader for event in events if isinstance(event, Dealt)] == leaders
    assert isinstance(state.events[-1], DealScored)
    assert sum(state.outcome().scores) == 10 * len(leaders)
