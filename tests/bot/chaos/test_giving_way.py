"""Under overload, pictures give way first, then public edits, and then new tables."""

import asyncio
import time

from bot.i18n import translator
from bot.runtime.clock import Clock
from bot.runtime.rate_limiter import RateLimiter
from bot.tables.messages import table_messages
from bot.ui import render_queue
from tests.support.loopback.limits import Limits
from tests.support.loopback.players import Crowd
from tests.support.loopback.process import BotProcess
from tests.support.loopback.regulars import parties
from tests.support.loopback.server import Loopback, until


async def test_a_gate_keeps_its_rate_and_its_order_and_forgets_those_who_leave():
    class Instant(Clock):
        async def sleep_until(self, moment):
            await asyncio.sleep(0)
            times.append(moment)

    times, passed = [0.0], []
    limiter = RateLimiter(Instant(lambda: times[-1]), rate=4, burst=0)

    async def enter(number):
        await limiter.enter()
        passed.append((number, times[-1], limiter.delay))

    tasks = [asyncio.create_task(enter(number)) for number in range(5)]
    await asyncio.sleep(0)
    tasks[2].cancel()
    await asyncio.wait(tasks)
    assert passed == [(0, 0, 0), (1, 0.25, 0.25), (3, 0.5, 0.5), (4, 0.75, 0)]


async def test_however_high_its_rate_a_gate_passes_at_most_one_for_each_round_of_the_loop():
    limiter = RateLimiter(Clock(time.time), rate=1e9, burst=1000)
    tasks = [asyncio.create_task(limiter.enter()) for _ in range(100)]
    for _ in range(10):
        await asyncio.sleep(0)
    assert 0 < sum(task.done() for task in tasks) <= 10
    await asyncio.wait(tasks)


async def test_as_edits_queue_the_picture_goes_then_new_tables_are_refused_but_play_goes_on(
    club, monkeypatch
):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    club.services.delivery.render_queue.enabled = True
    await club.start("tokyoline", ann)
    assert club.board().pictures

    monkeypatch.setattr(RateLimiter, "delay", render_queue.LATE + 1)
    assert await ann.move()
    assert club.board().pictures == club.board().message.attachments == []
    assert (await bo.slash("koira start")).text != translator("en")("refused-busy")

    monkeypatch.setattr(RateLimiter, "delay", table_messages.LONGEST_EDIT_QUEUE + 1)
    assert (await bo.slash("koira start")).text == translator("en")("refused-busy")
    assert await ann.move()

    monkeypatch.setattr(RateLimiter, "delay", 0)
    await club.wait(render_queue.TEXT_ONLY_SECONDS)
    assert await ann.move()
    assert any(shown.pictures for shown in club.public())
    assert (await bo.slash("koira start")).text != translator("en")("refused-busy")


async def test_a_stop_in_the_midst_of_presses_is_clean():
    async with Loopback(limits=Limits(rates=False)) as server:
        crowd = Crowd(server)
        async with BotProcess(server, env={"YOZURE_CPU_PAUSE": 0, "YOZURE_PICTURES": 0}) as bot:
            games = [asyncio.create_task(room.play()) for room in parties(crowd, 6, think=0)]
            await until(lambda: len(crowd.presses) > 60, 60)
            assert await bot.terminate() == 0
            for game in games:
                game.cancel()
            assert " ERROR " not in bot.log
