"""Take the README's screenshots in the offline demo: `python -m tests.bench.screenshots`."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.i18n import LANGUAGES, translator
from engine.registry import GAMES
from tests.support.browser import demo

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
TAPS = {"yozure": 5, "koira": 3, "tokyoline": 4}


def shoot(game, language):
    with demo(game, "--language", language, height=1800, scale=1.5) as visitor:
        visitor.press_label(translator(language)("button-start"))
        for _ in range(TAPS.get(game, 5)):
            visitor.tap()
        visitor.page.mouse.move(0, 0)
        visitor.page.evaluate("document.activeElement.blur()")
        top, bottom = visitor.table.bounding_box(), visitor.hand.bounding_box()
        clip = {**top, "height": bottom["y"] + bottom["height"] - top["y"] + 8}
        picture = Image.open(BytesIO(visitor.page.screenshot(clip=clip)))
    picture.save(FOLDER / f"{game}.{language}.png", optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for language in LANGUAGES:
        for game in GAMES:
            shoot(game, language)
