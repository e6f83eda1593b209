import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

# The second is the page as it was released, and is never edited.
pytestmark = pytest.mark.parametrize(
    "page",
    [Path(__file__).parents[3] / "docs" / "api.md", Path(__file__).with_name("api.txt")],
    ids=["current", "released"],
)


def test_the_examples_give_what_they_show(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_listed_name_exists(page):
    rows = re.findall(r"^\| `([\w.]+)` \| (`[^|]+`) \|", page.read_text(encoding="utf-8"), re.M)
    listed = [(module, name) for module, names in rows for name in re.findall(r"\w+", names)]
    assert (
        listed and [each for each in listed if not hasattr(import_module(each[0]), each[1])] == []
    )
