"""A bot in a process of its own, tied to a loopback server."""

import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from tests.support.loopback.server import Loopback, until

YOZURE_RUN = (str(Path(sys.executable).with_name("yozure")), "run")
BARE_BOT = (sys.executable, str(Path(__file__).with_name("bare_bot.py")))
_URLS = {"YOZURE_API_URL", "YOZURE_GATEWAY_URL"}
# Kills a process group when its input closes, which happens even if the tests are killed.
_WATCHDOG = ("sh", "-c", 'read _; kill -s KILL -- "-$0" 2>/dev/null')


class BotProcess:
    """`async with` starts it, and ends it and its children. Database and log outlive restarts."""

    def __init__(self, server, command=YOZURE_RUN, *, env=None):
        if not isinstance(server, Loopback):
            raise TypeError("a bot runs only against a Loopback")
        self._server = server
        self._command = command
        self.env = dict(env or {})
        self._folder = tempfile.TemporaryDirectory(prefix="yozure-")
        self.directory = Path(self._folder.name)
        self.database = Path(self.env.get("YOZURE_DATABASE", self.directory / "yozure.db"))
        self._log = self.directory / "bot.log"
        self._log.touch()
        self._last_log = None
        self.log_start = 0  # where the latest run begins in `log`
        self._process = self._watchdog = None

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *_):
        await self.close()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def log(self):
        if self._last_log is not None:
            return self._last_log
        return self._log.read_text(encoding="utf-8", errors="replace")

    def family(self):
        """The bot and its workers, as psutil processes."""
        with suppress(psutil.NoSuchProcess):
            if self.running:
                bot = psutil.Process(self.pid)
                return [bot, *bot.children(recursive=True)]
        return []

    async def start(self, *, wait=True, seconds=60):
        """Starts the bot, and waits until every shard has read its servers."""
        if self.running:
            raise RuntimeError("the bot is already running")
        gateway = self._server.gateway
        earlier = gateway.identifies
        self._sweep()
        self.log_start = len(self.log)
        self._spawn()
        if wait:
            with suppress(TimeoutError):
                await until(lambda: gateway.is_ready(earlier) or not self.running, seconds)
            if not (self.running and gateway.is_ready(earlier)):
                code = await self.kill()
                raise RuntimeError(f"the bot did not get ready (exit {code}):\n{self.log[-4000:]}")

    async def wait(self, seconds=30):
        """Returns the exit code. A bot that outstays `seconds` is killed, with a TimeoutError."""
        try:
            await until(lambda: not self.running, seconds)
        finally:
            self._sweep()
        return self._process.returncode

    async def terminate(self, seconds=30):
        family = self.family()
        self._process.terminate()
        try:
            return await self.wait(seconds)
        finally:
            _kill(family)

    async def kill(self):
        self._sweep()
        await asyncio.sleep(0)
        return self._process and self._process.returncode

    async def restart(self, *, gently=False):
        await (self.terminate() if gently else self.kill())
        await self.start()

    async def close(self):
        self._sweep()
        self._last_log = self.log
        self._folder.cleanup()

    def _environment(self):
        if _URLS & {name.upper() for name in self.env}:
            raise ValueError("the loopback URLs cannot be replaced")
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("YOZURE_", "DISCORD_"))
            and not name.upper().endswith("_PROXY")
        }
        return {
            **inherited,
            "PYTHONUNBUFFERED": "1",
            "PYTHONIOENCODING": "utf-8",
            "DISCORD_TOKEN": self._server.token,
            "YOZURE_DATABASE": str(self.database),
            **{name: str(value) for name, value in self.env.items()},
            "YOZURE_API_URL": self._server.api_url,
            "YOZURE_GATEWAY_URL": self._server.gateway_url,
        }

    def _spawn(self):
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command,
                cwd=self.directory,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        if os.name == "posix":
            self._watchdog = subprocess.Popen(
                [*_WATCHDOG, str(self.pid)], stdin=subprocess.PIPE, start_new_session=True
            )

    def _sweep(self):
        _kill(self.family())
        if self._watchdog:
            self._watchdog.communicate()
            self._watchdog = None
        if self._process:
            self._process.wait()


def _kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
