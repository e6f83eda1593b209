"""Each registered game's scene."""

from bot.games import koira, tokyoline, yozure
from bot.games.renderer import AnyRenderer

RENDERERS: dict[str, AnyRenderer] = {
    "yozure": yozure.RENDERER,
    "koira": koira.RENDERER,
    "tokyoline": tokyoline.RENDERER,
}
LESSONS = {name: renderer.lesson for name, renderer in RENDERERS.items()}
