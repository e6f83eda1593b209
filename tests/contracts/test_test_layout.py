"""Tests share code only through tests/support, and lie in the folder of what they test."""

import ast
from pathlib import Path

TESTS = Path(__file__).parents[1]
WITHOUT_A_SOURCE_FOLDER = ("bench", "chaos", "contracts")
PROGRAMS_UNDER_TEST = ("tests.bench.train.", "tests.bench.cpu_ratings.")


def imported(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = "tests" if node.level else node.module
            yield from (f"{package}.{each.name}" for each in node.names)


def test_helpers_are_imported_only_from_support():
    """A benchmark may also import its own parts."""
    strays = [
        f"{file.relative_to(TESTS)}: {name}"
        for file in TESTS.rglob("*.py")
        for name in imported(file)
        if name.startswith("tests.")
        and not name.startswith(("tests.support.", *PROGRAMS_UNDER_TEST))
        and not (file.is_relative_to(TESTS / "bench") and name.startswith("tests.bench."))
    ]
    assert strays == []


def test_each_folder_of_tests_mirrors_one_of_the_source():
    folders = {file.parent.relative_to(TESTS) for file in TESTS.rglob("test_*.py")}
    mirrors = [each for each in folders if not set(each.parts) & set(WITHOUT_A_SOURCE_FOLDER)]
    assert [each for each in mirrors if not (TESTS.parent / each).is_dir()] == []
