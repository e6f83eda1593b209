"""Fluent reports a broken message rather than raising, so look."""

from importlib.resources import files

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.i18n import LANGUAGES


class Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(language):
    found = {}
    for file in files("bot.i18n").joinpath(language).iterdir():
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{language}/{file.name}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                found[entry.id.name] = Variables(entry).names
    return found


def test_the_languages_have_the_same_messages():
    english, *others = map(messages, LANGUAGES)
    for other in others:
        assert other.keys() == english.keys()
        # Japanese has no plurals, so it may leave out a count that only chooses one.
        assert [key for key in other if not other[key] <= english[key]] == []
