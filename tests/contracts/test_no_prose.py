"""Outside the tests of wording, rewording a message breaks nothing.

Press by a button's action or by `words(key)`, and look for a message with `says(shown, key)`.
"""

import ast
import re
from pathlib import Path

from tests.support.wording import sources

TESTS = Path(__file__).parents[1]
CATALOGUE = "\n".join([*sources("en").values(), *sources("ja").values()])
LABELS = set(re.findall(r"^[\w-]*button[\w-]* = (.+)$", CATALOGUE, re.MULTILINE))


def prose(source):
    """Labels that are pressed, and phrases that are looked for in a screen."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Attribute(attr="press" | "button"), [*_, ast.Constant(str(text))]):
                if text in LABELS:
                    yield text
            case ast.Compare(
                ast.Constant(str(text)), [ast.In() | ast.NotIn()], [ast.Attribute(attr=part)]
            ):
                is_phrase = re.search(r"[a-z] [a-z]{2}|[ぁ-ん]{2}", text) and text in CATALOGUE
                if (part == "text" and is_phrase) or (part == "labels" and text in LABELS):
                    yield text


def test_no_test_spells_out_a_label_or_a_phrase():
    files = [
        file
        for file in TESTS.rglob("*.py")
        if not re.search("wording|i18n", str(file.relative_to(TESTS)))
    ]
    found = {str(file.relative_to(TESTS)): list(prose(file.read_bytes())) for file in files}
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_the_search_finds_both_kinds():
    label, phrase = min(LABELS), re.search(r" ([a-z]+ [a-z]{2,}) ", CATALOGUE)[1]
    source = f"ann.press(hand, {label!r}); {phrase!r} in hand.text; ann.press(hand, 'join')"
    assert list(prose(source)) == [label, phrase]
