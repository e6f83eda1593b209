"""Table sizes, and keeping old opponents apart."""

from collections import Counter
from itertools import combinations

import pytest

from bot.features.events.seating import seat, table_sizes
from engine.registry import GAMES


def sizes(game, people):
    return table_sizes(people, GAMES[game].seats, GAMES[game].default_seats)


def test_eleven_become_four_four_and_three(game):
    assert sizes(game, 11) == [4, 4, 3]


def test_cpus_sit_only_where_no_seating_can_do_without(game):
    seats = GAMES[game].seats
    for people in range(2, 201):
        tables = sizes(game, people)
        assert sum(tables) == people and max(tables) - min(tables) <= 1 and max(tables) in range(9)
        assert max(tables) <= seats[-1]
        fits = any(count * seats[0] <= people <= count * seats[-1] for count in range(1, people))
        assert (min(tables) >= seats[0]) == fits


def meetings(people, rounds, seed):
    earlier = []
    for number in range(rounds):
        tables = seat(range(people), sizes("yozure", people), earlier, f"{seed}/{number}")
        assert sorted(person for table in tables for person in table) == list(range(people))
        earlier += tables
    return Counter(pair for table in earlier for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize(("people", "rounds", "seeds"), [(16, 3, 100), (60, 6, 20), (200, 10, 1)])
def test_nobody_meets_anybody_twice(people, rounds, seeds):
    for seed in range(seeds):
        assert max(meetings(people, rounds, seed).values()) == 1


def test_where_repeats_cannot_be_avoided_they_are_fewest():
    # The earlier three move to the two fours, so each table holds one pair who have met.
    assert Counter(meetings(11, 2, 0).values())[2] == 3


@pytest.mark.parametrize("people", [5, 7, 10, 11, 13, 30])
def test_the_small_tables_are_shared_out_evenly(people, monkeypatch):
    monkeypatch.setattr("bot.features.events.seating.EFFORT", 1000)
    earlier, planned = [], sizes("yozure", people)
    for number in range(12):
        earlier += seat(range(people), planned, earlier, str(number))
        small = Counter(person for table in earlier if len(table) < planned[0] for person in table)
        counts = [small[person] for person in range(people)]
        assert max(counts) - min(counts) <= 1 and sum(counts)
