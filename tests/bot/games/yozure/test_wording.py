"""What a Yozure player reads and can press at the moments that matter."""

import pytest

from bot.games.yozure import RENDERER
from bot.games.yozure.cards import face
from bot.i18n import translator
from bot.tables.views.public import table_screen
from bot.ui.screen import Style
from engine import match
from engine.dealer import ScriptedDealer, SeededDealer
from engine.games.yozure import YOZURE
from engine.games.yozure.moves import Phase
from engine.lesson import LEARNER
from tests.support.games.yozure_example import EXAMPLE
from tests.support.hands import hand_rows, hand_text, table_at

NAMES = ["Aki", "Ben", "Cho", "Dai"]
EN, JA = translator("en"), translator("ja")


def before(topic, *moves):
    """The example game as a topic comes up, or at its end, and then these moves."""
    lesson = EXAMPLE
    dealer = ScriptedDealer(lesson.deals)
    state, _ = match.begin(YOZURE, lesson.seats, lesson.options, dealer)
    for step in lesson.moves:
        if step.topic == topic:
            break
        state.apply(step.seat, step.move, dealer)
    for move in moves:
        state.apply(state.to_act()[0], move, dealer)
    return state


def first(wanted, seats=4):
    """The first position of some seeded games whose public view is wanted."""
    for seed in range(200):
        dealer = SeededDealer(str(seed))
        state, _ = match.begin(YOZURE, seats, {}, dealer)
        while state.to_act():
            seat = state.to_act()[0]
            state.apply(seat, state.legal_moves(seat)[0], dealer)
            if wanted(state.view(None)):
                return state
    raise AssertionError("no such position")


def seated(state):
    return table_at(YOZURE, state, NAMES[: len(state.view(None).totals)])


def text(state, seat=LEARNER, t=EN):
    return hand_text(seated(state), seat, t)


def rows(state, pick="", seat=LEARNER):
    return hand_rows(seated(state), seat, EN, pick)


def cards(state, pick="", seat=LEARNER):
    return [choice for row in rows(state, pick, seat)[:-1] for choice in row]


@pytest.mark.parametrize(
    ("topic", "line"),
    [
        ("follow", "Ben won **1 point** with the highest 🏮, the suit led."),
        ("follow", "You must follow 💧."),
        ("spirited", "Tie: the later "),
        ("name", "**You were spirited away**, as nobody followed 🌙"),
        ("name", "Cho **dropped out** of the round"),
        ("name", "**Round 1 is over**: only Dai remained."),
        (
            "name",
            "You **±0**, total 0\n-# Spirited away. Lost the 3 won this round, plus a penalty of 0",
        ),
        ("name", "Your cards: 🏮1 🏮3 💧2 🍃2 🍃3"),
        ("spectre", "No 🌙: play any card."),
        ("trump", "Ben was **spirited away**, as nobody followed 🌙"),
        ("trump", "3 Cho · Spectre +3"),
        ("trump", "Nobody trumped, so **nobody wins** the point."),
        ("drop", "You won **2 points** with a trump"),
        ("drop", "(+): points this round"),
        ("drop", "spirited away, **−7**"),
        ("drop", "Cho has no 🌙 · Dai has no 🌙"),
        ("bravery", "Cho **+17**, total 19"),
        ("bravery", "Ben **−3**, total 3"),
        ("end", "You **+5**, total 12\n-# 5 for Zero-Win\n-# 🏅 Zero-Win: stayed in"),
    ],
)
def test_the_hand_explains(topic, line):
    assert line in text(before(topic))


def test_japanese_uses_the_games_own_terms():
    assert "あなたは**神隠し**" in text(before("name"), t=JA)
    assert "誰も🌙を出せず、Benは**神隠し**に。" in text(before("trump"), t=JA)
    assert "得点札で9点 + 妖かし点3 + 勇敢5点" in text(before("bravery"), t=JA)


def test_a_lead_risks_the_rounds_points_and_the_penalty():
    state = before("drop", "drop")
    assert "Cho · 2 pts (+3)" in text(state)
    assert "**−5** (this round's 3, penalty 2)" in text(state, seat=2)


def test_the_last_lead_mentions_bravery():
    state = first(lambda view: view.is_last_trick and not view.trick and view.to_act)
    assert "Bravery +5" in text(state, seat=state.to_act()[0])


def test_a_player_who_is_out_misses_no_trick():
    told = text(before("drop", "drop", "play R2", "play R5", "play B1", "play B3"))
    assert "Dai won **3 points**" in told
    assert "Cho won **4 points**" in told


def test_the_table_keeps_the_arithmetic_until_the_next_rounds_first_trick_ends():
    during, after = before("zero-win"), before("zero-win", "play B1", "play B5")
    assert "9 from tricks + 3 Spectre + 5 for Bravery" in RENDERER.table(
        during.view(None), NAMES, EN
    )
    assert "from tricks" not in text(after) + RENDERER.table(after.view(None), NAMES, EN)


def test_a_leader_is_crowned_only_once_followed():
    assert "👑" not in text(before("lead", "play R3"))
    assert "🏮3 You 👑 · 0 pts" in text(before("lead", "play R3", "play R2"))


def test_only_playable_cards_are_buttons_and_the_whole_hand_is_written_out():
    state = before("follow")
    offered = [card.emoji for row in rows(state) for card in row]
    assert offered == ["💧"] * sum(card[0] == "B" for card in state.view(LEARNER).hand)
    assert f"Your cards: {RENDERER.cards(state.view(LEARNER), EN)}" in text(state)
    assert not rows(before("lead", "play R4"))


def test_dropping_out_has_its_own_row_and_says_what_it_banks():
    (drop,) = rows(before("drop"))[-1]
    assert (drop.label, drop.move) == ("Drop out and bank 7", "drop")
    assert all(card.move != "drop" for row in rows(before("trump")) for card in row)


def test_a_pick_can_be_changed_until_it_is_confirmed():
    state, pick, offered = before("aside"), "", []
    for place in (7, 0, 5, 5, 6):
        pick = cards(state, pick)[place].pick
        offered.append(rows(state, pick)[-1][0].move)
    assert "Picked: 🏮3 🍃2" in hand_text(seated(state), LEARNER, EN, pick)
    assert offered == [None, "aside R3 Y5", "aside R3 G1", None, "aside R3 G2"]
    assert [n for n, card in enumerate(cards(state, pick)) if card.style is Style.BLUE] == [0, 6]


@pytest.mark.parametrize("pick", ["8", "00", "012", "-1", "²", "R3"])
def test_a_senseless_pick_is_ignored(pick):
    assert rows(before("aside"), pick) == rows(before("aside"))


def test_an_exchange_takes_no_one_or_two_cards():
    state = first(lambda view: view.phase is Phase.EXCHANGE)
    seat = state.to_act()[0]
    one, two = map(face, state.view(seat).hand[:2])
    labels = [rows(state, pick, seat)[-1][0].label for pick in ("", "0", "10")]
    assert labels == ["Keep all 8 cards", f"Exchange {one}", f"Exchange {one} {two}"]


def test_the_sixth_trick_of_three_players_has_no_score_card():
    state = first(lambda view: view.is_last_trick, seats=3)
    assert "**Trick 6/6** · no score card" in RENDERER.table(state.view(None), NAMES, EN)


@pytest.mark.parametrize("level", [True, False])
def test_the_ending_explains_the_tie_break_only_when_totals_are_level(level):
    state = first(lambda view: not view.to_act and (len(set(view.totals)) < 4) == level)
    ending = RENDERER.ending(state.view(None), NAMES, EN)
    assert "Round 4 is over" in ending
    assert RENDERER.table(state.view(None), NAMES, EN) == ending
    # Only a result may tell it, since the news cannot know of a forfeit.
    assert "go ahead" not in ending + RENDERER.log(state.view(None), NAMES, EN)
    assert ("go ahead" in text(state)) == level
    assert ("go ahead" in str(table_screen(seated(state), EN))) == level
    for name, score in zip(NAMES, state.history[-1], strict=True):
        is_tied = state.view(None).totals.count(score.total) > 1
        assert (f"{name} took {len(score.score_cards)}" in text(state)) == is_tied


def test_the_log_has_this_round_and_the_one_before():
    log = RENDERER.log(before("drop").view(None), NAMES, EN)
    assert log.count("**Trick 1**") == 2 and "**Round 1 is over**" in log


@pytest.mark.parametrize(
    ("seats", "five_tricks", "facts"),
    [
        (4, True, ["after 4 rounds", "1, 2, 3, 4, 5, 10", "you led trick 6"]),
        (3, False, ["after 6 rounds", "The sixth trick has none", "you led trick 6"]),
        (3, True, ["1, 2, 3, 5, 10", "the fifth trick is the last", "you led trick 5"]),
    ],
)
def test_the_rules_are_this_tables(seats, five_tricks, facts):
    pages = "\n".join(RENDERER.rules(seats, YOZURE.check(seats, {"five_tricks": five_tricks}), EN))
    assert [fact for fact in facts if fact not in pages] == []
