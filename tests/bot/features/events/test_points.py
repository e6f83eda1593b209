"""That an event's points are fair, and can be checked from what is shown."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random
from unicodedata import numeric

import pytest

from bot.features.events import scoring, steps
from bot.features.events.screens import scores
from bot.features.events.screens.card import event_screen
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables import results
from bot.tables.table import Phase, Player, Setup, Table
from data.event import EventTable, Finisher
from engine.dealer import SeededDealer
from engine.game import rank
from engine.registry import GAMES
from tests.support.made_up_events import FIRST_ID, event_of, played, table_of
from tests.support.wording import says, words

EN = translator("en")


def dog(people):
    """The last is the dog."""
    return played(people, [1] * (len(people) - 1) + [len(people)])


def league(game, seed, **terms):
    """Eleven people over five rounds, some of which each misses."""
    rng, tables = Random(seed), []
    for _ in range(5):
        queue = rng.sample(range(11), 11)
        for size in rng.choice([(4, 4, 3), (5, 3), (4, 3, 3)]):
            people, queue = queue[:size], queue[size:]
            places = sorted(rank([rng.randrange(6) for _ in people]))
            tables.append(dog(people) if game == "koira" else played(people, places))
    return event_of("ABCDEFGHIJK", *tables, game=game, best=rng.choice([None, 2, 3]), **terms)


def test_in_koira_the_same_record_has_the_same_place_whatever_the_tables():
    for seed in range(100):
        event = league("koira", seed)
        games = Counter(number for table in event.tables for number in table.entrants)
        dogs = Counter(table.entrants[-1] for table in event.tables)
        lines = [line for line in scoring.standings(event) if line.place]
        for above, below in combinations(lines, 2):
            one, other = above.entrant.number, below.entrant.number
            if games[one] == games[other]:
                assert dogs[one] <= dogs[other]
                assert (above.place == below.place) == (dogs[one] == dogs[other])


def test_equal_records_share_a_place_whoever_they_met():
    for seed in range(100):
        lines = scoring.standings(league("yozure", seed))
        for above, below in combinations(lines, 2):
            assert above.place == below.place or sorted(above.games) != sorted(below.games)


def test_a_stored_event_keeps_its_points_and_its_winners():
    tables = dog("ABC"), dog("DEFG"), dog("ACB"), dog("DEGF")
    event = event_of("ABCDEFG", *tables, game="koira", best=2, scoring=1)
    assert table_of(event) == "1:A150 2:D133 2:E133 4:B75 4:C75 6:F67 6:G67"
    event.scoring = 2
    assert table_of(event) == "1:A200 1:D200 1:E200 4:B100 4:C100 4:F100 4:G100"


def test_the_standings_show_what_broke_a_tie_among_best_games():
    event = event_of("ABC", dog("ABC"), dog("ACB"), game="koira", best=1)
    assert table_of(event) == "1:A100 2:B100 2:C100"
    shown = "".join(map(str, event_screen(event, EN).blocks)).replace("\u00a0", " ")
    assert says(shown, "event-overall", points="200")
    assert shown.count(words("event-overall", points="")) == 1


def finished(game, seats, seed):
    rng, dealer = Random(seed), SeededDealer(str(seed))
    state = game.start(seats, game.check(seats, {}), dealer)
    while to_act := state.to_act():
        state.apply(to_act[0], game.strategy.beginner(state.view(to_act[0]), rng), dealer)
    return state


def as_stored(game, state, seats, people, quitters):
    players = [Player(FIRST_ID + n, "", n, quit=n in quitters) for n in range(people)]
    table = Table(1, 1, 1, Setup(game, seats, {}, "en"), "s", 0, players, phase=Phase.FINISHED)
    table.state = state
    finishers = [
        Finisher(each.user_id, each.seat, each.is_forfeit, False, each.score)
        for each in results.personal(table)
    ]
    return EventTable(1, 1, False, [], 1, None, results.places(table), finishers)


@pytest.mark.parametrize(("seats", "people"), [(3, 2), (3, 3), (4, 4)])
def test_a_forfeit_changes_nobody_elses_points(game, seats, people):
    event = event_of("", game=game)
    for seed in range(4):
        state = finished(GAMES[game], seats, seed)
        outcome = state.outcome()
        # A forfeited seat is compared by score alone, without the game's own tie-break.
        if outcome.places != rank(outcome.scores):
            continue
        fair = scoring.scores(event, as_stored(game, state, seats, people, ()))
        for count in range(1, people + 1):
            for quitters in combinations(range(people), count):
                scored = scoring.scores(event, as_stored(game, state, seats, people, quitters))
                assert scored == fair | {FIRST_ID + each: 0 for each in quitters}


def test_lots_decide_among_equals_for_the_final_and_never_pass_over_a_better_record():
    seated = Counter()
    for seed in range(200):
        event = event_of("ABCDEFGH", dog("ABCD"), dog("EFGH"), game="koira", seed=str(seed))
        assert steps.finalists(event) == steps.finalists(event)
        seated.update(each.name for each in steps.finalists(event))
    assert sorted(seated) == list("ABCEFG") and min(seated.values()) > 110


def value(figure):
    whole, part = re.fullmatch(r"(\d+)(\D?)", figure).groups()
    return int(whole) + Fraction(numeric(part) if part else 0).limit_denominator(6)


@pytest.mark.parametrize("version", [1, 2])
def test_ones_own_figures_add_up_to_ones_total_exactly(game, version):
    for seed in range(10):
        event = league(game, seed, scoring=version)
        for line in scoring.standings(event):
            shown = re.search(r"games: (.*) = \*\*(.*)\*\*", scores.own_sum(event, line, EN))
            counted = [each for each in shown[1].split(" + ") if "~~" not in each]
            assert sum(map(value, counted)) == value(shown[2]) == pytest.approx(line.points)


def test_the_standings_say_why_only_when_rounded_figures_do_not_add_up():
    def explains(*tables):
        return says(str(event_screen(event_of("ABCD", *tables), EN).blocks), "event-rounded")

    assert explains(played("ABCD"), played("ABCD"))
    assert not explains(played("ABCD"), played("DCBA"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "version", "figures"),
    [
        ("yozure", 2, "3 100 50 0 4 100 67 33 0"),
        ("tokyoline", 2, "2 100 0 3 100 50 0 4 100 67 33 0 5 100 75 50 25 0"),
        ("koira", 1, "3 75 4 67 5 62"),
        ("koira", 2, ""),
    ],
)
def test_the_scoring_page_gives_this_events_own_figures(language, name, version, figures):
    page = scores.explanation(event_of("", game=name, scoring=version), translator(language))
    rows = "".join(line for line in page.splitlines(True) if line.startswith("- "))
    assert re.findall(r"\d+", rows) == figures.split()
    assert says(page, "event-worth-safe", language) == (not figures)
