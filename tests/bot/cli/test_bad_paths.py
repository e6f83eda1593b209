"""Wherever a path belongs, anything else is refused in a few words, and is not repeated."""

import pytest

from bot.app.serving import NEEDS_FIXING, serve
from tests.support.host import yozure

SECRET = "hunter2"
NO_PATHS = {
    "url": f"postgresql://yozure:{SECRET}@127.0.0.1/yozure",
    "url with a query": f"postgres://127.0.0.1/yozure?password={SECRET}",
    "a slash short": f"postgresql:/yozure:{SECRET}@127.0.0.1/yozure",
    "pasted with its command": f"psql 'postgresql://yozure:{SECRET}@127.0.0.1/yozure'",
    "no scheme": f"yozure:{SECRET}@127.0.0.1:5432/yozure",
    "keywords": f"host=127.0.0.1 password={SECRET}",
    "long name": "x" * 300,
    "long folder": "x" * 300 + "/file",
    "long path": "folder/" * 700 + "file",
    "nobody's home": "~nobody-of-this-name/file",
}


def assert_refused(result, home):
    assert result.exit_code and "must be a" in result.output
    assert SECRET not in result.output and len(result.output) < 400
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("typed", NO_PATHS)
@pytest.mark.parametrize("setting", ["YOZURE_DATABASE", "YOZURE_BACKUP_FOLDER"])
async def test_in_a_setting(setting, typed, home, monkeypatch):
    monkeypatch.setenv(setting, NO_PATHS[typed])
    for command in ("doctor", "health"):
        result = await yozure(command)
        assert_refused(result, home)
        assert setting in result.output


@pytest.mark.parametrize("typed", NO_PATHS)
@pytest.mark.parametrize(
    "line",
    [
        "verify {}",
        "backup {}",
        "restore {}",
        "transfer {} postgresql://127.0.0.1/yozure",
        "arena koira --seats easy,easy,easy --games 1 --records {}",
    ],
)
async def test_in_an_argument(line, typed, home):
    assert_refused(await yozure(*(word.format(NO_PATHS[typed]) for word in line.split())), home)


async def test_a_loop_of_links_is_no_traceback(home, monkeypatch):
    (home / "loop").symlink_to("loop")
    monkeypatch.setenv("YOZURE_DATABASE", "loop/file")
    for line in ("doctor", "health", "verify loop"):
        assert (await yozure(*line.split())).exit_code


@pytest.mark.parametrize("place", ["127.0.0.1:99999/y", "127.0.0.1:-1/y", "127.0.0.1/y?port=99999"])
async def test_an_impossible_port_is_refused_by_every_command(place, home, monkeypatch, errors):
    url = f"postgresql://yozure:{SECRET}@{place}"
    monkeypatch.setenv("YOZURE_DATABASE_URL", url)
    for line in ("doctor", "health", "adopt", "backup x", "restore x", f"transfer x {url}"):
        assert_refused(await yozure(*line.split()), home)
    assert await serve(lambda: False) == NEEDS_FIXING
    assert "from 1 to 65535" in errors.take()[0]


async def test_the_databases_name_leaves_room_for_those_of_its_side_files(home, monkeypatch):
    monkeypatch.setenv("YOZURE_DATABASE", "x" * 253)
    assert_refused(await yozure("health"), home)


@pytest.mark.parametrize("typed", ["C://cards/me@home.db", "me@home/10:30.db", "a=b/host.db"])
async def test_an_odd_path_is_still_a_path(typed, monkeypatch):
    monkeypatch.setenv("YOZURE_DATABASE", typed)
    assert "not running" in (await yozure("health")).output
