import json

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
        assert record["options"] == {"five_tricks": True}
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
