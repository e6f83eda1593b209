"""A hint says why its move is better than the next best, truly and in few words."""

from importlib import import_module
from random import Random

import pytest

from bot.games.registry import RENDERERS
from bot.i18n import LANGUAGES, translator
from engine.cpu.coach import Advice, advise
from engine.dealer import RandomDealer
from engine.games.yozure import YOZURE
from engine.games.yozure.moves import Phase
from engine.registry import GAMES
from tests.support.games.tokyoline import play as play_stations
from tests.support.games.tokyoline import table
from tests.support.games.yozure import A, play, position, start
from tests.support.wording import says, words

LONGEST = {"en": 75, "ja": 36}


def said(name, view, move, other, odds=(), other_odds=(), values=(0.3, 0.3)):
    advice = Advice(move, values[0], dict(odds), Advice(other, values[1], dict(other_odds)))
    return RENDERERS[name].reason(view, advice, translator("en")).replace("\ufe0e", "")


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
def test_any_two_moves_get_a_reason_that_fits_a_phone(name, options):
    rng = Random(0)
    marks = import_module(f"engine.games.{name}.cpu.strategy").MARKS
    for view in list(decisions(name, rng, **options))[:150] * 4:
        odds = [{m: rng.random() for m in marks if rng.random() < 0.15} for _ in range(2)]
        ours, theirs = rng.sample(view.legal, 2)
        advice = Advice(
            ours, rng.random(), odds[0], Advice(theirs, rng.random(), odds[1]), rng.uniform(-12, 12)
        )
        for language in LANGUAGES:
            text = RENDERERS[name].reason(view, advice, translator(language))
            text = text.replace("\ufe0e", "").replace("\ufe0f", "")
            # Digits and Latin letters are half as wide as kana.
            width = len(text) - (language == "ja") * sum(c.isascii() for c in text) / 2
            assert 0 < width <= LONGEST[language], text


def test_advice_comes_with_the_next_best_move():
    view = position("R5 B1 / R2 G3 / R1 Y4", taken={A: (1,)}).view(A)
    advice = advise(YOZURE, view, "seed")
    assert advice.move != advice.other.move and advice.other.move in view.legal


def test_a_set_aside_is_explained_by_the_cards():
    reasons = []
    for seed in range(24):
        view = YOZURE.start(4, {"five_tricks": False}, RandomDealer(Random(seed))).view(A)
        reasons.append(
            RENDERERS["yozure"].reason(view, advise(YOZURE, view, "", 0.05), translator("en"))
        )
    assert sum("first place" in reason or "close call" in reason for reason in reasons) <= 3


@pytest.mark.parametrize(
    ("trump", "move", "other", "reason"),
    [
        (None, "B1 B2", "B1 R1", "With no 💧 left, a 💧 lead may earn you Spectre points."),
        ("G", "B1 B2", "B1 R1", "you can trump a 💧 lead. Not so with 💧1 🏮1."),
        ("G", "B1 R4", "B1 G2", "keeps the trump 🍃2"),
        (None, "R1 G2", "R1 R4", "keeps 🏮4, which is likelier than 🍃2"),
        (None, "R4 G2", "R1 G2", "keeps 🏮1, which ducks a trick"),
    ],
)
def test_a_yozure_set_aside_names_what_it_keeps(trump, move, other, reason):
    state = start()
    state.round.hands[A], state.round.trump = (
        ["R1", "R4", "R5", "B1", "B2", "G2", "G5", "G5"],
        trump,
    )
    assert state.phase is Phase.ASIDE
    assert reason in said("yozure", state.view(A), f"aside {move}", f"aside {other}")


@pytest.mark.parametrize(
    ("before", "move", "odds", "other", "other_odds", "reason"),
    [
        ("", "play R3", {"spirited_away": 0.11}, "play B1", {"spirited_away": 0.41},
         "Risk of being spirited away: about 10%, against 40% with 💧1."),
        ("", "play R3", {"spirited_away": 0.3, "top_card": 0.36}, "drop", {},
         "Chance of the 10-point card: about 35%, against 0% if you drop out."),
        ("", "drop", {}, "play R3", {"spirited_away": 0.41},
         "It banks 3. Leading 🏮3 gets you spirited away about 40% of the time."),
        ("R3 R2", "play R4", {"wins_trick": 1}, "play R1", {},
         "It takes the 10-point card, and 🏮1 would not."),
        ("B1 G5", "play R1", {"spectre": 1}, "play R4", {"spectre": 1},
         "The leader is spirited away: Spectre +5, against +2 with 🏮4."),
        ("", "play R3", {}, "drop", {},
         "A close call: you would do about as well if you drop out."),
    ],
)  # fmt: skip
def test_a_yozure_card_is_set_beside_the_other(before, move, odds, other, other_odds, reason):
    state = play(position("R3 B1 / R2 G5 / R1 R4", taken={A: (3,)}, five_tricks=True), before)
    assert said("yozure", state.view(state.round.turn()), move, other, odds, other_odds) == reason


def test_a_lead_that_is_worth_its_risk_is_argued_for_in_points():
    view, dropping = position("R3 B1 / R2 G5 / R1 R4").view(A), Advice("drop", 0.3, {}, points=3)
    advice = Advice("play R3", 0.3, {"spirited_away": 0.3}, dropping, points=5.52)
    reason = RENDERERS["yozure"].reason(view, advice, translator("en"))
    assert reason == words(
        "why-figures",
        instead=words("why-yozure-if-drop"),
        ours="5.5",
        theirs="3.0",
        what=words("why-yozure-points"),
    )


@pytest.mark.parametrize(
    ("others", "scoring", "wins", "reason"),
    [
        (2, "tricks", (0.71, 0), "Chance of taking this trick: about 70%, against 0% with JY21."),
        (2, "tricks", (0, 0), "about as well here as JY21, which is of more use later"),
        (2, "tricks", (0, 0.5), "JY21 would do better in this trick, but"),
        (2, "penalty", (0.2, 0.7), "Chance of taking this trick: about 20%, against 70%"),
        (1, "tricks", (1, 0), "It is sure to take this trick. Not so with JY21."),
    ],
)
def test_a_tokyo_line_hint_says_what_becomes_of_the_trick(others, scoring, wins, reason):
    hands = ["ueno", "kanda ebisu", ""][: 1 + others]
    view = play_stations(table(*hands, scoring=scoring, must_win=False), "ueno JY").view(1)
    odds = [{"wins_trick": chance} for chance in wins]
    assert reason in said("tokyoline", view, "play kanda", "play ebisu", *odds)


@pytest.mark.parametrize("scoring", ["tricks", "penalty"])
def test_a_hint_to_pass_says_so(scoring):
    view = table("ueno kanda", "", "", scoring=scoring).view(0)
    for other in set(view.legal) - {"play ueno"}:
        for wins in (0.2, 0.8):
            reason = said("tokyoline", view, "play ueno", other, {}, {"wins_trick": wins})
            assert reason.startswith("Pass with it")


def test_a_koira_hint_is_true_to_the_rules():
    told = set()
    for seed in range(3):
        for view in decisions("koira", Random(seed)):
            if view.phase == 2 and view.table:
                for move in view.legal[:-1]:
                    text = said("koira", view, move, "take")
                    is_out = says(text, "why-koira-out")
                    assert is_out or (says(text, "why-koira-completes")) == view.completes(move)
                    assert says(
                        said("koira", view, "take", move),
                        ("why-koira-take-saves", "why-koira-take-saves-trump"),
                    )
                    told.add(text[:12])
    assert {"It empties y", "It clears th", "Your hand sh"} <= told


@pytest.mark.parametrize("name", list(GAMES))
def test_advice_that_names_no_other_move_gives_the_outlook(name):
    view = next(decisions(name, Random(0)))
    assert "about 30%" in RENDERERS[name].reason(
        view, Advice(view.legal[0], 0.31, {}), translator("en")
    )
