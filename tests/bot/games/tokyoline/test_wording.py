"""What Tokyo Line's players read at the moments that matter."""

import re
from pathlib import Path

import pytest

from bot.games.tokyoline import RENDERER
from bot.games.tokyoline.cards import numbers, station_name
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.ui.screen import Style
from engine import match
from engine.dealer import Deal, ScriptedDealer, SeededDealer
from engine.games.tokyoline import TOKYOLINE
from engine.games.tokyoline.cards import DECK, pack
from engine.games.tokyoline.rules import FAMILIES
from tests.support.hands import hand_rows, hand_text, table_at
from tests.support.owed import lines_of
from tests.support.seeded_games import tutorial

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
    assert moves_of(buttons) == {"Kanda JY02 G13 👑": "play kanda"}
    assert text.replace("-# ", "").splitlines() == [
        "**Trick 1**, so far",
        "Aki: Ueno JY05 (G16 H18)",
        "Aki named [JY] Yamanote Line",
        "⚡ Trumps from now: stations on both [G]+[H]",
        "**Deal 1/3 · Trick 1/10**",
        "Score: Aki **0** · You **0** · Cho **0**",
        "Named [JY] · ⚡ Trump on both [G]+[H]",
        "👑 Best so far: Aki JY05",
        "**Your turn.** You must follow [JY]. You must beat the best 👑.",
        "👑 would be best so far",
        "Your other stations, not allowed now:",
        "Ebisu JY21 H02",
        "Ginza G09 M16 H09",
        "Asakusa G19 A18",
        "Mita A08 I04",
    ]


def test_a_card_that_follows_trumps_and_wins_shows_both_marks_and_first_its_trump_number():
    buttons = shown(position(["tokyo", "shinjuku -"], "tokyo JY"), 1)[1]
    assert list(buttons) == ["Shinjuku M08 JY17 S01 E27 ⚡👑"]


@everywhere
def test_winning_is_not_praised_when_tricks_count_against_you(language):
    state = position(["ueno", "kanda ebisu -"], "ueno JY", scoring="penalty")
    assert not re.search("win|勝てる", shown(state, 1, t=translator(language))[0])


@pytest.mark.parametrize(
    ("options", "duty"),
    [
        ({}, "You must beat the best 👑."),
        ({"must_win": False}, "You have no [JY], so share a line with a station played."),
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
    assert shown(state, 1)[1]["Kanda JY02 G13 👑"].style is style


def test_naming_is_a_second_tap_that_shows_the_trumps():
    state = position(["ueno kanda -", ""])
    pick = shown(state, 0)[1]["Ueno JY05 G16 H18"].pick
    text, buttons = shown(state, 0, pick)
    assert "Picked: Ueno JY05 G16 H18" in text
    assert moves_of(buttons) == {
        "Name JY05 → ⚡[G]+[H] (1 left)": "play ueno JY",
        "Name G16 → ⚡[JY]+[H] (2 left)": "play ueno G",
        "Name H18 → ⚡[JY]+[G] (2 left)": "play ueno H",  # Shibuya and Shimbashi; Kanda is in hand.
        "Back": None,
        "Play it and pass": "play ueno",
    }
    assert shown(state, 0, buttons["Back"].pick) == shown(state, 0)


@everywhere
def test_a_naming_button_says_its_trump_lines_to_a_reader_of_words(language):
    t = translator(language)
    label, *_ = shown(position(["ueno -", ""]), 0, "ueno", t)[1]
    said = RENDERER.card_emoji.in_words(label, t)
    assert t("tokyoline-line-G") in said and t("tokyoline-line-H") in said


def test_the_last_player_cannot_pass_and_sees_which_line_wins():
    state = position(["roppongi", "ebisu -"], "roppongi", trump="any")
    text, buttons = shown(state, 1, "ebisu")
    assert "Aki: Roppongi H04 E23 · passed" in text
    assert list(buttons) == ["👑 Name JY21 → ⚡[H]", "👑 Name H02 → ⚡[JY]", "Back"]
    state = position(["roppongi", "ueno -"], "roppongi", trump="any")
    assert "Name H18 → ⚡[JY]/[G]" in shown(state, 1, "ueno")[1]


def test_a_waiting_hand_is_written_out():
    text, buttons = shown(position(["tokyo ueno -", "", ""], "tokyo JY"), 0)
    assert not buttons
    assert text.endswith("Your cards:\n-# Ueno JY05 G16 H18\nWaiting for Ben.")


def test_the_table_and_the_log_tell_a_trick_with_the_numbers_that_counted():
    hands = ["tokyo", "oshiage", "ginza", "nakano-sakaue"]
    plays = ["tokyo JY", "oshiage", "ginza", "nakano-sakaue"]
    view = position(hands, *plays, scoring="points", follow="free").view(None)
    log = RENDERER.log(view, NAMES, EN)
    assert lines_of(log) == [
        "**Trick 1**",
        "Aki: Tokyo JY01 (M17)",
        "Aki named [JY] Yamanote Line",
        "⚡ Trumps from now: stations on [M]",
        "Ben: Oshiage Z14 A20 · off the named line",
        "Cho: Ginza M16 (G09 H09) · ⚡ trump",
        "Dai: Nakano-sakaue M06 (E30) · ⚡ trump",
        "👑 **Dai won 5 points**: M06 was the lowest trump, and trumps beat the named line.",
        "The card that named the line, and any played before it, are never trumps.",
    ]
    assert RENDERER.table(view, NAMES, EN).startswith(f"{log}\n\n")


def test_of_equal_trumps_the_earlier_is_said_to_win():
    plays = ["shimbashi JY", "ginza", "daimon"]
    state = position(["shimbashi", "ginza", "daimon"], *plays, trump="any", follow="free")
    assert "**Ben won**: G09 tied for the lowest trump, and was played first." in shown(state, 0)[0]


def test_the_tables_last_paragraph_which_a_review_shows_has_the_trick_in_progress():
    state = position(["tokyo ueno", "ebisu"], "tokyo JY", "ebisu", "ueno", follow="free")
    past, now = RENDERER.table(state.view(None), NAMES, EN).split("\n\n")
    assert "Aki won" in past and "Aki: Ueno" in now


@everywhere
def test_a_wrong_station_in_the_tutorial_is_named_and_the_way_back_is_given(language):
    t = translator(language)
    text = hand_text(next(tutorial("tokyoline")), 0, t, "kanda")
    assert t("tokyoline-picked", card=f"{station_name('kanda', t)} JY02 G13") in text
    assert t("tokyoline-back") in text


def test_a_move_is_called_a_pass_only_while_no_line_is_named():
    def called(*plays):
        view = position(["tokyo", "ebisu", ""], *plays).view(1)
        return lines_of(RENDERER.move(view, "play ebisu", EN))

    assert called("tokyo") == ["Play Ebisu JY21 H02 and pass"]
    assert called("tokyo JY") == ["Play Ebisu JY21 H02"]


def test_a_trick_in_progress_says_what_its_cards_are_worth():
    state = position(["ueno", ""], "ueno JY", scoring="penalty")
    assert "**Trick 1**, so far · worth -2\n" in shown(state, 1)[0]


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
        assert (
            f"| {station_name(station, translator(language))} | {' '.join(numbers(station))} |"
            in text
        )
