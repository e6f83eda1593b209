"""Over seeded whole games at real tables: nothing is skipped."""

import re

import pytest

from bot.games.yozure.cards import face
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables.table import Presence
from bot.tables.views import seat_names
from bot.tables.views.hand import HandState, hand_screen
from bot.tables.views.log import log_screen
from bot.tables.views.public import about_screen, table_screen
from bot.ui.screen import Image
from engine.dealer import seed_hash
from engine.games.koira.events import Won
from engine.registry import GAMES
from tests.support.owed import owed_hands
from tests.support.seeded_games import tables
from tests.support.wording import says, words

EN = translator("en")


def text_of(screen):
    text = "\n".join(block for block in screen.blocks if block and isinstance(block, str))
    return text.replace("\u00a0", " ").replace("\u2060", "")


@pytest.mark.parametrize("seats", GAMES["yozure"].seats)
def test_a_hand_marks_each_move_that_was_made_for_its_player_where_it_tells_it(seats):
    hands = list(owed_hands("yozure", seats, 1, {}, EN))
    for hand in hands:
        marked = [line for line in hand.news if line.endswith(words("hand-automatic"))]
        for line, move in zip(marked, hand.automatic, strict=True):
            assert words("yozure-you") in line
            assert not hasattr(move, "card") or face(move.card) in line
    assert any(hand.automatic for hand in hands)


def test_only_a_forced_move_is_explained_as_one():
    hands = list(owed_hands("yozure", 4, 1, {}, EN))
    for hand in hands:
        assert hand.says_forced == (bool(hand.automatic) and not hand.has_timed_out)
    assert {hand.says_forced for hand in hands if hand.automatic} == {True, False}


def ends(game, seats, wanted):
    """The first seeded game's finished table that is wanted, and its first player's hand."""
    for seed in range(60):
        *_, table = tables(game, seats, seed)
        if wanted(table.position.view(table.players[0].seat)):
            return table, hand_screen(table, 0, HandState(), EN)
    raise AssertionError("no such game")


def test_the_last_hand_says_that_its_last_lead_was_spirited_away():
    _, hand = ends("yozure", 4, lambda view: view.last_trick.spirited == view.seat)
    assert says(text_of(hand), "yozure-spirited", who="you")


def test_the_last_hand_of_a_player_long_out_names_the_dog_and_points_to_the_log():
    def is_long_out(view):
        movers = {getattr(event, "seat", None) for event in view.events[-118:]}
        return view.out[0] == view.seat and view.seat not in movers

    table, hand = ends("koira", 8, is_long_out)
    dog = seat_names.names(table, EN)[table.state.losers[0]]
    assert f"{dog}** · {words('koira-result-loser')}" in text_of(hand)
    assert says(text_of(hand), "hand-more-in-log")
    *_, row = filter(None, hand.blocks)
    assert row[-1].label == words("button-log")


def test_yozures_log_breaks_its_pages_only_between_tricks():
    *_, table = tables("yozure", 4, 0)
    view, names = table.position.view(None), seat_names.names(table, EN)
    pages = {text_of(log_screen(1, "yozure", "", view, names, page, EN)) for page in range(9)}
    assert len(pages) > 1
    kinds = (
        "round-begins",
        "round-over",
        "round-over-alone",
        "trick-heading",
        "named",
        "exchanged",
    )
    openings = tuple(f"yozure-{kind}" for kind in (*kinds, "tied-last"))
    for paragraph in (each for page in pages for each in page.removeprefix("-# \n").split("\n\n")):
        assert paragraph.startswith("🏠") or says(paragraph.partition("\n")[0], openings), paragraph


def test_koiras_log_has_every_card_of_the_game():
    *_, table = tables("koira", 8, 0)
    view, names = table.position.view(None), seat_names.names(table, EN)
    newest = log_screen(1, "koira", "Koira", view, names, None, EN)
    count = int(newest.blocks[-1][1].label.split(" / ")[0])
    pages = [log_screen(1, "koira", "Koira", view, names, page, EN) for page in range(count)]
    assert pages[-1] == newest
    text = "\n".join(map(text_of, pages))
    cards = re.findall("(?<!–)[♣♦♥♠]", text)
    # A result names the winning card, unless the others in a tie had none to play.
    won = sum(isinstance(event, Won) for event in view.events)
    won -= sum(says(line, "koira-news-won", why="alone") for line in text.splitlines())
    assert len(cards) == table.moves + won + 2, "moves, winning cards, the last card and its suit"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_table_is_its_picture_the_turn_and_one_row_with_the_seal_behind_a_button(game, language):
    t, image = translator(language), Image(b"", "")
    for table in list(tables(game, GAMES[game].seats[-1], 0, people=2))[:60:6]:
        table.players[1].presence = Presence.AWAY if table.moves % 12 else Presence.HERE
        for screen in table_screen(table, t, image), table_screen(table, t):
            (row,) = (block for block in screen.blocks if isinstance(block, tuple))
            assert row[-1].custom_id == f"about:{table.id}"
            assert seed_hash(table.seed)[:32] not in text_of(screen)
        assert seed_hash(table.seed)[:32] in text_of(about_screen(table, t))
