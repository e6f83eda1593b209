"""Each registered game's scene."""

from bot.games import koira, tokyoline, yozure
from bot.games.renderer import AnyScene

SCENES: dict[str, AnyScene] = {
    "yozure": yozure.SCENE,
    "koira": koira.SCENE,
    "tokyoline": tokyoline.SCENE,
}
LESSONS = {name: scene.lesson for name, scene in SCENES.items()}
