"""What players are told that something will cost them is what it then costs them."""

from random import Random

import pytest

from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.tables import schedule, seating
from bot.tables.table import Closure, Phase, Presence
from bot.tables.views.leaving import leave_dialog
from tests.support.room import ANN, BO, CY
from tests.support.wording import says, words

t = translator("en")


async def stir(room, rng):
    """A few moves, with people coming, going and timing out among them."""
    for _ in range(rng.randrange(8)):
        table, person = await room.table(), rng.choice((ANN, BO, CY))
        deeds = [
            room.table_service.join(room.id, person, late=True),
            room.table_service.leave(room.id, person.id, Phase.PLAYING),
            room.wait(4 * MINUTE),
            room.move() if table.awaited else room.settle(),
        ]
        [deed] = rng.choices(deeds, (2, 1, 1, 4))
        for other in deeds:
            if other is not deed:
                other.close()
        try:
            await deed
        except Refusal:
            continue
    return await room.table()


async def counts_as_last(room, player):
    sql = "SELECT is_forfeit AND NOT is_substitute FROM results WHERE game_id = ? AND user_id = ?"
    return any(row[0] for row in await room.database.quick.all(sql, (room.id, player.user_id)))


@pytest.mark.parametrize("game", ["koira", "tokyoline"])
async def test_the_leave_dialog_is_true_wherever_it_is_opened(room, game):
    said = set()
    for seed in range(20):
        rng = Random(seed)
        await room.start(game, *(ANN, BO)[: rng.randint(1, 2)], seed=str(seed))
        table = await stir(room, rng)
        if table.is_open and table.present:
            player = rng.choice(table.present)
            text = " ".join(b for b in leave_dialog(table, player, t) if isinstance(b, str))
            if seed % 2 and t("leave-settled") not in text:
                for voter in table.present:
                    await room.table_service.change(
                        room.id, seating.vote_to_end, voter.user_id, True
                    )
                is_free = says(text, ("leave-end-free", "leave-propose-end-free"))
            else:
                await room.table_service.leave(room.id, player.user_id, Phase.PLAYING)
                left = await room.table()
                assert (says(text, ("leave-pauses", "leave-pauses-open"))) == (
                    left.is_open and schedule.is_paused(left)
                )
                if says(text, ("leave-pauses", "leave-pauses-open")):
                    span = 10 * MINUTE if words("span-minutes", count=10) in text else 3 * DAY
                    assert schedule.closes_at(left) == room.clock.time + span
                while (await room.table()).is_open:
                    await (room.move() if (await room.table()).awaited else room.wait(DAY))
                is_free = not says(text, ("leave-cost", "leave-forfeit", "leave-past-saving"))
            assert await counts_as_last(room, player) != is_free, (seed, text)
            said.add(is_free)
        if (await room.table()).is_open:
            await room.table_service.close(room.id, Closure.MODERATOR)
    assert said == {True, False}


@pytest.mark.parametrize("moves", [0, 1])
async def test_only_a_game_that_would_be_lost_gets_a_reminder(room, game, moves):
    await room.start(game, ANN)
    for _ in range(moves):
        await room.move()
    await room.wait(2 * DAY - 1)
    assert not (await room.table()).reminded
    await room.wait(DAY)
    table = await room.table()
    assert (table.is_open, table.reminded) == (True, bool(moves))
    await room.wait(1)
    assert (await room.table()).closure is Closure.EXPIRED


async def test_a_late_reminder_still_leaves_a_whole_day(room):
    await room.start("koira", ANN)
    await room.move()
    # As saved by a version that gave no reminder, and so woken only as it is about to close.
    await room.manager.change(room.id, lambda table: setattr(table, "since", 1000 - 3 * DAY + 60))
    table = await room.table()
    assert (table.reminded, schedule.closes_at(table)) == (True, room.clock.time + DAY)


async def test_someone_who_is_away_is_reminded_when_the_rest_have_left(room):
    await room.start("yozure", ANN, BO)
    for _ in range(6):
        await room.move()
    while (await room.miss_a_turn(BO)).presence is Presence.HERE:
        pass
    await room.table_service.leave(room.id, ANN.id, Phase.PLAYING)
    await room.wait(2 * DAY + HOUR)
    table = await room.table()
    assert (table.reminded, [p.name for p in schedule.to_remind(table)]) == (True, ["Bo"])
