"""Points, tie-breaks and finals; and that the largest event fits Discord's messages."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.events import entry, points, scoring, steps, terms
from bot.features.events.screens import call, dialogs
from bot.features.events.screens.card import event_screen
from bot.features.events.screens.details import Tab, details_screen
from bot.features.events.screens.picture import podium_picture
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from data.event import EventTable, Notice
from data.events import Listing, Winner
from engine.game import rank
from tests.support.made_up_events import FIRST_ID, event_of, played, table_of
from tests.support.wording import words


def test_every_table_gives_fifty_points_a_seat_whatever_its_size_and_ties():
    for seats in range(2, 6):
        for merits in product(range(3), repeat=seats):
            places = rank(merits)
            total = sum(points.share(places, seat) for seat in range(seats))
            assert total == pytest.approx(50 * seats)


@pytest.mark.parametrize(
    ("table", "due"),
    [
        (played("ABCD"), "1:A100 2:B67 3:C33 4:D0"),
        (played("ABC"), "1:A100 2:B50 3:C0 None:D0"),
        (played("ABCD", [1, 1, 1, 4]), "1:A67 1:B67 1:C67 4:D0"),
        (played("ABCD", [1, 2, 4, 4], forfeits="CD"), "1:A100 2:B67 3:C0 3:D0"),
        (played("AB", [2, 3, 1]), "1:A50 2:B0 None:C0 None:D0"),
    ],
)
def test_a_game_scores_the_share_of_seats_behind_you(table, due):
    assert table_of(event_of("ABCD", table)) == due


def test_only_the_best_games_count():
    event = event_of("ABC", played("ABC"), played("CBA"), played("CBA"), best=1)
    assert {each.entrant.name: each.points for each in scoring.standings(event)} == {
        "A": 100,
        "B": 50,
        "C": 100,
    }


def test_under_the_first_scoring_stronger_opponents_break_a_tie():
    event = event_of("ABCD", played("AB"), played("CD"), played("DB"), scoring=1)
    assert [each.entrant.name for each in scoring.standings(event)] == ["C", "D", "A", "B"]


def test_losing_ranks_above_staying_away_from_a_stronger_table():
    event = event_of("ABCDEFG", played("ABCD"), played("EFG", forfeits="G"))
    assert table_of(event).endswith("6:D0 7:G0")


def test_the_start_calls_an_organiser_who_does_not_play():
    event = event_of("AB", user_id=7, has_begun=True)
    assert call.due_call(event).groups == [[7, FIRST_ID, FIRST_ID + 1]]


def test_standings_say_what_placed_each_player_and_who_has_played_less():
    tables = played("ABC"), played("AB"), played("BA", is_final=True)
    shown = "\n".join(
        map(str, event_screen(event_of("ABC", *tables, round=1), translator("en")).blocks)
    )
    lines = [
        f"**{words('event-by-final')}**",
        f"` 1` B · {words('event-points', points='50')}",
        f"` 2` A · {words('event-points', points='200')}",
        f"-# {words('event-points-before-final')}",
        f"**{words('event-by-points')}**",
        f"` 3` C · {words('event-points', points='0')} · {words('event-games', count=1)}",
    ]
    assert "\n".join(lines) in shown.replace("\u00a0", " ")


def test_a_tables_line_breaks_between_names_and_never_inside_one():
    event = event_of(["さくら", "たけし", "みさき", "山田太郎"], played("ABCD"))
    text = event_screen(event, translator("ja")).blocks[2].replace("\u00a0", " ")
    people = "さ+く+ら **100**、た+け+し **67**、み+さ+き **33**、山+田+太+郎 **0**"
    assert text.replace("\u2060", "+").endswith(f"\n{people}")


def test_a_final_decides_the_top_places_and_the_standings_break_its_ties():
    final = played("DCBA", [1, 1, 4, 4], forfeits="A", is_final=True)
    event = event_of("ABCDE", played("ABCDE"), final)
    assert table_of(event) == "1:C50 2:D25 3:B75 4:A100 5:E0"


def test_nobody_wins_by_forfeiting():
    event = event_of("AB", played("AB", [3, 3, 1], forfeits="AB"), is_open=False)
    assert podium_picture(event, translator("en")) is None
    assert words("event-no-winner") in event_screen(event, translator("en")).blocks[1]


def sizes(screen):
    """Characters, and components with their container."""
    blocks = list(filter(None, screen.blocks))
    text = sum(len(block.encode("utf-16-le")) // 2 for block in blocks if isinstance(block, str))
    return text, 1 + sum(1 + len(b) if isinstance(b, tuple) else 2 for b in blocks)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("people", "rounds"), [(200, 0), (200, steps.MOST_ROUNDS), (20, 2)])
def test_the_largest_event_with_the_longest_names_fits(language, people, rounds):
    t, rng, names = translator(language), Random(0), ["א" + "*" * 31] * entry.MOST_ENTRANTS
    event = event_of(names, name="*" * 50, best=30, round=rounds, starts_at=2e9, has_begun=True)
    for number in range(1, rounds + 1):
        order = rng.sample(range(people), people)
        for at in range(0, people, 4):
            last = EventTable(number, at, False, order[at : at + 4], 10**6, FIRST_ID)
            event.tables.append(last if number == rounds else played(order[at : at + 4]))
    event.game, event.description, event.rounds = "tokyoline", "*" * terms.LONGEST_DESCRIPTION, 30
    event.rules = {"direction": "inner", "scoring": "points", "trump": "any", "follow": "overtrump"}
    event.changes = ["name", "description", "starts_at", "repeat_days", "rounds", "best", "rules"]
    event.repeat_days, event.next_at = 7, 2e9
    entry.sit_others_out(event, 0, range(FIRST_ID + 150, FIRST_ID + 200), 1.0)
    pages = [details_screen(event, FIRST_ID, True, tab, 1, t) for tab in Tab]
    listing = dialogs.list_screen(
        [Listing(1, FIRST_ID, 1, event.name, "koira", True, 0)] * 99,
        {1: [Winner(1, names[0])] * 200},
        0,
        t,
    )
    pings = [call.call_screen(event, group, t) for group in call.due_call(event).groups]
    edited = replace(event, notice=Notice.CHANGED)
    notices = [call.call_screen(edited, each, t, FIRST_ID) for each in call.due_call(edited).groups]
    assert all(len(each.blocks[0]) <= 2000 for each in notices)
    board = event_screen(event, t)
    event.is_open = False
    for screen in (board, *pages, listing, event_screen(event, t)):
        characters, components = sizes(screen)
        assert characters <= 4000 and components <= 40
    assert all(sizes(ping)[0] <= 2000 for ping in pings)
    assert sum(ping.blocks[0].count("<@") for ping in pings) == people
