"""Workers go to whoever is due soonest, and no cancellation loses one."""

import asyncio

import pytest

from bot.runtime.due_queue import DueQueue


class Line:
    def __init__(self, places):
        self.queue, self.served, self.done = DueQueue(places), [], asyncio.Event()

    async def join(self, name, due):
        async def wait():
            async with self.queue.place(due):
                self.served.append(name)
                await self.done.wait()

        task = asyncio.create_task(wait())
        await asyncio.sleep(0)
        return task


async def test_the_soonest_goes_first_and_ties_go_in_order():
    line = Line(2)
    tasks = [await line.join(*each) for each in zip("abcdef", (9, 8, 7, 3, 3, 1), strict=True)]
    assert line.served == ["a", "b"]
    line.done.set()
    await asyncio.gather(*tasks)
    assert line.served == list("abfdec")


@pytest.mark.parametrize("turns_of_the_loop", range(4))
async def test_a_cancellation_at_any_moment_neither_loses_a_place_nor_makes_one(turns_of_the_loop):
    line = Line(1)
    first, second, third, fourth = [await line.join(name, 0) for name in "abcd"]
    first.cancel()
    for _ in range(turns_of_the_loop):
        await asyncio.sleep(0)
    second.cancel()
    for _ in range(5):
        await asyncio.sleep(0)
    assert line.served[-1] == "c"
    line.done.set()
    await asyncio.gather(third, fourth)
