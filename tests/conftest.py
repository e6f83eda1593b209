import gc
import logging
import multiprocessing
import os
import time
from contextlib import suppress
from importlib import import_module
from types import SimpleNamespace

import pytest

import tests.support.bytecode  # noqa: F401

# isort: split
from bot.app.logs import is_news
from bot.runtime import workers
from engine.registry import GAMES
from tests.support import postgres
from tests.support.club import open_club
from tests.support.databases import settings_for
from tests.support.loopback.turned import open_venue
from tests.support.room import Room

# The bot obeys these, and nothing that the tests start may leave this machine.
for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
    del os.environ[name]

LONGEST_FILES = ("test_fleet.py", "test_storm.py", "test_demo.py", "test_plugins.py")


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a process or for real time."""
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection(session):
    """In a new checkout every worker would rewrite every file's asserts. Each does a share."""
    config = session.config
    if hasattr(config, "workerinput") and config.args_source is not config.ArgsSource.ARGS:
        own, workers = int(config.workerinput["workerid"][2:]), config.workerinput["workercount"]
        for file in sorted(config.rootpath.glob("tests/**/test_*.py"))[own::workers]:
            with suppress(Exception):  # Collecting it will say what is wrong.
                import_module(".".join(file.relative_to(config.rootpath).with_suffix("").parts))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """xdist deals each worker one slice of the tests. A long file goes to the head of each."""
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    files = [[item for item in items if item.path.name == name] for name in LONGEST_FILES]
    total, head = len(items), 0
    items[:] = [item for item in items if item.path.name not in LONGEST_FILES]
    for worker in range(min(workers, len(files))):
        items[head:head] = [item for file in files[worker::workers] for item in file]
        head += (total - head) // (workers - worker)


def pytest_collection_finish():
    """What is loaded by now lasts, so no garbage collection need go through it again."""
    gc.freeze()
    gc.set_threshold(50_000)


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.messages = []
        self.addFilter(is_news)

    def emit(self, record):
        self.messages.append(self.format(record))

    def take(self):
        """The errors logged so far, which the test thereby says that it provoked."""
        taken, self.messages = self.messages, []
        return taken


@pytest.fixture(autouse=True)
def errors():
    """discord.py only logs many an exception, so any ERROR that a test does not take fails it."""
    handler = Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert handler.messages == []


@pytest.fixture(scope="session", autouse=True)
def forked_workers():
    """A worker that is spawned spends a second on imports. Bots in processes still spawn theirs."""
    with pytest.MonkeyPatch.context() as patch:
        # At their low priority, reviews would starve while other tests fill the cores.
        start = workers._Worker.__init__
        patch.setattr(workers._Worker, "__init__", lambda self, preload, _: start(self, preload, 0))
        if "forkserver" in multiprocessing.get_all_start_methods():
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload(["tests.support.preloaded"])
            forking = {**vars(multiprocessing), "get_context": lambda _: context}
            patch.setattr(workers, "multiprocessing", SimpleNamespace(**forking))
            # simcord stops the clock, and asking whether a fork has ended would then never return.
            patch.setattr("multiprocessing.connection.time", SimpleNamespace(**vars(time)))
        yield


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres.programs():
        pytest.skip(postgres.MISSING)
    with postgres.Postgres() as server:
        yield server


@pytest.fixture
def location(request, tmp_path):
    """Of a new database: SQLite, unless the test is marked `on_both` or `on_postgres`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield tmp_path / "club.sqlite3"
    else:
        server = request.getfixturevalue("postgres_server")
        address = server.new_database()
        yield address
        server.drop(address)


@pytest.fixture
async def club(tmp_path, monkeypatch, location):
    async with open_club(tmp_path, monkeypatch, **settings_for(location)) as club:
        yield club


@pytest.fixture(params=list(GAMES))
def game(request):
    """Each game's name in turn."""
    return request.param


@pytest.fixture
async def venue(tmp_path, monkeypatch):
    async with open_venue(tmp_path, monkeypatch) as venue:
        yield venue


@pytest.fixture
async def room(location):
    room = Room(location)
    await room.open()
    yield room
    await room.close()
