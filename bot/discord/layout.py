"""Screens as Discord's Components V2."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any
from zlib import crc32

import discord

from bot.discord.internals import FinishedView
from bot.games.registry import RENDERERS
from bot.ui import custom_ids
from bot.ui.card_emoji import NO_EMOJI
from bot.ui.markup import MOST_CHARACTERS
from bot.ui.screen import Button, Divider, Download, Image, Menu, PeopleMenu, Screen, Style

_STYLES = {Style.BLUE: 1, Style.GREY: 2, Style.GREEN: 3, Style.RED: 4}
_ROW, _BUTTON, _SELECT, _TEXT, _GALLERY, _FILE, _SEPARATOR, _CONTAINER = 1, 2, 3, 10, 12, 13, 14, 17
_USER_SELECT = 5

Payload = dict[str, Any]


class Layout(FinishedView):
    """A screen's JSON, built directly: discord.py's items cost more than the rest of a move."""

    def __init__(self, screen: Screen, emoji_ids: Mapping[str, int] | None = None) -> None:
        """Given the ids of all its game's emoji, by name, it shows the cards with those."""
        super().__init__()
        self._screen = screen
        self._controls = 0
        self._ids = emoji_ids or {}
        self._cards = RENDERERS[screen.game].card_emoji if emoji_ids and screen.game else NO_EMOJI

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[Payload]:
        self._controls = 0
        children = [self._block(block) for block in self._screen.blocks if block]
        lengths = (len(each.get("content", "")) for each in children)
        if self._cards is not NO_EMOJI and sum(lengths) > MOST_CHARACTERS:
            return Layout(self._screen).to_components()
        return [{"type": _CONTAINER, "accent_color": self._screen.colour, "components": children}]

    def _block(self, block: object) -> Payload:
        match block:
            case str():
                return {"type": _TEXT, "content": self._cards.as_sent(block, self._ids)}
            case tuple():
                return {"type": _ROW, "components": [self._button(button) for button in block]}
            case Menu():
                return {"type": _ROW, "components": [self._menu(block)]}
            case PeopleMenu():
                return {"type": _ROW, "components": [self._people_menu(block)]}
            case Image():
                media = {"url": f"attachment://{filename(block)}"}
                return {"type": _GALLERY, "items": [{"media": media, "description": block.alt}]}
            case Download():
                return {"type": _FILE, "file": {"url": f"attachment://{block.filename}"}}
        assert isinstance(block, Divider)
        return {"type": _SEPARATOR}

    def _button(self, button: Button) -> Payload:
        return {
            "type": _BUTTON,
            "style": _STYLES[button.style],
            "custom_id": self._unique(button.custom_id),
            "disabled": not button.enabled,
            **self._face(button),
        }

    def _menu(self, menu: Menu) -> Payload:
        entries = [
            {"value": entry.custom_id, "default": index == menu.chosen, **self._face(entry)}
            for index, entry in enumerate(menu.entries)
        ]
        return {
            "type": _SELECT,
            "custom_id": self._unique("menu"),
            "placeholder": menu.placeholder,
            "options": entries,
        }

    def _people_menu(self, menu: PeopleMenu) -> Payload:
        return {
            "type": _USER_SELECT,
            "custom_id": self._unique(menu.custom_id),
            "placeholder": menu.placeholder,
            "max_values": menu.most,
        }

    def _unique(self, custom_id: str) -> str:
        """Two identical cards share a route, and Discord wants every id to differ."""
        self._controls += 1
        return f"{custom_id}#{self._controls}"

    def _face(self, button: Button) -> Payload:
        drawn, label = self._cards.on_button(button.label, button.emoji)
        face: Payload = {"label": label} if label else {}
        if drawn:
            face["emoji"] = {"name": drawn.name, "id": str(self._ids[drawn.name])}
        elif button.emoji:
            face["emoji"] = {"name": button.emoji}
        return face


class Plain(Layout):
    """Text and buttons as an ordinary message, since a push notification shows only `content`."""

    @property
    def content(self) -> str:
        return "\n".join(block for block in self._screen.blocks if block and isinstance(block, str))

    def has_components_v2(self) -> bool:
        return False

    def to_components(self) -> list[Payload]:
        return [part for part in super().to_components()[0]["components"] if part["type"] == _ROW]


def pressed_custom_id(interaction: discord.Interaction) -> str:
    data: Payload = dict(interaction.data or {})
    own, chosen = data["custom_id"].partition("#")[0], data.get("values", ())
    if data.get("component_type") == _USER_SELECT:
        return custom_ids.custom_id(own, *chosen)
    return str(chosen[0] if chosen else own)


def first_custom_id(message: discord.Message) -> str:
    """The route of the first button in one of our messages, or ""."""
    for part in message.components:
        for row in part.children if isinstance(part, discord.Container) else [part]:
            for button in getattr(row, "children", ()):
                return str(button.custom_id).partition("#")[0]
    return ""


def filename(image: Image) -> str:
    return f"{crc32(image.png):08x}.png"


def uploads(screen: Screen) -> list[discord.File]:
    return [
        discord.File(BytesIO(block.png), filename(block))
        if isinstance(block, Image)
        else discord.File(BytesIO(block.content), block.filename)
        for block in screen.blocks
        if isinstance(block, Image | Download)
    ]
