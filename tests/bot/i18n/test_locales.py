"""The strings that come with the bot are whole, and each is written once."""

from collections import Counter

import pytest
from fluent.syntax import ast, parse

from bot.i18n import sources, translator


def keys(file):
    entries = parse(file.read_text(encoding="utf-8")).body
    return [entry.id.name for entry in entries if isinstance(entry, ast.Message)]


def test_each_part_has_the_same_messages_in_both_languages_and_shares_no_key():
    seen = Counter()
    for folder in filter(lambda each: "bot" in each.parts[-4:], sources.FOLDERS):
        english = keys(folder / "en.ftl")
        assert sorted(keys(folder / "ja.ftl")) == sorted(english), folder
        seen.update(english)
    assert set(seen.values()) == {1}


def test_no_message_is_broken():
    assert list(sources.problems()) == []


def test_a_wrong_key_or_a_missing_argument_is_an_error():
    with pytest.raises(KeyError):
        translator("ja")("no-such-message")
    with pytest.raises(ValueError, match="table-number"):
        translator("ja")("table-number")
