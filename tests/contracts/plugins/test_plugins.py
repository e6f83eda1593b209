"""Games are found once, as a process starts, so each set of them gets a pytest of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
EXAMPLE = ROOT / "docs" / "examples" / "whist"


def run_with(folder, points, *files):
    """As if a package in this folder had been installed with these entry points."""
    (info := folder / "extra-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: extra\nVersion: 1\n", encoding="utf-8")
    lines = "".join(f"{name} = {name}:PLUGIN\n" for name in points)
    (info / "entry_points.txt").write_text(f"[yozure.games]\n{lines}", encoding="utf-8")
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "--tb=short",
            "-p",
            "no:cacheprovider",
            *files,
        ],
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": str(folder)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr


def copy_whist(folder, name, old="", new=""):
    shutil.copytree(EXAMPLE / "whist", folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (folder / name).rglob("*.*"):
        text = file.read_text(encoding="utf-8").replace(old, new)
        file.write_text(text.replace("whist", name), encoding="utf-8")
    return name


def test_the_example_is_a_game_like_any_other(tmp_path):
    hasty = "imagine, rule_of_thumb, type(SimpleStrategy.effort)(work=1, batch=1, most_samples=2))"
    points = [copy_whist(tmp_path, "whist", "imagine, rule_of_thumb)", hasty)]
    run_with(tmp_path, points, HERE / "with_whist.py")


def test_many_games_and_broken_ones(tmp_path):
    points = [
        copy_whist(tmp_path, "a_wordless", "whist-blurb", "whist-blub"),
        copy_whist(tmp_path, "b_needy", "from pathlib", "from absent_library"),
        copy_whist(tmp_path, "c_twin", 'name="whist"', 'name="koira"'),
        copy_whist(tmp_path, "d_command", 'name="whist"', 'name="help"'),
        copy_whist(tmp_path, "e_unfinished", "    ending=score,\n"),
        copy_whist(tmp_path, "f_rules_only", "GamePlugin(WHIST, RENDERER, ", "(WHIST, "),
        copy_whist(
            tmp_path, "g_no_search", "=SimpleStrategy(imagine, rule_of_thumb)", "=rule_of_thumb"
        ),
        copy_whist(tmp_path, "h_no_copy", "def copy", "def clone"),
        *(copy_whist(tmp_path, f"whist{number}") for number in range(4, 11)),
    ]
    run_with(tmp_path, points, HERE / "with_many.py")
