"""Two processes and a standby on PostgreSQL, and what befalls them."""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import cycle

import psutil

from tests.support.databases import environment_for
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import until

SHARDS = 2
SECONDS = 120
"""Only a failure waits this long."""
PROVOKED = ("The database refused a press or command", "An erasure was cut short")
_ROLE = re.compile("Serving shard|Standing by|has taken over|Stopped")


def _role(process):
    return ["", *_ROLE.findall(process.log[process.log_start :])][-1] if process.running else ""


class Fleet:
    """It stands in for one `BotProcess`, and each `kill` is the next mishap in turn."""

    def __init__(self, server, command, env, postgres, address, hang):
        self._gateway, self._postgres, self._hang = server.gateway, postgres, hang
        env = {**env, **environment_for(address), "YOZURE_SHARD_COUNT": SHARDS}
        self._first, self._standby, self._second = self._all = [
            BotProcess(server, command, env={**env, "YOZURE_SHARDS": shard}) for shard in (0, 0, 1)
        ]
        self._stack = AsyncExitStack()
        self._mishaps = cycle(
            (
                self._kill_the_owner,
                self._restart_the_database,
                self._freeze_the_owner,
                self._kill_the_other,
                self._hang_the_database,
            )
        )
        self.seconds = defaultdict(list)
        """By mishap: how long it was until every shard was served again."""

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            for process in self._all:
                stack.push_async_callback(process.close)
            await self.start()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    @property
    def running(self):
        return all(process.running for process in self._all)

    @property
    def log(self):
        return "".join(process.log for process in self._all)

    async def start(self, wait=True):
        """Those that are down start together, and settle among themselves who stands by."""
        for process in self._all:
            if not process.running:
                await process.start(wait=False)
        pair = self._all[:2]
        await self._until(lambda: {*map(_role, pair)} == {"Serving shard", "Standing by"})
        await self._until(self._gateway.is_ready)
        self._first, self._standby = sorted(pair, key=_role)

    async def kill(self):
        mishap = next(self._mishaps)
        self.seconds[mishap.__name__.strip("_").replace("_", " ")].append(await mishap())

    async def _until(self, condition):
        """Returns how long it took."""
        began = time.monotonic()
        try:
            await until(condition, SECONDS)
        except TimeoutError:
            logs = "\n".join(f"[{_role(each)}]\n{each.log[-2500:]}" for each in self._all)
            raise RuntimeError(f"the processes did not recover:\n{logs}") from None
        return time.monotonic() - began

    async def _served_anew(self):
        earlier = self._gateway.identifies
        return await self._until(
            lambda: self._gateway.identifies > earlier and self._gateway.is_ready()
        )

    async def _kill_the_owner(self):
        await self._first.kill()
        return await self._served_anew()

    async def _kill_the_other(self):
        await self._second.kill()
        await self._second.start(wait=False)
        return await self._served_anew()

    async def _freeze_the_owner(self):
        owner = psutil.Process(self._first.pid)
        owner.suspend()
        try:
            seconds = await self._until(lambda: _role(self._standby) == "Serving shard")
            seconds += await self._served_anew()
            # Play goes on, so that all it remembers is stale.
            await asyncio.sleep(2)
            return seconds
        finally:
            owner.resume()

    async def _restart_the_database(self):
        back = self._back()
        await asyncio.to_thread(self._postgres.stop)
        await asyncio.sleep(2)
        await asyncio.to_thread(self._postgres.start)
        return await self._until(back)

    async def _hang_the_database(self):
        back = self._back()
        with self._postgres.frozen():
            await asyncio.sleep(self._hang)
        return await self._until(back)

    def _back(self):
        def recoveries():
            return len(re.findall("The database is back|Serving shard", self.log))

        before = recoveries()
        return lambda: recoveries() >= before + SHARDS
