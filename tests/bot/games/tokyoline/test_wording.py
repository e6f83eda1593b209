"""What Tokyo Line's players read at the moments that matter."""

import re
from pathlib import Path

import pytest

from bot.games.tokyoline import RENDERER
from bot.games.tokyoline.cards import badges, station_name
from bot.i18n import LANGUAGES, translator
from bot.ui.screen import Style
from engine import match
from engine.dealer import Deal, ScriptedDealer, SeededDealer
from engine.games.tokyoline import TOKYOLINE
from engine.games.tokyoline.cards import DECK, pack
from engine.games.tokyoline.rules import FAMILIES
from tests.support.hands import hand_rows, hand_text, table_at

EN = translator("en")
NAMES = ["Aki", "Ben", "Cho", "Dai", "Emi", "Fay"]
everywhere = pytest.mark.parametrize("language", LANGUAGES)


def position(hands, *plays, **options):
    """A game after these plays. Hands are filled up to ten cards, unless they end in a dash."""
    given = [hand.removesuffix(" -").split() for hand in hands]
    spare = [card for card in DECK if not any(card in hand for hand in given)]
    full = [hand + [spare.pop() for _ in range(10 - len(hand))] for hand in given]
    dealer = ScriptedDealer([Deal(full, spare)])
    state, _ = match.begin(TOKYOLINE, len(hands), options, dealer)
    for seat, hand in enumerate(hands):
        if hand.endswith(" -"):
            state.hands[seat] = pack(given[seat])
    for play in plays:
        state.apply(state.to_act()[0], f"play {play}", dealer)
    return state


def played_out(seats, moves=None, **options):
    dealer = SeededDealer("wording")
    state, _ = match.begin(TOKYOLINE, seats, options, dealer)
    for _ in range(moves or 10 * seats * options["deals"]):
        (seat,) = state.to_act()
        state.apply(seat, state.legal_moves(seat)[0], dealer)
    return state


def shown(state, seat, pick="", t=EN):
    """A hand's text, and its buttons by label."""
    table = table_at(TOKYOLINE, state, NAMES[: len(state.hands)])
    text = hand_text(table, seat, t, pick).replace("\u2003", "  ")
    rows = hand_rows(table, seat, t, pick)
    return text, {choice.label: choice for row in rows for choice in row}


def moves_of(buttons):
    return {label: choice.move for label, choice in buttons.items()}


def test_the_hand_offers_the_playable_cards_and_names_the_rules_that_bar_the_rest():
    state = position(["ueno", "kanda ebisu ginza asakusa mita -", ""], "ueno JY")
    text, buttons = shown(state, 1)
    assert moves_of(buttons) == {"Kanda 🚃👑": "play kanda"}
    assert text.endswith("🚃 follows  👑 wins\n-# JY02 G13")
    assert "Can't play:  Ebisu JY21 H02\n-# Ginza G09 M16 H09" in text
    assert "🚃 [JY] Yamanote Line · ⚡ [G]+[H]\n-# 👑 Aki: Ueno **JY05** G16 H18" in text
    assert "You must follow [JY]. You can win 👑, so you must." in text


def test_a_card_that_follows_trumps_and_wins_shows_all_three():
    assert list(shown(position(["tokyo", "shinjuku -"], "tokyo JY"), 1)[1]) == ["Shinjuku 🚃⚡👑"]


@everywhere
def test_winning_is_not_praised_when_tricks_count_against_you(language):
    state = position(["ueno", "kanda ebisu -"], "ueno JY", scoring="penalty")
    assert not re.search("win|勝てる", shown(state, 1, t=translator(language))[0])


@pytest.mark.parametrize(
    ("options", "duty"),
    [
        ({}, "You can win 👑, so you must."),
        ({"must_win": False}, "No [JY], so connect 🔗 ⚡."),
        ({"follow": "follow"}, "Play any station."),
        ({"follow": "ruff"}, "You must trump ⚡."),
        ({"follow": "spoil_five"}, "You must trump ⚡."),
    ],
)
def test_the_duty_follows_the_options(options, duty):
    state = position(["ueno", "ginza asakusa mita -", ""], "ueno JY", **options)
    assert f"**Your turn.** {duty}\n" in shown(state, 1)[0]


@pytest.mark.parametrize(("scoring", "style"), [("tricks", Style.GREEN), ("penalty", Style.RED)])
def test_a_winning_card_looks_good_only_when_tricks_are_wanted(scoring, style):
    state = position(["ueno", "kanda -"], "ueno JY", scoring=scoring)
    assert shown(state, 1)[1]["Kanda 🚃👑"].style is style


def test_naming_is_a_second_tap_that_shows_the_trumps():
    state = position(["ueno kanda -", ""])
    pick = shown(state, 0)[1]["Ueno"].pick
    buttons = shown(state, 0, pick)[1]
    assert moves_of(buttons) == {
        "Name JY05 → ⚡G+H (1 left)": "play ueno JY",
        "Name G16 → ⚡JY+H (2 left)": "play ueno G",
        "Name H18 → ⚡JY+G (2 left)": "play ueno H",  # Shibuya and Shimbashi; Kanda is in hand.
        "Back": None,
        "Play it and pass": "play ueno",
    }
    assert shown(state, 0, buttons["Back"].pick) == shown(state, 0)


def test_the_last_player_cannot_pass_and_sees_which_line_wins():
    state = position(["roppongi", "ebisu -"], "roppongi", trump="any")
    text, buttons = shown(state, 1, "ebisu")
    assert "Aki: Roppongi H04 E23 (pass)" in text
    assert list(buttons) == ["👑 Name JY21 → ⚡H", "👑 Name H02 → ⚡JY", "Back"]
    state = position(["roppongi", "ueno -"], "roppongi", trump="any")
    assert "Name H18 → ⚡JY/G" in shown(state, 1, "ueno")[1]


def test_a_waiting_hand_is_written_out():
    text, buttons = shown(position(["tokyo ueno -", "", ""], "tokyo JY"), 0)
    assert not buttons
    assert text.endswith("Your cards:  Ueno JY05 G16 H18\nWaiting for Ben.")


def test_a_crowded_hand_loses_letters_of_its_names_but_never_a_number():
    hand = "aoyama-itchome higashi-ginza higashi-shinjuku kiyosumi-shirakawa mitsukoshimae kanda"
    text, buttons = shown(position([f"{hand} kokkai-gijidomae monzen-nakacho -", ""]), 0)
    assert {"Aoyama", "Higashi-ginza", "Higashi-shinjuku", "Mitsuko.", "Kanda"} < buttons.keys()
    assert all(badges(station) in text for station in hand.split())


def test_the_last_trick_is_told_with_the_numbers_that_counted():
    hands = ["tokyo", "akihabara -", "ginza -", "nakano-sakaue mita -"]
    plays = ["tokyo JY", "akihabara", "ginza", "nakano-sakaue"]
    view = position(hands, *plays, scoring="points").view(None)
    told = RENDERER.table(view, NAMES, EN).replace("\u00a0", " ")
    assert "Dai won it, for +5\n-# Tokyo JY01 · Akihabara JY03" in told
    assert "Nakano-sakaue M06⚡👑" in told
    log = RENDERER.log(view, NAMES, EN).replace("\u00a0", " ")
    assert "👑 Dai: Nakano-sakaue **M06** E30 ⚡" in log


def test_a_deals_sums_stay_until_the_next_deals_first_trick_ends():
    state = played_out(2, moves=41, deals=3)
    (first, _), (second, _) = state.history
    text = shown(state, 0)[0]
    assert f"After deal 2: You {first}+{second - first}=**{second}**" in text
    assert "After deal" not in shown(played_out(2, moves=42, deals=3), 0)[0]


def test_the_ending_adds_up_each_deal():
    state = played_out(2, deals=2, scoring="penalty")
    (first, _), (total, _) = state.history
    assert f"Aki: {first} - {first - total} = **{total}**" in RENDERER.ending(
        state.view(None), NAMES, EN
    )


def test_the_log_has_the_whole_deal():
    assert RENDERER.log(played_out(6, deals=1).view(None), NAMES, EN).count("**Trick") == 10


@everywhere
@pytest.mark.parametrize("family", FAMILIES)
def test_the_rules_call_a_follow_family_by_the_name_that_its_option_has(family, language):
    t = translator(language)
    name = re.split(r" \(|（", t(f"tokyoline-option-follow-{family}"))[0]
    assert f"**{name}" in "".join(RENDERER.rules(4, TOKYOLINE.check(4, {"follow": family}), t))


@pytest.mark.parametrize(("language", "page"), [("en", "tokyoline.md"), ("ja", "tokyoline.ja.md")])
def test_the_docs_list_the_deck_that_is_played(language, page):
    text = (Path(__file__).parents[4] / "docs" / "rules" / page).read_text(encoding="utf-8")
    for station in DECK:
        assert f"| {station_name(station, translator(language))} | {badges(station)} |" in text
