"""How long someone can be away."""

from random import Random

import pytest

from bot.features.slow import away
from bot.runtime.clock import DAY, HOUR
from data.preferences import Preferences

NOW = 1_800_000_000.0


@pytest.mark.parametrize(("after", "left"), [(0, 6), (DAY - 1, 6), (DAY, 5), (5 * DAY, 2)])
def test_days_that_have_not_begun_are_kept(after, left):
    back = away.come_back(away.begin(Preferences(), 5, NOW), NOW + after)
    assert (away.days_left(back, NOW + after), away.until(back, NOW + after)) == (left, None)


def test_a_second_press_spends_nothing_and_days_come_back_one_by_one():
    spent = away.begin(Preferences(), 7, NOW)
    assert away.begin(spent, 3, NOW + 1) == spent
    first = away.next_day_at(spent)
    assert first == NOW + 14 * DAY
    assert [away.days_left(spent, at) for at in (first - 1, first, NOW + 999 * DAY)] == [0, 1, 7]


def test_nobody_can_hold_one_turn_for_over_fifteen_days():
    """Each return gives a whole turn, so the worst is to go again at its last moment."""
    held = []
    for seed in range(200):
        rng, chosen, deadline = Random(seed), Preferences(), NOW + DAY
        while left := away.days_left(chosen, now := deadline - 1):
            days = rng.choice([1, 1, 1, rng.randint(1, left)])
            back = now + rng.choice([days * DAY] * 4 + [rng.uniform(0, days * DAY), HOUR])
            chosen, deadline = away.come_back(away.begin(chosen, days, now), back), back + DAY
        held.append(deadline - NOW)
    assert 14 * DAY < max(held) <= 15 * DAY
