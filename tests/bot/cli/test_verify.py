import hashlib
import hmac
import json
import tracemalloc
from functools import cache

import msgspec
import pytest
from click.testing import CliRunner

from bot.cli import main
from engine import record_file
from engine.cpu.arena import play_game
from engine.cpu.levels import Level
from engine.registry import GAMES


@cache
def encoded(name, number):
    return msgspec.json.encode(play_game(GAMES[name], [Level.RANDOM] * 4, {}, 0, number).record)


def record(name="yozure", number=0, **changes):
    return {**json.loads(encoded(name, number)), **changes}


@pytest.fixture
def verify(tmp_path):
    def run(content):
        content = json.dumps(content) if isinstance(content, dict) else content
        file = tmp_path / "records.jsonl"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        result = CliRunner().invoke(main, ["verify", str(file)], catch_exceptions=False, color=True)
        assert all(line.isprintable() and len(line) < 500 for line in result.output.split("\n"))
        return result

    return run


def fault(result):
    assert result.exit_code == 1
    return result.output


@pytest.mark.parametrize("name", list(GAMES))
def test_a_sound_record_passes_and_its_hash_is_printed(verify, name):
    result = verify(record(name))
    assert result.exit_code == 0
    assert hashlib.sha256(record(name)["seed"].encode()).hexdigest() in result.output


def test_the_documented_recipe_gives_the_deal():
    sound = record()
    deal, key = sound["steps"][0]["deal"], sound["seed"].encode()
    dealt = [card for cards in (*deal["hands"], deal["stock"]) for card in cards]
    keyed = [(hmac.digest(key, b"deal/1/%d" % n, "sha256"), c) for n, c in enumerate(sorted(dealt))]
    assert [card for _, card in sorted(keyed)] == dealt


def test_all_that_the_format_allows_is_accepted(verify):
    free = record(note={"by": "夜連"})
    steps = free["steps"]
    steps[1:5] = reversed(steps[1:5])
    for step in steps:
        step["at"] = 1.5
        if step.get("move", "").startswith(("aside", "exchange")):
            verb, *cards = step["move"].split()
            step["move"] = " ".join([verb, *reversed(cards)])
    steps[0]["deal"]["hands"][0].sort()
    assert verify(free).exit_code == 0
    del free["seed"]
    result = verify(free)
    assert result.exit_code == 0
    assert "unproved" in result.output and free["seed_hash"] not in result.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_way_of_saving_reads_the_same(verify, encoding, newline):
    text = f"\n{json.dumps(record())}\n \n\ufeff{json.dumps(record(number=1), indent=2)}\n\n"
    output = verify(text.replace("\n", newline).encode(encoding)).output.splitlines()
    assert [line[:13] for line in output] == ["line 2: sound", "line 4: sound", "2 of 2 sound"]


def swap_cards(steps):
    hands = steps[0]["deal"]["hands"]
    hands[0], hands[1] = hands[1], hands[0]


@pytest.mark.parametrize(
    ("tamper", "expected"),
    [
        (swap_cards, "step 1: this is not the deal that the seed gives"),
        (lambda s: s[0]["deal"]["stock"].pop(), "step 1: the deal does not hold exactly"),
        (lambda s: s.pop(0), "step 1: the rules call for a deal"),
        (lambda s: s.insert(3, s[0]), "step 4: the rules call for a move"),
        (lambda s: s[5].update(legal=99), "step 6: seat 0 had"),
        (lambda s: s[5].update(seat=-4), "step 6: seat 0 is to move, not seat -4"),
        (lambda s: s[5].update(move="drop"), "step 6: seat 0 cannot make the move 'drop'"),
        (lambda s: s[5].update(move="\x1b[2J\u202e" * 999), r"move '\x1b[2J\u202e"),
        (lambda s: s[5].update(shuffle=[]), "step 6: a step is either"),
        (lambda s: s[5].pop("legal"), "step 6: a step is either"),
        (lambda s: s.pop(), "the record ends before the game does"),
        (lambda s: s.append(s[5]), "the game is already over"),
    ],
)
def test_the_first_wrong_step_is_named(verify, tamper, expected):
    wrong = record()
    tamper(wrong["steps"])
    assert expected in fault(verify(wrong))


def test_a_shuffle_is_checked_against_the_seed(verify):
    records = (record("koira", number) for number in range(500))
    tied = next(each for each in records if any("shuffle" in step for step in each["steps"]))
    assert verify(tied).exit_code == 0
    index = next(n for n, step in enumerate(tied["steps"]) if "shuffle" in step)
    tied["steps"][index]["shuffle"].reverse()
    assert f"step {index + 1}: this is not the shuffle" in fault(verify(tied))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"scores": [0, 0, 0, 999]}, "the moves give the scores"),
        ({"places": [4, 4, 4, 4]}, "the moves give the places"),
        ({"seed": "other"}, "seed_hash is not the hash"),
        ({"seed": "", "seed_hash": None}, "not the deal that the seed gives"),
        ({"seed": "\ud800"}, "not text"),
        ({"game": "chess\x07"}, r"not 'chess\x07'"),
        ({"format": 2, "steps": 5}, "only format 1"),
        ({"format": True}, "$.format"),
        ({"seats": ["human"] * 9}, "players cannot be 9"),
        ({"seats": ["Ann"] * 4}, "not 'Ann'"),
        ({"options": {}}, "lack five_tricks"),
        ({"options": {"five_tricks": 0}}, "five_tricks cannot be 0"),
        ({"options": {"five_tricks": False, "\x9b": 1}}, r"no option '\x9b'"),
        ({"steps": [{"seat": "0"}]}, "$.steps[0].seat"),
    ],
)
def test_a_wrong_field_is_named(verify, changes, expected):
    assert expected in fault(verify(record(**changes)))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\r\n", "empty"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b"[]", "begins with '{'"),
        (b"{}", "missing required field `format`"),
        (b'\n{"format": 1, "game": "yoz', "line 2: the record is cut short"),
        (b'\n{"format": 1,\n game: "yozure"}', "line 3, column 2"),
        (b'{"format": 1, "seed": nul', "cut short"),
        (b'{"format": 1,}\n', "not valid JSON"),
        (b'{"format": 1, "format": 1}', "given twice"),
        (b'{"a":' + b"[" * 100_000, "nested too deeply"),
        (b'{"a":' + b"9" * 100_000, "too long"),
        (b'{"a":"' + b"x" * record_file.LONGEST_RECORD + b'"}', "over 2 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_record_is_explained(verify, content, expected):
    assert expected in fault(verify(content))


def test_one_wrong_record_fails_the_file_and_the_rest_are_still_checked(verify):
    output = fault(verify("\n".join(map(json.dumps, [record(scores=[]), record()]))))
    assert "line 1: WRONG" in output and "line 2: sound" in output and "1 of 2 sound" in output


def test_a_folder_a_missing_file_and_a_huge_one(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(record_file.LARGEST_FILE + 1)
    for name, expected in (("", "folder"), ("nothing", "No such file"), ("huge", "over 128 MiB")):
        result = CliRunner().invoke(main, ["verify", str(tmp_path / name)], catch_exceptions=False)
        assert expected in fault(result)


def test_a_long_file_is_not_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(record_file, "LONGEST_RECORD", 40_000)
    text = json.dumps(record("tokyoline", note="🏮" * 999), ensure_ascii=False) + "\r\n" * 100_000
    file = tmp_path / "long.jsonl"
    file.write_bytes((text * 20).encode("utf-16"))
    tracemalloc.start()
    with file.open("rb") as stream:
        lines = [line for line, _ in record_file.stream_records(stream)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == list(range(1, 2_000_000, 100_000))
    assert peak < file.stat().st_size / 4


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("blanks", [0, 3 * 2**20])
def test_a_bad_byte_is_named_wherever_it_lies(verify, mark, blanks):
    content = mark + encoded("yozure", 0) + b"\n" * blanks
    assert f"byte {len(content) + 1} is not UTF-8" in fault(verify(content + b"\xff\n"))
