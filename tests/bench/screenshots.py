"""Pictures of the bot on a phone: `python -m tests.bench.screenshots [--review FOLDER]`.

It takes the README's screenshots in the offline demo. With `--review` it writes contact sheets
instead, for someone who does not know the games: the tutorial, and ten hands in a row.
"""

import argparse
import asyncio
from io import BytesIO
from itertools import pairwise, product
from pathlib import Path

from PIL import Image

from bot.games.registry import LESSONS, RENDERERS
from bot.games.renderer import Reading
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables.views import seat_names
from bot.tables.views.hand import HandState, hand_screen
from bot.testing.hands import choices
from engine.lesson import LEARNER
from engine.registry import GAMES
from tests.support.browser import demo
from tests.support.gallery import Exhibit, save_sheets, shots
from tests.support.seeded_games import tables, tutorial

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
TAPS = {"yozure": 5, "koira": 3, "tokyoline": 4}
HANDS = 10
LOCALES = {"en": "en-US", "ja": "ja"}
"""Discord words a timestamp in its reader's language."""


def shoot(game, language):
    with demo(game, "--language", language, height=1800, scale=1.5) as visitor:
        visitor.press_label(translator(language)("button-start"))
        for _ in range(TAPS.get(game, 5)):
            visitor.tap()
        # Above the first divider is the news, where a crown marks a trick's winner.
        while "👑" not in visitor.hand.locator(".text-display").first.inner_text():
            assert visitor.tap()
        visitor.page.mouse.move(0, 0)
        visitor.page.evaluate("document.activeElement.blur()")
        top, bottom = visitor.table.bounding_box(), visitor.hand.bounding_box()
        clip = {**top, "height": bottom["y"] + bottom["height"] - top["y"] + 8}
        picture = Image.open(BytesIO(visitor.page.screenshot(clip=clip)))
    picture.save(FOLDER / f"{game}.{language}.png", optimize=True)


def lesson_screens(game, t):
    """Each step, with the second page of one that has its own words, and the end."""
    for table in tutorial(game):
        step = LESSONS[game].moves[table.moves] if table.is_open else None
        if step is None or step.seat == LEARNER:
            yield (first := hand_screen(table, 0, HandState(), t))
            if step and f"{game}-lesson-{step.topic}-picked" in t:
                picks = {value for _, action, value in choices(first) if action == "pick"}
                for pick in picks.intersection(step.move.split()):
                    yield hand_screen(table, 0, HandState(pick), t)


def game_screens(game, t, seed):
    """Hands at four seats on which the player moves, around the first change of round or phase."""
    played = pairwise(tables(game, 4, seed))
    turns = [table for table, after in played if table.moves in after.players[0].own_moves]
    changes = (
        number for number, table in enumerate(turns) if any(item.keep for item in news_of(table, t))
    )
    first = max(0, next(changes, 0) - HANDS // 2)
    return [hand_screen(table, 0, HandState(), t) for table in turns[first : first + HANDS]]


def news_of(table, t):
    view = table.position.view(table.players[0].seat)
    return RENDERERS[table.setup.game].hand(view, seat_names.names(table, t), t, Reading()).news


def review(folder, games, seed):
    for t in map(translator, LANGUAGES):
        series = {}
        for game in games:
            series[f"{game}.{t.language}.tutorial"] = list(lesson_screens(game, t))
            series[f"{game}.{t.language}.hands"] = game_screens(game, t, seed)
        exhibits = [Exhibit(screen) for screens in series.values() for screen in screens]
        taken = iter(asyncio.run(shots(exhibits, pictures=True, locale=LOCALES[t.language])))
        for name, screens in series.items():
            captions = [f"{number} of {len(screens)}" for number, _ in enumerate(screens, 1)]
            save_sheets([next(taken).picture for _ in screens], captions, folder / name)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--review", type=Path, metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=0, help="of the game whose hands are reviewed")
    arguments = parser.parse_args()
    if arguments.review:
        review(arguments.review, arguments.names, arguments.seed)
    else:
        for game, language in product(arguments.names, LANGUAGES):
            shoot(game, language)


if __name__ == "__main__":
    main()
