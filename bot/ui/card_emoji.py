"""Which pieces of a game's text have an emoji of our own.

Renderers write cards in plain Unicode, such as `♥4`. Delivery swaps them for emoji if it can.
"""

import re
from collections.abc import Callable, Mapping

from bot.ui.drawing.emoji import Emoji

JOINER = "\u2060"
"""Invisible. No line breaks at it, and what follows it stays text."""
_LONGEST_ID = 2**64


class CardEmoji:
    def __init__(self, pattern: str, art: Mapping[str, Emoji]) -> None:
        """`art` has the emoji for each piece of text, and `pattern` finds at least those."""
        self.art = art
        self._pattern = re.compile(f"(?<!{JOINER})(?:{pattern})")

    def swap(self, text: str, written: Callable[[Emoji], str]) -> str:
        return self._pattern.sub(
            lambda found: written(self.art[found[0]]) if found[0] in self.art else found[0], text
        )

    def length_as_sent(self, text: str) -> int:
        """At most: a card's words are shorter than the code for its emoji."""
        return len(self.swap(text, lambda emoji: f"<:{emoji.name}:{_LONGEST_ID}>"))

    def on_button(self, label: str, emoji: str | None) -> tuple[Emoji | None, str]:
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


NO_EMOJI = CardEmoji("(?!)", {})
