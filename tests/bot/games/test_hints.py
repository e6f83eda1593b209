"""A hint's reason is one that its figures bear out. `tests/bench/hints.py` checks them afresh."""

from importlib import import_module
from random import Random

import pytest

from bot.games.registry import RENDERERS
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from engine.cpu.coach import Advice, advise
from engine.cpu.evidence import POINTS, VALUE
from engine.dealer import RandomDealer
from engine.games.yozure import YOZURE
from engine.registry import GAMES
from tests.support.games.tokyoline import play as play_stations
from tests.support.games.tokyoline import table
from tests.support.games.yozure import A, play, position, start
from tests.support.wording import says, words


def said(name, view, move, other, odds=(), other_odds=(), causes=None, points=(0, 0)):
    """Unless `causes` are given, every mark is one."""
    odds, other_odds = dict(odds), dict(other_odds)
    causes = tuple(odds | other_odds) if causes is None else causes
    beside = Advice(other, 0.91, other_odds, points=points[1])
    advice = Advice(move, 0.98, odds, beside, points[0], causes=causes)
    return RENDERERS[name].reason(view, advice, translator("en"))


def decisions(name, rng, **options):
    game = GAMES[name]
    state = game.start(4, game.check(4, options), RandomDealer(rng))
    while not state.outcome():
        view = state.view(state.to_act()[0])
        if len(view.legal) > 1:
            yield view
        state.apply(view.seat, rng.choice(view.legal), RandomDealer(rng))


@pytest.mark.parametrize(
    ("name", "options"),
    [("yozure", {}), ("koira", {}), ("tokyoline", {}), ("tokyoline", {"scoring": "penalty"})],
)
def test_a_reason_rests_on_a_measured_cause_or_gives_the_plain_chances(name, options):
    rng, used = Random(0), set()
    marks = import_module(f"engine.games.{name}.cpu.strategy").MARKS
    explain = import_module(f"bot.games.{name}.hints").explain
    for view in list(decisions(name, rng, **options))[:150]:
        odds = [{mark: rng.random() for mark in marks} for _ in range(2)]
        ours, theirs = rng.sample(view.legal, 2)
        if ours == "drop":
            odds[0] = {}
        causes = tuple(rng.sample([*marks, POINTS], rng.randrange(3)))
        beside = Advice(theirs, 0.3, odds[1])
        advice = Advice(ours, 0.4, odds[0], beside, rng.uniform(-2, 12), causes=causes)
        for language in LANGUAGES:
            text, figure = explain(view, advice, translator(language))
            assert figure in (*causes, VALUE) or says(text, "why-koira-out", language)
            assert figure != VALUE or says(text, "why-figures", language, ours="40%", theirs="30%")
            used.add(figure)
    assert len(used) >= 3


def test_advice_comes_with_another_move():
    view = position("R5 B1 / R2 G3 / R1 Y4", taken={A: (1,)}).view(A)
    advice = advise(YOZURE, view, "seed")
    assert advice.move != advice.other.move and advice.other.move in view.legal


def test_a_card_that_wins_a_later_trick_is_measured():
    state = play(position("R3 B1 G1 / R2 B2 G2 / R1 B5 G5", five_tricks=True), "R3 R2")
    marks = YOZURE.strategy.play_out(state, 2, "play R1", Random(0)).marks
    assert {"later B5", "later G5"} & set(marks) and "later R1" not in marks


@pytest.mark.parametrize(
    ("move", "other", "is_kept"),
    [("B1 R4", "B1 R5", True), ("G2 R4", "G2 G2", False), ("B1 R4", "B1 G2", False)],
)
def test_a_card_is_not_said_to_be_kept_if_both_moves_keep_or_spend_one(move, other, is_kept):
    state = start()
    state.round.hands[A] = ["R1", "R4", "R5", "B1", "B2", "G2", "G2", "G5"]
    odds = {f"later {other[-2:]}": 0.6}
    reason = said("yozure", state.view(A), f"aside {move}", f"aside {other}", odds)
    assert says(reason, "why-yozure-keeps") == is_kept


@pytest.mark.parametrize(
    ("before", "move", "odds", "other", "other_odds", "key"),
    [
        ("", "play R3", {"spirited_away": 0.1}, "play B1", {"spirited_away": 0.4}, "spirited_away"),
        ("", "play R3", {"spirited_away": 0.3, "top_card": 0.36}, "drop", {}, "top_card"),
        ("", "drop", {}, "play R3", {"spirited_away": 0.41}, "banks"),
        ("R3 R2", "play R4", {"wins_trick": 1}, "play R1", {}, "takes"),
    ],
)
def test_a_yozure_reason_is_given_only_if_it_is_the_cause(
    before, move, odds, other, other_odds, key
):
    state = play(position("R3 B1 / R2 G5 / R1 R4", taken={A: (3,)}, five_tricks=True), before)
    both = ("yozure", state.view(state.round.turn()), move, other, odds, other_odds)
    assert says(said(*both), f"why-yozure-{key}")
    assert says(said(*both, causes=()), "why-figures", ours="98%", theirs="91%")


@pytest.mark.parametrize(("points", "key"), [((5, 2), "spectre-sure"), ((12, 2), "points")])
def test_spectre_points_are_the_reason_only_if_they_are_most_of_the_gain(points, key):
    state = play(position("R3 B1 / R2 G5 / R1 R4", five_tricks=True), "B1 G5")
    both = ("play R1", "play R4", {"spectre": 1}, {"spectre": 1}, (POINTS,), points)
    assert says(said("yozure", state.view(2), *both), f"why-yozure-{key}")


def test_dropping_out_to_protect_a_lead_is_argued_in_chances_and_not_in_points():
    view = position("R3 B1 / R2 G5 / R1 R4", taken={A: (2,)}).view(A)
    reason = said("yozure", view, "drop", "play R3", causes=(POINTS,), points=(2, 5))
    assert says(reason, "why-figures", what=words("why-yozure-outlook"), ours="98%", theirs="91%")


@pytest.mark.parametrize(
    ("others", "scoring", "odds", "other_odds", "key", "card"),
    [
        (2, "tricks", {"wins_trick": 0.7}, {}, "wins_trick", None),
        (2, "tricks", {}, {"wins_trick": 0.5}, "outlook", None),
        (2, "tricks", {"later ebisu": 0.6}, {}, "keeps", "ebisu"),
        (2, "penalty", {}, {"later kanda": 0.6}, "sheds", "kanda"),
        (2, "penalty", {"wins_trick": 0.2}, {"wins_trick": 0.7}, "wins_trick", None),
        (1, "tricks", {"wins_trick": 1}, {}, "takes", None),
    ],
)
def test_a_tokyo_line_hint_says_what_was_measured(others, scoring, odds, other_odds, key, card):
    hands = ["ueno", "kanda ebisu", ""][: 1 + others]
    view = play_stations(table(*hands, scoring=scoring, must_win=False), "ueno JY").view(1)
    named = {"card": words(f"tokyoline-station-{card}"), "percent": 60} if card else {}
    reason = said("tokyoline", view, "play kanda", "play ebisu", odds, other_odds)
    assert says(reason, f"why-tokyoline-{key}", **named)


def test_a_koira_hint_is_true_to_the_rules():
    outcomes = set()
    for view in decisions("koira", Random(0)):
        if view.phase == 2 and view.table:
            for move in view.legal[:-1]:
                text = said("koira", view, move, "take", {"trick_completes": 0.9})
                is_sure = says(text, "why-koira-completes")
                assert says(text, "why-koira-out") or is_sure == view.completes(move)
                outcomes.add(is_sure)
    assert outcomes == {True, False}


@pytest.mark.parametrize("name", list(GAMES))
def test_moves_that_the_samples_cannot_tell_apart_are_a_close_call(name):
    view = next(decisions(name, Random(0)))
    advice = Advice(view.legal[0], 0.31, {}, Advice(view.legal[1], 0.32, {}), is_close=True)
    assert says(RENDERERS[name].reason(view, advice, translator("en")), "why-close", ours="31%")
