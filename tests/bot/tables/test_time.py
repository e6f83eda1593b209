"""A clock runs only while its players can play, and it is Discord's and not the host's."""

import pytest

from bot.runtime.clock import DAY, HOUR
from bot.tables import schedule
from bot.tables.uptime import LAST_SECONDS, LONGEST_GAP
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import Player

TURN, THOUGHT = 30, 15


async def traffic_held(venue, room):
    with venue.server.traffic_held():
        await venue.wait(40)


async def every_request_refused(venue, room):
    venue.server.faults.during(100, Fault(429, retry_after=1))
    await venue.wait(100)


async def every_request_failing(venue, room):
    venue.server.faults.during(100, Fault(503))
    await venue.wait(100)


async def process_suspended(venue, room):
    venue.time.monotonic += 70


async def machine_asleep(venue, room):
    venue.time.sleep_the_machine(8 * HOUR)


async def server_unavailable(venue, room):
    with venue.server.outage(room.channel.guild):
        await venue.wait(100)


async def restart_in_a_servers_outage(venue, room):
    with venue.server.outage(room.channel.guild):
        await venue.wait(40)
        await venue.stop()
        await venue.start()
        await venue.wait(40)


async def gateway_silent(venue, room):
    with venue.server.gateway.silenced(shard=0):
        await venue.wait(50)


async def gateway_dropped(venue, room):
    venue.server.gateway.drop(shard=0, resumable=False)
    await venue.wait(1)


OF_SOME = [server_unavailable, gateway_silent]
OUTAGES = [
    *(traffic_held, every_request_refused, every_request_failing, process_suspended),
    *(machine_asleep, restart_in_a_servers_outage, gateway_dropped, *OF_SOME),
]


@pytest.mark.parametrize("outage", OUTAGES)
async def test_an_outage_costs_nobody_their_turn_and_the_clock_then_runs_on(venue, outage):
    room = await venue.game(pace="fast")
    await venue.wait(THOUGHT)
    before = venue.table(room)
    await outage(venue, room)
    await venue.wait(TURN - THOUGHT - 3)
    table = venue.table(room)
    assert table.state == before.state
    deadline = schedule.deadline(table)
    assert 0 < deadline - venue.time.now() < 2 * LONGEST_GAP
    assert f"<t:{int(deadline)}:R>" in room.open_boards()[-1][1].text
    await venue.wait(deadline - venue.time.now() + 2)
    assert venue.table(room).moves > before.moves


@pytest.mark.parametrize("outage", OF_SOME)
async def test_one_shards_or_servers_outage_stops_nobody_elses_clocks(venue, outage):
    room = await venue.game(pace="fast")
    other = await venue.game(venue.room(shard=int(outage is gateway_silent)), pace="fast")
    before = venue.table(other)
    await outage(venue, room)
    assert venue.table(other).moves > before.moves
    assert venue.table(room).moves == 0


async def test_with_all_well_a_turn_ends_on_time_and_an_idle_bot_makes_no_requests(venue):
    requests = venue.server.count()
    await venue.wait(60)
    assert venue.server.count() == requests
    room = await venue.game(pace="fast")
    before = venue.table(room)
    await venue.wait(schedule.deadline(before) - venue.time.now() - 0.1)
    assert venue.table(room) == before
    await venue.wait(1.3)
    assert venue.table(room).moves > before.moves


def questions(venue):
    return venue.server.gateway.early_heartbeats, venue.server.count(route="application")


@pytest.mark.parametrize("table", ["lobby", "alone", "slow"])
async def test_discord_is_asked_nothing_while_no_turn_is_running_out(venue, table):
    if table == "lobby":
        await venue.time.run(Player(venue.room(), "Ann", None).slash("koira start"))
    else:
        await (venue.game(pace="slow") if table == "slow" else venue.game(names=["Cy"], cpu="easy"))
    await venue.wait(2)
    before = questions(venue)
    await venue.wait(120)
    assert questions(venue) == before


async def test_only_the_shard_whose_turn_is_running_out_is_asked(venue):
    await venue.game(venue.room(shard=1), pace="slow")
    room = await venue.game(pace="normal")
    await venue.wait(2)
    before = questions(venue)
    await venue.wait(schedule.deadline(venue.table(room)) - venue.time.now() - LAST_SECONDS - 1)
    assert questions(venue) == before
    await venue.wait(LAST_SECONDS)
    assert 3 <= venue.server.gateway.early_heartbeats - before[0] <= 4


async def test_a_silence_that_is_noticed_late_is_given_back_whole(venue):
    room = await venue.game(pace="normal")
    before = schedule.deadline(venue.table(room))
    await venue.wait(35)
    with venue.server.gateway.silenced(shard=0):
        await venue.wait(50)
    await venue.wait(6)
    assert schedule.deadline(venue.table(room)) >= before + 50


async def test_failing_requests_stop_the_clocks_early_in_a_turn(venue):
    room = await venue.game(pace="normal")
    before = schedule.deadline(venue.table(room))
    venue.server.faults.during(40, Fault(503))
    room.players[0].slash("hand")
    await venue.wait(50)
    assert schedule.deadline(venue.table(room)) >= before + 35


async def test_a_proxy_that_does_not_know_our_check_stops_no_clock(venue):
    venue.server.faults.during(HOUR, Fault(404), route="application")
    room = await venue.game(pace="fast")
    await venue.wait(TURN + 2)
    assert venue.table(room).moves > 0


async def test_a_move_that_was_held_up_on_its_way_is_the_one_that_counts(venue):
    room = await venue.game(pace="fast")
    mover = venue.mover(room)
    [(message, hand)] = mover.hands.values()
    while not hand.offers("move"):
        await venue.time.run(mover.press(message, hand.offers("pick")[0]))
        [(message, hand)] = mover.hands.values()
    await venue.wait(TURN - 1)
    with venue.server.traffic_held():
        mover.press(message, hand.offers("move")[0])
        await venue.wait(40)
    await venue.wait(1)
    assert len(venue.table(room).player(mover.user.id).own_moves) == 1


@pytest.mark.parametrize(
    ("error", "restart"), [(-HOUR, False), (-HOUR, True), (4 * DAY, False), (30 * DAY, True)]
)
async def test_the_hosts_date_changes_nothing(venue, error, restart, caplog):
    solo, company = await venue.game(names=["Cy"], cpu="easy"), await venue.game()
    await venue.move(solo)
    await venue.move(company)
    venue.time.host_error = error
    if restart:
        await venue.stop()
        await venue.start()
        assert "from Discord's, so Discord's is used" in caplog.text
    sweeps = venue.sql("SELECT value FROM notes WHERE key LIKE 'last seen%'")
    await venue.wait(65)
    assert venue.sql("SELECT value FROM notes WHERE key LIKE 'last seen%'") != sweeps
    assert venue.table(solo).is_open

    for player in company.players:
        await venue.press(player, "hand")
    shown = company.open_boards()[-1][1].text
    await venue.move(company)
    await venue.wait(1)
    assert company.open_boards()[-1][1].text != shown
    assert venue.table(company).since == pytest.approx(venue.time.now(), abs=5)

    await venue.time.run(Player(solo, "Di", None).slash("yozure daily"))
    [(closes_at,)] = venue.sql("SELECT closes_at FROM daily_deals")
    assert 0 < closes_at - venue.time.now() <= DAY
