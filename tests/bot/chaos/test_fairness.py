"""A busy bot merges redraws, turns new games away and ignores a flood, and play goes on."""

from random import Random

import pytest

from bot.discord import budget, floods
from bot.discord.budget import Budget
from bot.i18n import translator
from bot.tables import admission
from bot.tables.admission import Admission
from bot.tables.table import Phase
from tests.support.loopback.players import Player, Sighting
from tests.support.loopback.turned import open_venue

EN = translator("en")
THREE = ("Ann", "Bo", "Cy")


@pytest.fixture
async def paced(tmp_path, monkeypatch):
    async with open_venue(tmp_path, monkeypatch, shards=1, cpu_pause=1.2) as venue:
        yield venue


def use_up_budgets(monkeypatch):
    monkeypatch.setattr(Budget, "has_room", False)


async def redrawn_by_a_move(venue, room, within=1.5):
    """Whose messages showed it, and whose turn came. The table's is None."""
    mover = await venue.time.until(lambda: venue.mover(room))
    await venue.move(room)
    since = len(venue.crowd.sightings)
    answered_at = venue.crowd.presses[-1].at
    await venue.wait(within)
    seen = {each.user_id for each in venue.crowd.sightings[since - 5 :] if each.at >= answered_at}
    return seen - {mover.user.id}, venue.mover(room).user.id


async def test_a_quiet_bot_shows_every_move_to_everyone(paced):
    room = await paced.game(names=THREE)
    await paced.wait(2)
    for _ in range(4):
        seen, _ = await redrawn_by_a_move(paced, room)
        assert len(seen) == 3 and None in seen


async def test_a_busy_bot_shows_a_turn_at_once_and_the_rest_once_the_table_is_still(
    paced, monkeypatch
):
    room = await paced.game(names=THREE)
    await paced.wait(2)
    use_up_budgets(monkeypatch)
    seen, next_up = await redrawn_by_a_move(paced, room)
    assert seen == {next_up}
    since = len(paced.crowd.sightings)
    await paced.wait(budget.REDRAWN_WITHIN - 1)
    late = [each.user_id for each in paced.crowd.sightings[since:]]
    assert len(late) == 2 and None in late and next_up not in late


async def test_a_table_that_is_never_still_is_redrawn_all_the_same(paced, monkeypatch):
    room = await paced.game(names=THREE)
    use_up_budgets(monkeypatch)
    await paced.wait(2)
    began = paced.time.monotonic
    for _ in range(4):
        await paced.move(room)
        await paced.wait(2.5)
    redraws = [each.at - began for each in paced.crowd.sightings if each.is_board]
    expected = [budget.TABLE_LAG, 5 + budget.TABLE_LAG]
    assert [at for at in redraws if at > 0] == pytest.approx(expected, abs=0.8)


async def test_a_deleted_table_does_not_wait_for_the_budget(paced, monkeypatch):
    room = await paced.game(names=THREE)
    use_up_budgets(monkeypatch)
    await paced.wait(2)
    await paced.move(room)
    paced.server.delete(room.open_boards()[-1][0])
    await paced.wait(0.5)
    assert room.open_boards()


def test_a_budget_allows_its_rate_and_saves_up_for_one_second_only():
    class Still:
        def now(self):
            return now

    now, allowance = 100, Budget(Still(), rate=8, lag=5)
    for now, allowed in ((100, 8), (100.5, 4), (200, 8)):  # noqa: B007
        for _ in range(allowed):
            assert allowance.has_room
            allowance.spend()
        assert not allowance.has_room
    for _ in range(100):
        allowance.spend()
    now += 1.1
    assert allowance.has_room


async def test_alone_a_move_and_the_cpus_answer_are_one_edit_of_the_table(paced):
    room = await paced.game(names=("Ann",))
    await paced.time.until(lambda: paced.mover(room))
    await paced.wait(2)
    answered = 0
    for _ in range(4):
        since = len(paced.crowd.sightings)
        await paced.move(room)
        answered += not paced.mover(room)
        await paced.wait(budget.REDRAWN_WITHIN + 2)
        assert sum(each.is_board for each in paced.crowd.sightings[since:]) == 1
    assert answered


async def test_a_full_bot_refuses_start_and_new_tables_while_games_go_on(venue, monkeypatch):
    playing, waiting = await venue.game(), venue.room()
    host, newcomer = Player(waiting, "Di", Random(0)), Player(venue.room(), "Ed", Random(0))
    await venue.time.run(host.slash("koira start"))
    with monkeypatch.context() as patch:
        patch.setattr(admission, "ALWAYS_ROOM", 2)
        patch.setattr(admission, "FULL", 0)
        assert (await venue.press(host, "start")).message.text == EN("refused-busy")
        assert venue.table(waiting).phase is Phase.LOBBY
        for line in ("koira start", "koira daily", "koira tutorial"):
            assert (await venue.time.run(newcomer.slash(line))).message.text == EN("refused-busy")
        await venue.move(playing)
        assert venue.table(playing).moves == 1
    await venue.press(host, "start")
    assert venue.table(waiting).phase is Phase.PLAYING
    assert Sighting.of((await venue.time.run(newcomer.slash("koira daily"))).message).buttons


class Machine:
    def __init__(self):
        self.now, self.spent, self.tables = 1000.0, 0.0, admission.ALWAYS_ROOM
        self.admission = Admission(lambda: self.now, lambda: self.tables, lambda: self.spent)

    def has_room_after(self, seconds, busy):
        for _ in range(seconds):
            self.now, self.spent = self.now + 1, self.spent + busy
            has_room = self.admission.has_room()
        return has_room


def test_a_busy_core_is_full_unless_there_are_few_tables():
    machine = Machine()
    assert machine.has_room_after(60, busy=0.6)
    assert not machine.has_room_after(4, busy=0.97)
    machine.tables -= 1
    assert machine.has_room_after(4, busy=1)
    machine.tables += 1
    assert machine.has_room_after(4, busy=0.6)


def test_a_rush_of_starts_is_stopped_before_its_cost_shows():
    machine = Machine()
    assert machine.has_room_after(10, busy=0.751)
    admitted = 0
    while machine.admission.has_room() and admitted < 2000:
        machine.admission.note_start()
        admitted += 1
    assert admitted == 100
    assert machine.has_room_after(admission.SETTLING + 1, busy=0.6)


def test_slow_commits_make_it_full_but_a_single_one_does_not():
    machine = Machine()
    machine.admission.note_move(2)
    assert machine.admission.has_room()
    for _ in range(50):
        machine.admission.note_move(0.3)
    assert not machine.admission.has_room()
    assert machine.has_room_after(admission.WINDOW, busy=0)


async def test_a_flood_is_told_once_and_then_ignored_and_nobody_else_is(venue):
    room = await venue.game()
    flooder = Player(room, "Mallory", Random(0))
    sent = [flooder.slash("hand") for _ in range(300)]
    await venue.move(room)
    await venue.wait(1)
    told = [each.message.text for each in sent if each.answered]
    assert told.count(EN("refused-flooding")) == 1
    answered = sum(EN("refused-no-table") in text for text in told)
    assert floods.BURST <= answered == len(told) - 1 <= floods.BURST + 2
    assert venue.table(room).moves == 1
    assert EN("refused-no-table") in (await venue.time.run(flooder.slash("hand"))).message.text


async def test_play_is_no_flood_however_fast(venue, monkeypatch):
    monkeypatch.setattr(floods, "BURST", 12)
    monkeypatch.setattr(floods, "RATE", 0.01)
    room = await venue.game()
    for _ in range(30):
        await venue.move(room)
    assert sum(len(player.own_moves) for player in venue.table(room).players) == 30
