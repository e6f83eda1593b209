"""Outside the tests of wording, rewording a message breaks nothing.

Press by a button's action or by `words(key)`, and look for a message with `says(shown, key)`.
A file that tests the wording itself has `wording` or `i18n` in its path.
"""

import ast
import re
from pathlib import Path

import pytest

from tests.support.wording import sources, words

TESTS = Path(__file__).parents[1]
MESSAGES = [
    (key, " ".join(source.partition("=")[2].split()))
    for language in ("en", "ja")
    for key, source in sources(language).items()
]
CATALOGUE = "\n".join(text for _, text in MESSAGES)
LABELS = {text for key, text in MESSAGES if "button" in key}
LONG_LABELS = {text for text in LABELS if " " in text}
SENTENCE = re.compile(r"\b[A-Z][a-z']+(?: [a-z']+){2,}|[一-龥ぁ-んァ-ー]{6,}")
PHRASE = re.compile(r"[A-Za-z']{2,}(?: [A-Za-z']{2,})+|[一-龥ぁ-んァ-ー]{3,}")
READS_A_SCREEN = re.compile(r"\b(?<!caplog\.)(text|text_of|inner_text|blocks|labels?)\b")


def literals(node):
    """The strings under a node, except commands and what a test itself reports."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))) | ast.Raise():
            pass
        case ast.Call(ast.Attribute(attr="slash")):
            pass
        case ast.Assert(test):
            yield from literals(test)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from literals(child)


def quoted(pattern, node):
    found = (each for text in literals(node) for each in pattern.findall(text))
    return {each for each in found if each in CATALOGUE}


def prose(source):
    """Sentences and long labels anywhere; shorter ones where a screen is read or pressed."""
    tree = ast.parse(source)
    found = quoted(SENTENCE, tree) | {text for text in literals(tree) if text in LONG_LABELS}
    for node in ast.walk(tree):
        match node:
            case ast.Assert() | ast.Compare() if READS_A_SCREEN.search(ast.unparse(node)):
                found |= quoted(PHRASE, node) | LABELS.intersection(literals(node))
            case ast.Call(ast.Attribute(attr="press" | "press_label" | "click" | "button")):
                found |= LABELS.intersection(literals(node))
    return found


def test_no_test_spells_out_a_label_or_a_phrase():
    files = {str(file.relative_to(TESTS)): file for file in TESTS.rglob("*.py")}
    found = {
        name: prose(file.read_bytes())
        for name, file in files.items()
        if not re.search("wording|i18n", name)
    }
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("ann.press(hand, {!r})", words("button-join")),
        ("assert hand.labels == [{!r}]", words("button-join", "ja")),
        ("EXPECTED = {!r}", words("daily-spent")),
        ("EXPECTED = {!r}", words("daily-spent", "ja")),
        ("assert re.search({!r}, hand.text)", words("daily-spent").partition(" ")[2]),
    ],
)
def test_the_search_finds_each_kind(source, text):
    assert prose(source.format(text))
    assert not prose(source.format("daily-spent"))
