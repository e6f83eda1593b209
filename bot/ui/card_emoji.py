"""Which pieces of a game's text are cards, and their emoji and words.

Renderers write cards in plain Unicode, such as `♥4`. Delivery swaps them for emoji if it can, or
for words if their reader prefers.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache

from bot.i18n import Translator
from bot.ui.drawing.emoji import Emoji

JOINER = "\u2060"
"""Invisible. No line breaks at it, and what follows it stays text."""
_LONGEST_IDS = defaultdict[str, int](lambda: 2**64)


class CardEmoji:
    def __init__(
        self, pattern: str, art: Mapping[str, Emoji], words: Callable[[str, Translator], str]
    ) -> None:
        """`art` has the emoji for each piece of text, `words` says one, and `pattern` finds all."""
        self.art, self._words = art, words
        self._pattern = re.compile(f"(?<!{JOINER})(?:{pattern})")
        # One hand after another has the same lines and buttons.
        self._template = lru_cache(maxsize=8192)(self._make_template)
        self._length = lru_cache(maxsize=8192)(lambda line: len(self.as_sent(line, _LONGEST_IDS)))
        self.on_button = lru_cache(maxsize=2048)(self._on_button)

    def swap(self, text: str, written: Callable[[Emoji], str]) -> str:
        return self._pattern.sub(
            lambda found: written(self.art[found[0]]) if found[0] in self.art else found[0], text
        )

    def as_sent(self, text: str, ids: Mapping[str, int]) -> str:
        """With Discord's code for each card's emoji. `ids` has theirs by name."""
        return "\n".join(map(self._template, text.split("\n"))) % ids if self.art else text

    def _make_template(self, line: str) -> str:
        return self.swap(line.replace("%", "%%"), lambda emoji: f"<:{emoji.name}:%({emoji.name})s>")

    def in_words(self, text: str, t: Translator) -> str:
        last_end = -1

        def said(found: re.Match[str]) -> str:
            nonlocal last_end
            if found[0] not in self.art:
                return found[0]
            words = self._words(found[0], t)
            space, last_end = " " * (found.start() == last_end), found.end()
            # A sign may stand before its own name.
            return "" if text[last_end:].lstrip(" \u00a0*").startswith(words) else space + words

        return self._pattern.sub(said, text)

    def length_as_sent(self, text: str) -> int:
        """At most: a card's words are shorter than the code for its emoji."""
        return sum(map(self._length, text.split("\n"))) + text.count("\n")

    def _on_button(self, label: str, emoji: str | None) -> tuple[Emoji | None, str]:
        """A button holds one emoji, before its label. Gives that, and what is left of the label."""
        text = (emoji or "") + label
        found = self._pattern.search(text)
        if not found or found[0] not in self.art or (emoji and found.start()):
            return None, label
        return self.art[found[0]], label if found.start() else text[found.end() :].strip()

    def as_text(self, name: str) -> str:
        """A person's name, kept from being taken for a card."""
        return self._pattern.sub(
            lambda found: JOINER + found[0] if found[0] in self.art else found[0], name
        )


NO_EMOJI = CardEmoji("(?!)", {}, lambda piece, t: piece)
