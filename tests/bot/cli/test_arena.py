import json
import time
from multiprocessing import active_children
from pathlib import Path
from threading import Thread

import pytest
from click.testing import CliRunner

from bot.cli import main


def yozure(arguments, *more):
    return CliRunner().invoke(main, [*arguments.split(), *map(str, more)], catch_exceptions=False)


def test_records_follow_the_format_rotate_and_repeat(tmp_path):
    run = "arena yozure --seats normal,easy,random --option five_tricks=true --records"
    for name, games, seed in (("first", 3, 7), ("again", 1, 7), ("other", 1, 8)):
        result = yozure(run, tmp_path / name, "--games", games, "--seed", seed)
        assert result.exit_code == 0 and "95%" in result.output
    first, again, other = (
        (tmp_path / name).read_bytes().splitlines() for name in ("first", "again", "other")
    )
    assert first[:1] == again != other
    records = [json.loads(line) for line in first]
    assert [record["seats"] for record in records] == [
        ["normal", "easy", "random"],
        ["random", "normal", "easy"],
        ["easy", "random", "normal"],
    ]
    assert len({record["seed"] for record in records}) == 3
    for record in records:
        assert (record["format"], record["game"]) == (1, "yozure")
        assert record["options"] == {"five_tricks": True, "rounds": 6}
        assert record["steps"][0]["deal"].keys() == {"hands", "stock"}
        shapes = {tuple(step) for step in record["steps"]}
        assert shapes == {("deal",), ("seat", "move", "legal")}
    assert "3 of 3 sound" in yozure("verify", tmp_path / "first").output


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("chess --seats easy,easy", "'chess'"),
        ("koira --seats easy,easy,genius", "'genius' is not a level"),
        ("koira --seats easy,easy", "players cannot be 2"),
        ("koira --seats easy,easy,easy --games 0", "--games"),
        ("koira --seats easy,easy,easy --option min_run", "NAME=VALUE"),
        ("koira --seats easy,easy,easy --option min_run=9", "min_run cannot be '9'"),
        ("koira --seats easy,easy,easy --option jokers=true", "no option 'jokers'"),
    ],
)
def test_a_bad_argument_is_named_and_old_records_are_kept(tmp_path, arguments, named):
    file = tmp_path / "records.jsonl"
    file.write_bytes(b"precious")
    result = yozure(f"arena {arguments} --records", file)
    assert result.exit_code == 2 and named in result.output
    assert file.read_bytes() == b"precious"


def test_a_records_file_that_cannot_be_written_is_named(tmp_path):
    result = yozure("arena koira --seats easy,easy,easy --records", tmp_path / "no" / "file")
    assert result.exit_code == 1 and "Could not open file" in result.output


def test_a_full_disk_is_one_line():
    if not Path("/dev/full").exists():
        pytest.skip("needs a device that is always full")
    result = yozure("arena koira --seats easy,easy,easy --games 100000 --records /dev/full")
    assert result.exit_code == 1 and "Could not write to /dev/full: No space" in result.output


def test_a_killed_worker_ends_the_run_and_leaves_whole_games(tmp_path):
    file, others = tmp_path / "records.jsonl", set(active_children())

    def kill_one():
        while not (file.exists() and file.stat().st_size):
            time.sleep(0.01)
        (set(active_children()) - others).pop().kill()

    Thread(target=kill_one, daemon=True).start()
    result = yozure("arena yozure --seats easy,easy,easy --games 1000000000 --records", file)
    assert result.exit_code == 1 and "A worker process was killed" in result.output
    assert set(active_children()) == others
    assert yozure("verify", file).exit_code == 0
