"""The application's own emoji."""

import re
from base64 import b64decode

from bot.discord.emoji import art_of
from bot.games.registry import RENDERERS
from tests.support.loopback.errors import ApiError, require
from tests.support.loopback.world import snowflake

_PNG = "data:image/png;base64,"


class Emoji:
    """It begins with all of the bot's, as an application does after its first run."""

    def __init__(self):
        self.names = {snowflake(): each.name for game in RENDERERS for each in art_of(game)}

    def listing(self):
        return {"items": list(map(self._payload, self.names))}

    def create(self, body):
        name, image = body["name"], body["image"]
        require(re.fullmatch(r"\w{2,32}", name, re.ASCII), f"{name!r} cannot name an emoji")
        require(name not in self.names.values(), f"there is already an emoji {name}")
        require(image.startswith(_PNG), "an emoji that is not a PNG")
        require(len(b64decode(image.removeprefix(_PNG))) <= 256 << 10, "an emoji over 256 KiB")
        self.names[emoji_id := snowflake()] = name
        return self._payload(emoji_id)

    def delete(self, emoji_id):
        if self.names.pop(emoji_id, None) is None:
            raise ApiError(10014, 404, "Unknown Emoji")

    def _payload(self, emoji_id):
        flags = {"require_colons": True, "managed": False, "animated": False, "available": True}
        return {"id": str(emoji_id), "name": self.names[emoji_id], "roles": [], **flags}
