"""Each registered game's scene."""

from bot.scenes.scene import AnyScene

SCENES: dict[str, AnyScene] = {}
