"""Messages by their keys, so that rewording one breaks only the tests of wording."""

import re
from functools import cache
from pathlib import Path

from babel import Locale
from fluent.syntax import FluentParser, ast

import bot
from bot.i18n import translator

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)
_ANYTHING = r"[\s\S]*?"


def words(key, language="en", /, **arguments):
    """The whole message, such as a button's label."""
    return translator(language)(key, **arguments)


def says(shown, key, language="en", /, **arguments):
    """Whether a screen or a text holds the message. An argument left out may be anything.

    Of a tuple of keys, any will do.
    """
    if isinstance(key, tuple):
        return any(says(shown, each, language, **arguments) for each in key)
    pattern = _Pattern(language, arguments)
    expression = pattern.of(entry(key, language).value)
    assert pattern.used >= set(arguments), f"{key} does not take all of {list(arguments)}"
    assert re.search(expression, "\0") is None, f"{key} would be found in any text"
    return re.search(expression, getattr(shown, "text", shown)) is not None


@cache
def sources(language):
    """Each message's Fluent by its key. Parsing only those that are asked for is quicker."""
    root = Path(bot.__file__).parent
    files = [f for f in root.rglob("*.ftl") if language in (f.parent.name, f.stem)]
    texts = (file.read_text(encoding="utf-8") for file in files)
    return {found[1]: found[0] for text in texts for found in _ENTRY.finditer(text)}


@cache
def entry(key, language):
    return FluentParser(with_spans=False).parse_entry(sources(language)[key])


class _Pattern:
    """Turns a message into a regular expression."""

    def __init__(self, language, arguments):
        self._language, self._arguments, self.used = language, arguments, set()

    def of(self, node):
        match node:
            case ast.Pattern():
                return "".join(map(self.of, node.elements))
            case ast.TextElement():
                return re.escape(node.value)
            case ast.StringLiteral():
                return re.escape(node.parse()["value"])
            case ast.Placeable():
                return self.of(node.expression)
            case ast.MessageReference():
                return self.of(entry(node.id.name, self._language).value)
            case ast.TermReference():
                return self.of(entry(f"-{node.id.name}", self._language).value)
            case ast.SelectExpression():
                return f"(?:{'|'.join(self.of(each.value) for each in self._variants(node))})"
            case ast.FunctionReference():
                return self.of(node.arguments.positional[0])
        value = self._value(node)
        if isinstance(value, int):
            return rf"(?<!\d)(?:{value}|{value:,})(?!\d)"
        return _ANYTHING if value is None else re.escape(value)

    def _value(self, node):
        if not isinstance(node, ast.VariableReference):
            return None
        self.used.add(node.id.name)
        return self._arguments.get(node.id.name)

    def _variants(self, select):
        value = self._value(select.selector)
        if value is None:
            return select.variants
        names = [str(value)]
        if isinstance(value, int):
            names.append(Locale(self._language).plural_form(value))
        for variant in select.variants:
            if (getattr(variant.key, "name", None) or variant.key.value) in names:
                return [variant]
        return [variant for variant in select.variants if variant.default]
