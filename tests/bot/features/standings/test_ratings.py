from random import Random
from statistics import fmean

import pytest

from bot.features.standings.cpu_ratings import cpu_rating, cpu_ratings
from bot.features.standings.ratings import NEWCOMER, NORMAL, rate
from bot.features.standings.tally import tally
from engine.cpu.levels import EDITION
from engine.game import rank
from engine.registry import GAMES
from tests.bench.cpu_ratings import FEWEST_GAMES, SETTLED_SIGMA, Meeting, fit
from tests.support.results import CPU, past


def finish(seats, places=None, **terms):
    return past(1, seats, places, **terms)


def gains(seats, places=None, mu=(), **terms):
    before = {user: NEWCOMER._replace(mu=dict(mu).get(user, NEWCOMER.mu)) for user in range(10)}
    after = rate(finish(seats, places, **terms), before)
    return {user: new.mu - before[user].mu for user, new in after.items()}


def test_a_better_place_gains_more():
    gain = gains([1, 2, 3, 4])
    assert gain[1] > gain[2] > 0 > gain[3] > gain[4]
    assert sum(gain.values()) == pytest.approx(0, abs=0.01)


def test_joint_winners_gain_alike_and_more_than_third():
    gain = gains([1, 2, 3, 4], [1, 1, 3, 4])
    assert gain[1] == gain[2] > 0 > gain[3]


@pytest.mark.parametrize("seats", GAMES["koira"].seats)
def test_all_but_the_dog_gain_alike_wherever_they_sit(seats):
    *safe, dog = gains(list(range(seats)), [1] * (seats - 1) + [seats], game="koira").values()
    assert len(set(safe)) == 1
    assert dog == pytest.approx(-sum(safe), abs=0.01)
    assert dog < 0


def test_beating_a_stronger_cpu_gains_more():
    easy, normal = (gains([1, CPU, CPU, CPU], level=x, mu={1: 1200}) for x in ("easy", "normal"))
    assert 0 < easy[1] < normal[1]


def test_hinted_tables_are_unrated():
    assert gains([1, 2, 3, 4], is_hinted=True) == {}


def test_options_without_an_cpu_rating_are_rated_only_among_people():
    terms = {"game": "koira", "options": {"min_run": 3, "take_one": True, "split_ties": True}}
    assert gains([1, 2, CPU], [1, 1, 3], **terms) == {}
    assert len(gains([1, 2, 3], [1, 1, 3], **terms)) == 3


def test_always_beating_easy_cpus_stops_at_the_normal_rating():
    rating, win = NEWCOMER, finish([1, CPU, CPU, CPU], level="easy")
    for _ in range(200):
        rating = rate(win, {1: rating})[1]
    assert rating.points == NORMAL
    assert gains([1, CPU, CPU, CPU], level="easy", mu={1: 1700}) == {1: 0}
    assert gains([CPU, CPU, CPU, 1], level="easy", mu={1: 1700})[1] < 0
    assert gains([1, 2, 3, CPU], level="easy", mu={1: 1700})[1] > 0


def test_abandoning_a_game_costs_as_much_as_coming_last():
    left = gains([1, CPU, CPU, CPU], [4, 1, 1, 1], forfeits=[1], is_complete=False)
    assert left == gains([CPU, CPU, CPU, 1])
    assert left[1] < 0


def test_quitting_an_abandoned_game_of_people_costs_only_the_quitter():
    gain = gains([1, 2, 3], [3, 1, 1], forfeits=[1], is_complete=False)
    assert list(gain) == [1]
    assert gain[1] < 0


def test_a_forfeit_never_gains_by_tying_with_stronger_quitters():
    gain = gains([1, 2, 3], [3, 3, 3], forfeits=[1, 2, 3], is_complete=False, mu={1: 1000})
    assert gain[1] == 0 > gain[2]


def test_friends_who_take_the_cpus_seats_and_lose_give_nothing():
    assert gains([1, CPU, CPU, CPU], substitutes={2: 1, 3: 2, 4: 3}) == {1: 0}
    assert gains([CPU, CPU, 1, CPU], substitutes={2: 3}) == pytest.approx(gains([CPU, CPU, CPU, 1]))


def test_a_substitute_does_not_annul_a_loss():
    assert gains([CPU, CPU, CPU, 1], substitutes={2: 0, 3: 1, 4: 2}) == gains([CPU, CPU, CPU, 1])


def test_a_quitter_stays_last_when_someone_takes_their_seat():
    assert gains([1, 2, 3], forfeits=[3], substitutes={4: 2}) == gains([1, 2, 3])


def test_a_player_settles_at_the_cpu_rating_that_their_results_would_be_given():
    rng = Random(1)
    games = [rank([rng.gauss(-0.8, 1)] + [rng.gauss(0, 1) for _ in range(3)]) for _ in range(2000)]
    seats, options = ["easy", "normal", "normal", "normal"], GAMES["yozure"].check(4, {})
    meetings = [Meeting("yozure", seats, options, places) for places in games]
    [cpu] = [each for each in fit(meetings).values() if each.level == "easy"]
    rating, history = NEWCOMER, []
    for places in games:
        rating = rate(finish([1, CPU, CPU, CPU], places), {1: rating})[1]
        history.append(rating.mu)
    assert cpu.rating < NORMAL - 100
    assert fmean(history[100:]) == pytest.approx(cpu.rating, abs=8)
    assert rating.sigma == pytest.approx(SETTLED_SIGMA, abs=3)
    assert fit(meetings[: FEWEST_GAMES - 1]) == {}


def test_cpu_ratings_name_real_tables_and_cover_the_default_ones():
    for cpu in cpu_ratings().values():
        assert GAMES[cpu.game].check(cpu.seats, cpu.options) == cpu.options
    for game in GAMES.values():
        for seats in game.seats:
            terms = game.name, seats, game.check(seats, {})
            assert (
                cpu_rating(*terms, "easy", EDITION)
                < cpu_rating(*terms, "normal", EDITION)
                == NORMAL
            )


def test_the_tally_counts_wins_or_else_losses():
    left = {"places": [3, 1, 1], "forfeits": [1], "is_complete": False}
    games = [finish([1, 2, CPU], [1, 1, 3]), finish([CPU, 1, 2]), finish([1, 2, CPU], **left)]
    assert tally(games) == (3, {1: 1, 2: 1}, 1)
    dogs = ([1, 3, 1], [1, 1, 3], [1, 3, 1])
    games = [finish([1, 2, CPU], places, game="koira") for places in dogs]
    assert tally([*games, finish([1, 2, CPU], game="koira", **left)]) == (4, {1: 1, 2: 2}, 1)
