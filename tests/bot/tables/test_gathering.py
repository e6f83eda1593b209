"""A lobby tells its host who has come, waits for tonight, and starts by itself."""

import pytest

from bot.runtime.clock import HOUR, MINUTE
from bot.tables.messages.notices import AFTER_JOIN, BETWEEN_JOINS
from bot.tables.schedule import Task, next_action
from bot.tables.table import Phase
from tests.support.pings import notified, pings
from tests.support.wording import says, words


@pytest.fixture
def guests(club):
    return [club.guest(name) for name in ("Ann", "Bo", "Cy", "Di")]


async def join(club, *guests):
    for guest in guests:
        await guest.press(club.board(), "join")


async def test_the_host_is_told_of_joins_without_being_pestered(club, guests):
    ann, bo, cy, _ = guests
    await ann.slash("koira start")
    await join(club, bo, cy)
    await club.wait(AFTER_JOIN + 1)
    [ping] = pings(club)
    assert says(ping, "ping-joined", taken=3) and notified(club) == [{ann.id}]
    await club.restart()
    for _ in range(3):
        await bo.press(club.board(), "unjoin")
        assert not pings(club)
        await join(club, bo)
        await club.wait(AFTER_JOIN + 1)
    assert len(notified(club)) == 1
    await club.wait(BETWEEN_JOINS)
    [ping] = pings(club)
    assert notified(club) == [{ann.id}] * 2
    await ann.press(await ann.press(ping, "hand"), "start")
    assert club.table().phase is Phase.PLAYING and not pings(club)


async def test_a_host_with_pings_off_is_not_pinged(club, guests):
    ann, bo, *_ = guests
    await ann.slash("preferences", pings=False)
    await ann.slash("koira start")
    await join(club, bo)
    await club.wait(AFTER_JOIN + 1)
    assert not pings(club)


async def test_a_table_starts_when_full_and_tells_those_who_were_waiting(club, guests):
    ann, bo, cy, _ = guests
    await ann.slash("yozure start", players=3)
    await ann.press(ann.hand, "whenfull")
    await join(club, bo)
    assert says(club.board(), "lobby-starts-when-full") and club.table().phase is Phase.LOBBY
    await club.restart()
    await join(club, cy)
    assert club.table().phase is Phase.PLAYING and cy.hand.enabled("leave")
    [ping] = pings(club)
    assert says(ping, "ping-begun") and notified(club) == [{ann.id, bo.id}]
    for guest in (ann, bo):
        await guest.press(ping, "hand")
    await club.play(ann, bo, cy, moves=6)
    assert not pings(club)


async def test_a_busy_bot_leaves_a_full_table_to_its_host(club, guests, monkeypatch):
    ann, bo, *_ = guests
    await ann.slash("tokyoline start", players=2)
    await ann.press(ann.hand, "whenfull")
    monkeypatch.setattr(club.services.table_service, "_is_overloaded", lambda: True)
    await join(club, bo)
    assert len(club.table().players) == 2 and says(club.board(), "lobby-host-starts")


async def test_anyone_tonight_waits_for_hours_and_pings_all_when_enough_have_come(club, guests):
    ann, bo, cy, di = guests
    await ann.slash("koira start")
    await ann.press(ann.hand, "whenfull")
    await ann.press(ann.hand, "tonight")
    await ann.choose(ann.hand, words("lobby-wait-for", count=3))
    await join(club, bo)
    table = club.table()
    assert next_action(table, 0) == (Task.EXPIRE, table.since + 6 * HOUR)
    await club.wait(AFTER_JOIN + 1)
    assert says(club.board(), "lobby-tonight", count=3)
    await join(club, cy)
    await club.wait(BETWEEN_JOINS)
    [ping] = pings(club)
    assert says(ping, "ping-enough") and notified(club) == [{ann.id}, {ann.id, bo.id}]
    await join(club, di)
    await club.wait(2 * MINUTE)
    assert notified(club)[2:] == [{ann.id}] and club.table().phase is Phase.LOBBY
    await ann.press(club.board(), "start")
    assert notified(club)[3:] == [{bo.id, cy.id, di.id}]
