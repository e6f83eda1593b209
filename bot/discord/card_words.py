"""Cards as words, for a player who uses a screen reader or cannot tell the emoji apart."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bot.discord.layout import Layout
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.ui.markup import MOST_CHARACTERS
from bot.ui.screen import Block, Button, Screen

T = TypeVar("T")

LONGEST_LABEL = 80


class CardWords(NamedTuple):
    """Sends a player's private screens, in place of `ApplicationEmoji`."""

    t: Translator

    async def send(self, screen: Screen, request: Callable[[Layout], Awaitable[T]]) -> T:
        return await request(Layout(in_words(screen, self.t)))


def in_words(screen: Screen, t: Translator) -> Screen:
    if screen.game is None:
        return screen
    renderer = RENDERERS[screen.game]
    # A game's own sign may also be one of its suits.
    cards, title = renderer.card_emoji, f"{renderer.emoji} {t(f'{screen.game}-name')}"

    def button(each: Button) -> Button:
        is_card = each.emoji in cards.art
        label = cards.in_words(f"{each.emoji}{each.label}" if is_card else each.label, t).strip()
        return replace(each, label=label[:LONGEST_LABEL], emoji=None if is_card else each.emoji)

    def block(each: Block) -> Block:
        if isinstance(each, str):
            return cards.in_words(each.replace(title, cards.as_text(title)), t)
        return tuple(map(button, each)) if isinstance(each, tuple) else each

    blocks = list(map(block, screen.blocks))
    fits = sum(len(each) for each in blocks if isinstance(each, str)) <= MOST_CHARACTERS
    return replace(screen, blocks=blocks) if fits else screen
