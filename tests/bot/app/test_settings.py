import re
from pathlib import Path

import pytest

from bot.app.settings import VARIABLES, BadSettings, Settings, load

ROOT = Path(__file__).parents[3]
TOKEN = "not.a-real_token"
PLAIN = f"DISCORD_TOKEN={TOKEN}\nYOZURE_CPU_PAUSE=2\n"
EXAMPLE = (ROOT / ".env.example").read_text(encoding="utf-8")

SAVED = {
    "plain": PLAIN.encode(),
    "bom": PLAIN.encode("utf-8-sig"),
    "crlf": PLAIN.replace("\n", "\r\n").encode(),
    "cr": PLAIN.replace("\n", "\r").encode(),
    "no last newline": PLAIN.strip().encode(),
    "powershell": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": f"\ufeff{PLAIN}".encode("utf-16-be"),
    "utf-16 without bom": PLAIN.encode("utf-16-le"),
    "comment in shift-jis": f"# 夜連の設定\n{PLAIN}".encode("cp932"),
    "quotes": f"DISCORD_TOKEN=\"{TOKEN}\"\nYOZURE_CPU_PAUSE='2'".encode(),
    "curly quotes": f"DISCORD_TOKEN=“{TOKEN}”\nYOZURE_CPU_PAUSE=2".encode(),
    "spaces": f"  DISCORD_TOKEN = {TOKEN}\u3000\n\n\tYOZURE_CPU_PAUSE= 2 # slow".encode(),
    "export": f"export DISCORD_TOKEN={TOKEN}\nexport YOZURE_CPU_PAUSE=2".encode(),
    "scheme": PLAIN.replace("=not", "=Bot not").encode(),
    "lower case": PLAIN.lower().encode(),
    "empty values": f"{PLAIN}DISCORD_TOKEN=\nYOZURE_API_URL=''\nYOZURE_PICTURES=".encode(),
    "empty values, in other ways": f"{PLAIN}export DISCORD_TOKEN=\nDISCORD_TOKEN= # old".encode(),
    "shared with others": f"{PLAIN}GITHUB_TOKEN=x\nPOSTGRES_DATABASE=y".encode(),
    "another's lines": f'KEY="-- BEGIN --\nYOZURE_PICTURES=no\nab==\n"\n{PLAIN}'.encode(),
    "another's lines, single quotes": f"KEY='one\r\ntwo'\r\n{PLAIN}".encode("utf-16"),
    "another's escaped quotes": f'A="say \\"hi\\""\nB=\'it\\\'s\'\n{PLAIN}'.encode(),
    "another's json": f'J="{{\n \\"a\\": \\"b\\"\n}}"\n{PLAIN}'.encode(),
    "another's folder": f'A="C:\\dir\\" # here\n{PLAIN}B="C:\\"'.encode(),
    "another's shift-jis": f"TITLE=夜連\n{PLAIN}".encode("cp932"),
    "another's bare name": f"DEBUG\n{PLAIN}".encode(),
}


def save(text):
    Path(".env").write_bytes(text if isinstance(text, bytes) else text.encode())


def loaded():
    settings, warnings = load()
    return dict(settings), warnings


def refusal():
    with pytest.raises(BadSettings) as caught:
        load()[0].required_token()
    assert TOKEN not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("way", SAVED)
def test_env_file_as_people_save_it(way):
    save(SAVED[way])
    assert loaded() == (dict(Settings(token=TOKEN, cpu_pause=2)), [])


@pytest.mark.parametrize(("first", "added"), [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
@pytest.mark.parametrize("start", ["# mine\n", "# mine", "YOZURE_DATABASE=cards.db"])
def test_mixed_encodings_are_refused(start, first, added):
    save(start.encode(first) + PLAIN.encode(added))
    assert re.search("another encoding|mixes UTF-8 and UTF-16", refusal())


def test_notepads_file_is_read_and_a_virtualenv_named_env_is_not(home):
    (home / ".env").mkdir()
    (home / ".env.txt").write_bytes(PLAIN.encode())
    assert load()[0].required_token() == TOKEN


@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("path", [r"C:\new\table games\夜連.db", r"\\nas\a\${b}.db"])
def test_backslashes_stay(path, quote):
    save(f"YOZURE_DATABASE={quote}{path}{quote}\r\n".encode("utf-16"))
    assert load()[0].database == Path(path)


def test_tilde_is_the_home_folder(home):
    save("YOZURE_DATABASE=~/cards/y.db")
    assert load()[0].database == home / "cards" / "y.db"


@pytest.mark.parametrize("empty", ["", " "])
def test_the_environment_wins_and_says_so(monkeypatch, empty):
    save(PLAIN)
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot another"')
    monkeypatch.setenv("YOZURE_CPU_PAUSE", empty)
    settings, (warning,) = load()
    assert (settings.required_token(), settings.cpu_pause) == ("another", 2)
    assert warning.startswith("DISCORD_TOKEN in the environment overrides")


def test_settings_made_in_code_read_nothing_and_hide_the_token(monkeypatch):
    save(PLAIN)
    monkeypatch.setenv("YOZURE_PICTURES", "false")
    assert (Settings().cpu_pause, Settings().pictures) == (1.2, True)
    assert TOKEN not in repr(load())


@pytest.mark.parametrize(
    "line",
    [
        *(f"YOZURE_CPU_PAUSE={value}" for value in ("-1", "11", "nan", "1,5", TOKEN)),
        f"YOZURE_PICTURES={TOKEN}",
        "YOZURE_DATABASE=cards/",
        *(f"YOZURE_BACKUP_FOLDER={value}" for value in ("true", "7")),
        *(f"YOZURE_METRICS={value}" for value in ("true", "0", "70000", ":9464", "0.0.0.0")),
        "YOZURE_API_URL=proxy.invalid/api/v10",
        "YOZURE_API_URL=http://proxy.invalid/api",
        "YOZURE_API_URL=http://proxy.invalid:port/api/v10",
        "YOZURE_API_URL=http://proxy..invalid/api/v10",
        "YOZURE_API_URL=http://proxy.invalid/?to=/api/v10",
        f"YOZURE_API_URL=http://me:{TOKEN}@proxy.invalid/api/v10",
        "YOZURE_GATEWAY_URL=https://proxy.invalid",
        "YOZURE_GATEWAY_URL=ws://",
        f"DISCORD_TOKEN={TOKEN} {TOKEN}",
        f"DISCORD_TOKEN={TOKEN}…",
        "DISCORD_TOKEN=",
    ],
)
def test_a_bad_value_is_named_and_not_quoted(line):
    save(line)
    assert refusal().startswith(line.partition("=")[0])


def test_every_fault_is_told_at_once_with_its_place(home, monkeypatch):
    save("YOZURE_CPU_PAUSE=slow")
    monkeypatch.setenv("YOZURE_PICTURES", "some")
    first, second = refusal().splitlines()
    assert first.startswith(f"YOZURE_CPU_PAUSE in {home / '.env'} must be a number of seconds")
    assert second == "YOZURE_PICTURES in the environment must be true or false."


@pytest.mark.parametrize(
    "line",
    [
        f"DISCORD_TOKEN: {TOKEN}",
        f'DISCORD_TOKEN="{TOKEN}',
        f"set DISCORD_TOKEN={TOKEN}",
        "YOZURE_DATABASE cards.db",
        "YOZURE_DATABASE=夜.db",
        "https_proxy: proxy.invalid",
        "YOZURE_DATABASE",
        "another program's line",
    ],
)
def test_an_unreadable_line_is_named_by_number(line):
    save(f"# mine\n\n{line}\nYOZURE_PICTURES=no".encode("cp932"))
    assert refusal().startswith("Line 3 of ")


@pytest.mark.parametrize(
    "line",
    [
        'YOZURE_DATABASE="new.db',
        'YOZURE_DATABASE="new.db\nYOZURE_PICTURES=no"',
        "YOZURE_DATABASE: new.db",
        "- YOZURE_DATABASE=new.db",
        '$env:YOZURE_DATABASE="new.db"',
    ],
)
def test_an_earlier_value_does_not_hide_an_unreadable_line(line):
    save(f"YOZURE_DATABASE=old.db\n{line}\n{PLAIN}")
    assert refusal().startswith("Line 2 of ")


@pytest.mark.parametrize("value", [f"postgres://me:{TOKEN}@db/y?sslmode=require", r"C:\cards.db"])
def test_a_database_on_the_line_below_its_name_is_not_passed_over(value):
    save(f"YOZURE_DATABASE_URL=\n{value}\n{PLAIN}")
    assert refusal().startswith("Line 2 of ")


def test_a_token_without_its_name_is_not_repeated():
    save(f"DISCORD_TOKEN=\n{TOKEN}")
    assert refusal().startswith("DISCORD_TOKEN is not set")


def test_a_setting_is_not_lost_to_a_byte_order_mark_or_to_anothers_open_quote():
    for before, line in (("A=1\n\ufeff", 2), ('A="one\n', 1)):
        save(f'{before}YOZURE_DATABASE=cards.db\nB="two"')
        assert refusal().startswith(f"Line {line} of ")


def test_lines_are_counted_through_a_value_of_several():
    save(f'KEY="one\r\ntwo"\r\n\r\nDISCORD_TOKEN="{TOKEN}\r\nOTHER="x"')
    assert refusal().startswith("Line 4 of ")


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("YOZURE_DATABSE", "YOZURE_DATABASE"),
        ("YOZURE_DATABASE_PATH", "YOZURE_DATABASE"),
        ("YOZRUE_DATABASE", "YOZURE_DATABASE"),
        ("YOZURE_APIURL", "YOZURE_API_URL"),
        ("YOZURE_TOKEN", "DISCORD_TOKEN"),
        ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
    ],
)
def test_a_misspelt_name_is_refused(name, meant):
    save(f"{name}={TOKEN}")
    assert re.fullmatch(f"{name} in .* Did you mean {meant}\\?", refusal())


def test_an_unknown_name_is_only_pointed_out(monkeypatch):
    monkeypatch.setenv("YOZURE_SERVICE_PORT", "80")
    assert load()[1] == ["YOZURE_SERVICE_PORT in the environment is not a setting, and is ignored."]


def test_what_kubernetes_injects_for_a_service_does_not_stop_the_start(monkeypatch):
    for service in ("YOZURE", "YOZURE_DATABASE", "YOZURE_METRICS"):
        for ending in ("PORT", "PORT_5432_TCP", "SERVICE_HOST", "SERVICE_PORT"):
            monkeypatch.setenv(f"{service}_{ending}", "tcp://127.0.0.1:5432")
    settings, warnings = load()
    assert dict(settings) == dict(Settings())
    assert not any("Did you mean" in each for each in warnings)
    save("YOZURE_DATABASE_PORT=5432")
    assert refusal().startswith("YOZURE_DATABASE_PORT in ")


def test_a_misspelling_in_the_environment_is_pointed_out_with_what_was_meant(monkeypatch):
    monkeypatch.setenv("YOZURE_DATABSE", "cards.db")
    assert load()[1][0].endswith("Did you mean YOZURE_DATABASE?")


def test_the_example_lists_every_setting_and_works_uncommented():
    save(EXAMPLE)
    assert loaded() == (dict(Settings()), [])
    assert set(re.findall(r"^(?:# )?([A-Z_]+)=", EXAMPLE, re.M)) == set(VARIABLES.values())
    save(EXAMPLE.replace("# YOZURE_", "YOZURE_"))
    settings, usual = load()[0], Settings()
    assert (settings.cpu_pause, settings.pictures) == (usual.cpu_pause, usual.pictures)


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", manual, re.M)) == set(VARIABLES.values())
