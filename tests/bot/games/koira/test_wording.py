"""Koira's buttons for any hand, and its words at the moments that matter."""

import re
from itertools import product
from random import Random

import pytest

from bot.games.koira import RENDERER
from bot.i18n import translator
from bot.testing.hands import reachable
from engine import match
from engine.dealer import ScriptedDealer, SeededDealer
from engine.games.koira import KOIRA
from engine.games.koira.cards import DECK, NUMBER, pack
from engine.lesson import LEARNER
from tests.support.games.koira import phase_one, run
from tests.support.games.koira_example import EXAMPLE
from tests.support.hands import hand_rows, hand_text, table_at

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
EN = translator("en")
DEALER = SeededDealer("renderer")
RUN_OPTIONS = [{"min_run": n, "runs_from_two": two} for n, two in product((2, 3), (False, True))]


def bare(text):
    return re.sub("[\ufe0e\ufe0f*]", "", text).replace("\u00a0", " ").replace("\u2002", "")


def shedding(*hands, leader=0, **options):
    """The start of phase 2, with spades as trump."""
    state, _ = match.begin(KOIRA, len(hands), options, DEALER)
    state.phase, state.stock, state.contenders = 2, [], ()
    state.hands = [pack(hand.split()) for hand in hands]
    state.trump_card, state.trump_owner = NUMBER["2s"], 0
    state.turn, state.size = leader, len(hands)
    return state


def play(state, *moves):
    for move in moves:
        state.apply(state.turn, move, DEALER)
    return state


def seated(state):
    return table_at(KOIRA, state, NAMES[: len(state.hands)])


def text(state, seat=0, t=EN):
    return bare(hand_text(seated(state), seat, t))


def prose(state, t=EN):
    return text(state, t=t).replace("\n-# ", " ").replace(" · ", " ")


def buttons(state, seat=0, pick="", t=EN):
    rows = hand_rows(seated(state), seat, t, pick)
    return {bare(choice.label): choice.move or choice.pick for row in rows for choice in row}


def lesson():
    """The state before each of the learner's moves, by topic, and at the end."""
    dealer = ScriptedDealer(EXAMPLE.deals)
    state, _ = match.begin(KOIRA, EXAMPLE.seats, EXAMPLE.options, dealer)
    states = {}
    for step in EXAMPLE.moves:
        if step.seat == LEARNER:
            states[step.topic] = state.copy()
        state.apply(step.seat, step.move, dealer)
    return states | {"end": state}


@pytest.mark.parametrize(
    ("options", "count"), list(zip(RUN_OPTIONS, (364, 100, 316, 96), strict=True))
)
def test_every_move_of_the_whole_deck_is_three_taps_away(options, count):
    state = shedding(" ".join(DECK), "", "", **options)
    table, view = seated(state), state.view(0)
    assert len(view.legal) == count
    assert reachable(table, 0, EN, taps=3) == set(view.legal)
    assert reachable(table, 0, EN, taps=1) == {f"play 2{suit}-A{suit}" for suit in "cdhs"}


def test_a_run_of_six_is_cut_by_where_it_starts_and_then_by_where_it_ends():
    state = shedding("3c 4c 5c 6c 7c 8c", "2d", "3d")
    assert buttons(state) == {"♣ 3–8": "play 3c-8c", "♣ ✂": "c"}
    assert " ".join(buttons(state, pick="c")) == "♣3 … ♣4 … ♣5 … ♣6 … ♣7 … ♣8 Back"
    assert buttons(state, pick="c")["♣8"] == "play 8c"
    assert "Picked: ♣5\n" in bare(hand_text(seated(state), 0, EN, "5c"))
    assert buttons(state, pick=buttons(state, pick="c")["♣5 …"]) == {
        "♣5": "play 5c",
        "♣ 5–6": "play 5c-6c",
        "♣ 5–7": "play 5c-7c",
        "♣ 5–8": "play 5c-8c",
        "Back": "c",
    }


@pytest.mark.parametrize("options", RUN_OPTIONS)
def test_a_hand_of_any_size_offers_its_legal_moves_leading_following_and_waiting(options):
    rng = Random(str(options))
    for size in range(1, 51):
        lead, spare, *mine = rng.sample(DECK, size + 2)
        hands = " ".join(mine), "", f"{lead} {spare}"
        waiting = shedding(*hands, leader=2, **options)
        for state in shedding(*hands, **options), waiting, play(waiting.copy(), f"play {lead}"):
            assert reachable(seated(state), 0, EN) == set(state.legal_moves(0))


def test_the_hand_says_what_to_beat_what_a_take_brings_and_what_clears_the_table():
    state = shedding("3h Th Jh 5c 4s", "4h 5h 6h 2c", "9h 3c", leader=1)
    play(state, "play 4h-6h", "play 9h")
    assert text(state).splitlines() == [
        "-# Ben led ♥4–♥6",
        "-# Cy went higher with ♥9",
        "Phase 2: shed cards · trump ♠",
        "-# Cards left: You 5 · Ben 1 · Cy 1",
        "On the table:",
        "-# Ben: ♥4–♥6",
        "-# Cy: ♥9 👑 to beat",
        "-# The next play clears the table",
        "-# Your cards: ♣5 ♥3 ♥10–♥J ♠4",
        "Your turn: play a higher ♥ or a trump ♠, or take.",
        "-# ✂ plays part of a run in that suit.",
    ]
    offered = {"♥ 10–J": "play Th-Jh", "♠4": "play 4s", "♥ ✂": "h", "♥ 4–6 📥 Take": "take"}
    assert buttons(state) == offered
    assert list(buttons(state, pick="h")) == ["♥10", "♥J", "♥ 10–J", "Back"]


@pytest.mark.parametrize(
    ("hand", "lead", "task"),
    [
        ("3d 4s", "9d", "play a trump ♠, or take."),
        ("Td 4c", "9d", "play a higher ♦, or take."),
        ("Ts 4s", "9s", "play a higher ♠, or take."),
    ],
)
def test_the_prompt_names_only_what_the_hand_can_do(hand, lead, task):
    state = play(shedding(hand, "2c", f"{lead} 3c", leader=2), f"play {lead}")
    assert text(state).endswith(f"Your turn: {task}")


def test_a_waiting_hand_is_written_out():
    state = play(shedding("3h Th Jh 5c 6c 4s", "4h 2c", "9h 3c", leader=1), "play 4h")
    assert not buttons(state)
    assert text(state).endswith("Your cards: ♣5–♣6 ♥3 ♥10–♥J ♠4\nWaiting for Cy.")


def test_a_hand_too_big_for_buttons_is_listed_by_suit():
    state = shedding(" ".join(card for card in DECK if card[0] in "2468TQA"), "3c", "5c")
    assert "♥2 ♥4 ♥6 ♥8 ♥10 ♥Q ♥A" in prose(state)
    assert buttons(state) == {"♣ …": "c", "♦ …": "d", "♥ …": "h", "♠ …": "s"}


@pytest.mark.parametrize(
    ("option", "needed", "take"),
    [
        ("take_one", "3 more plays clear the table", "♥4 📥 Take"),
        ("count_cards", "2 more cards clear the table", "♥ 4–5 📥 Take"),
        ("trump_ends", "3 more plays clear the table, as does a trump", "♥ 4–5 📥 Take"),
    ],
)
def test_options_change_what_the_hand_promises(option, needed, take):
    state = shedding("3c", "5c", "7c", "4h 5h 9c", leader=3, **{option: True})
    play(state, "play 4h-5h")
    assert f"-# {needed}" in text(state).splitlines()
    assert "nothing of yours beats ♥4–♥5" in text(state)
    assert buttons(state)[take] == "take"


def test_the_log_and_the_table_tell_takes_and_an_emptied_table():
    state = shedding(*(f"{rank}c {rank}d {rank}h" for rank in "234"))
    view = play(state, "play 2c", "take", "play 4c").view(None)
    emptied = "Nobody won the trick: every card was taken. The next player leads."
    told = f"-# Ann led ♣2\n-# Ben took Ann's ♣2\n{emptied}"
    assert bare(RENDERER.log(view, NAMES, EN)) == f"{told}\n\n-# Cy led ♣4"
    assert bare(RENDERER.table(view, NAMES, EN)).startswith(f"{told}\n-# Cy led ♣4\n\nPhase 2")


def test_a_tie_a_long_tie_and_the_trump_card_are_announced():
    states = lesson()
    assert "You flipped ♣8 Ben played ♦8 Cy played ♣7\nTie for the" in prose(states["tie"])
    assert "Playoff for 3 cards: You, Ben" in text(states["tie"])
    long_tie = prose(states["trump-card"])
    assert "17 ties in a row. Playing again each time: Ben, Cy Ben flipped ♣9 ♣2 " in long_tie
    assert "Cy won 37 cards: " in long_tie
    assert (
        "You drew the stock's last card, ♥7. It is kept for phase 2, when ♥ will be trump."
        in long_tie
    )
    assert "Cards left: You 12 · Ben 0 (blue Mattis) · Cy 39" in text(states["beat"])


def test_a_tie_that_cannot_be_played_off_says_how_it_was_settled():
    alone = text(run(phase_one("Kc 2d", "Kd", "3c"), "Kc Kd 3c 2d"))
    assert "-# You played ♦2\n-# Ben had no card to play\n👑 You won 4 cards: nobody else" in alone
    dealt = text(run(phase_one("Kc", "Kd", "3c"), "Kc Kd 3c"))
    assert "Nobody won: You, Ben tied, with no cards for a playoff. The 3 cards" in dealt


def test_the_stall_rule_is_announced_before_and_when_it_bites():
    state = shedding("2c 3d", "4c 5d", "6c 7d")
    state.dry_tricks = 19
    assert "tricks shrink if 1 more" in text(state)
    play(state, "play 2c", "take")
    assert "size is cut to 2" in text(state)
    assert "It clears when it holds 2 plays" in text(state)
    assert "the stall rule had cut the trick short" in text(
        play(state, "play 6c", "take", "play 4c")
    )


def test_the_ending_names_the_dog_or_the_dogs():
    end = lesson()["end"]
    assert RENDERER.ending(end.view(None), NAMES, EN).splitlines()[:3] == [
        "### 🐕 Cy is the dog!",
        "Left holding 35 cards.",
        "Out and safe: Ann → Ben",
    ]
    assert "You are the dog, and lose this one." in text(end, seat=2)
    blue = play(shedding("2c 3c 4c", "", "", count_cards=True), "play 2c-4c")
    assert "The dogs: Ben, Cy\nStill a blue Mattis" in RENDERER.ending(blue.view(None), NAMES, EN)
