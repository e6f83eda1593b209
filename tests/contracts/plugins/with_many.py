"""Run by `test_plugins.py`, with more games than fit and several that are broken."""

import subprocess
import sys

from engine.plugins import MOST_GAMES
from engine.registry import GAMES
from tests.support.days import played, skip_to
from tests.support.standings import record

YOZURE = "from bot.cli import main; main()"
LACKS = {
    "a_wordless": "a_wordless-blurb",
    "b_needy": "absent_library",
    "c_twin": "koira",
    "d_command": "'help'",
    "e_unfinished": "'ending'",
    "f_rules_only": "GamePlugin",
    "g_no_search": "play_out",
    "h_no_copy": "copy",
    "whist9": str(MOST_GAMES),
}


def test_each_broken_game_is_named_with_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("YOZURE_DATABASE", str(tmp_path / "new.sqlite3"))
    assert len(GAMES) == MOST_GAMES and GAMES.keys().isdisjoint(LACKS)
    for command in ("doctor", "run"):
        done = subprocess.run([sys.executable, "-c", YOZURE, command], capture_output=True)
        lines = (done.stdout + done.stderr).decode().splitlines()
        for name, lack in LACKS.items():
            [line] = [line for line in lines if f"The game {name} " in line]
            assert lack in line.partition("left out")[2]


async def test_screens_that_list_every_game_fit_in_a_message(club):
    mo = club.guest("Mo", moderator=True)
    others = [club.guest(name * 32) for name in "ABC"]
    await skip_to(club, "2040-03-09 03:00")
    await mo.slash("settings", time_zone="Tokyo", morning_post=club.channel)
    for number, game in enumerate(GAMES, 1):
        played(club, "2040-03-09", *others, mo, game=game)
        record(club, [*others, mo], game=game, start=number)
    await skip_to(club, "2040-03-10 00:00")
    await club.wait(60)
    [morning] = club.public()
    assert len(morning.enabled("dailyplay")) == MOST_GAMES
    assert len((await mo.slash("help")).enabled("rules")) == MOST_GAMES
    await club.wait(60)
    top = await mo.slash("leaderboard")
    assert len(top.enabled("leaders")) == MOST_GAMES
    await mo.press(top, next(b["custom_id"] for b in top.buttons if "posttop" in b["custom_id"]))
    assert len(club.public()[-1].enabled("leaders")) == MOST_GAMES
    for shown in (top, *club.public()):
        assert all(len(part["components"]) <= 5 for part in shown.parts if part["type"] == 1)
