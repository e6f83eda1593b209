"""Over seeded whole games at real tables: nothing is skipped."""

import re
from collections import Counter

import pytest

from bot.games.yozure.cards import face
from bot.i18n import LANGUAGES, translator
from bot.tables.table import Phase, Presence
from bot.tables.views import seat_names
from bot.tables.views.hand import HandState, hand_screen
from bot.tables.views.log import log_screen
from bot.tables.views.public import about_screen, table_screen
from bot.ui.screen import Image
from engine.dealer import seed_hash
from engine.games.yozure import events as yozure
from engine.registry import GAMES
from tests.support.seeded_games import some_options, tables
from tests.support.wording import says, words

EN = translator("en")
SIZES = [(game, seats) for game in ("yozure",) for seats in GAMES[game].seats]


def text_of(screen):
    text = "\n".join(block for block in screen.blocks if block and isinstance(block, str))
    return text.replace("\u00a0", " ").replace("\u2060", "")


def fresh_events(before, after):
    """What one move added. Games forget their oldest events, so look for the overlap."""
    old, new = before.position.view(None).events, after.position.view(None).events
    kept = next(n for n in range(min(len(old), len(new) - 1), -1, -1) if new[:n] == old[-n:][:n])
    return new[kept:]


def spellings(event, t):
    """The ways in which a hand may name the card that an event moved; none if it moved none."""
    match event:
        case yozure.Played():
            return (face(event.card),)
    return ()


def result_of(event, names, t):
    """A pattern for the line that tells what came of a trick; None for any other event."""
    match event:
        case yozure.TrickEnded() if event.spirited is not None:
            return "👻"
        case yozure.TrickEnded():
            card = face(next(play.card for play in event.plays if play.seat == event.winner))
            return f"{card} {names[event.winner]} 👑|{card}👑[^→]*→ {names[event.winner]}"
    return None


def hands(game, seats, seed):
    """Each hand of the first player's with a decision, or at the end, and the events it owes."""
    t = translator(LANGUAGES[seats % 2])
    played = tables(game, seats, seed, people=2, options=some_options(game, seed), timeouts=0.05)
    before, owed, made_for_them = next(played), [], False
    for table in played:
        me, news = table.players[0], fresh_events(before, table)
        if me.own_moves[-1:] == [before.moves]:
            owed, made_for_them = [], False
        elif before.move_numbers[me.seat] != table.move_numbers[me.seat]:
            made_for_them = True
        owed, before_end, before = [*owed, *news], before.position, table
        # One who is out of Koira may have a hundred moves to catch up on: Log has those.
        is_ending = table.phase is Phase.FINISHED and not before_end.has_finished(me.seat)
        if me in table.awaited or is_ending:
            yield table, hand_screen(table, 0, HandState(), t), owed, made_for_them, t


@pytest.mark.parametrize(("game", "seats"), SIZES)
def test_a_hand_tells_every_card_since_its_players_last_move(game, seats):
    told = 0
    for table, screen, owed, made_for_them, t in hands(game, seats, seed=seats + len(game)):
        # Without the player's own cards, which could pass for those that were played.
        text = re.split(f"{t('hand-your-cards')}(?![^\n]*あなた)", text_of(screen))[0]
        cards = Counter(filter(None, (spellings(event, t) for event in owed)))
        for names, times in cards.items():
            assert sum(map(text.count, names)) >= times, f"{names} is missing from\n{text}"
        told += cards.total()
        assert (t("hand-played-for-you") in text) == made_for_them
        names = [re.escape(name) for name in seat_names.names(table, t)]
        names[table.players[0].seat] = t(f"{game}-you")
        if owed and spellings(owed[0], t):
            own = next(filter(None, (result_of(event, names, t) for event in owed)), "")
            assert re.search(own, text), f"{own} is missing from\n{text}"
    assert told > 20


def ends(game, seats, wanted):
    """The first seeded game's finished table that is wanted, and its first player's hand."""
    for seed in range(60):
        *_, table = tables(game, seats, seed)
        if wanted(table.position.view(table.players[0].seat)):
            return table, hand_screen(table, 0, HandState(), EN)
    raise AssertionError("no such game")


def test_the_last_hand_says_that_its_last_lead_was_spirited_away():
    _, hand = ends("yozure", 4, lambda view: view.last_trick.spirited == view.seat)
    assert re.search("You were spirited away", text_of(hand))


def test_the_last_hand_of_a_player_long_out_names_the_dog_and_points_to_the_log():
    def is_long_out(view):
        movers = {getattr(event, "seat", None) for event in view.events[-118:]}
        return view.out[0] == view.seat and view.seat not in movers

    table, hand = ends("koira", 8, is_long_out)
    dog = seat_names.names(table, EN)[table.state.losers[0]]
    assert f"{dog}** · {words('koira-result-loser')}" in text_of(hand)
    assert says(text_of(hand), "hand-more-in-log")
    assert hand.blocks[-1][-1].label == words("button-log")


def test_yozures_log_breaks_its_pages_only_between_tricks():
    *_, table = tables("yozure", 4, 0)
    view, names = table.position.view(None), seat_names.names(table, EN)
    pages = {text_of(log_screen(1, "yozure", "", view, names, page, EN)) for page in range(9)}
    assert len(pages) > 1
    for paragraph in (each for page in pages for each in page.removeprefix("-# \n").split("\n\n")):
        assert re.match(r"\*\*Round|-# \*\*Trick|🏠|.*(last place|exchanged|kept)", paragraph), (
            paragraph
        )


def test_koiras_log_has_every_card_of_the_game():
    *_, table = tables("koira", 8, 0)
    view, names = table.position.view(None), seat_names.names(table, EN)
    newest = log_screen(1, "koira", "Koira", view, names, None, EN)
    count = int(newest.blocks[-1][1].label.split(" / ")[0])
    pages = [log_screen(1, "koira", "Koira", view, names, page, EN) for page in range(count)]
    assert pages[-1] == newest
    cards = re.findall("(?<!–)[♣♦♥♠]", "".join(map(text_of, pages)))
    assert len(cards) == table.moves + 2, "each move, the stock's last card and its suit"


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
