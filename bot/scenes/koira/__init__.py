"""How Koira is shown and taught."""

from bot.scenes.koira.cards import describe_move, held_cards
from bot.scenes.koira.emoji import CARD_EMOJI
from bot.scenes.koira.hand import layouts
from bot.scenes.koira.hints import reason
from bot.scenes.koira.lesson import LESSON
from bot.scenes.koira.picture import result_picture, table_picture
from bot.scenes.koira.rules import rules
from bot.scenes.koira.story import log
from bot.scenes.koira.table import ending, table
from bot.scenes.scene import Scene, fullest
from engine.games.koira.view import KoiraView

SCENE: Scene[KoiraView] = Scene(
    emoji="🐕",
    colour=0x2F7D4F,
    table=table,
    hand=fullest(layouts),
    ending=ending,
    log=log,
    cards=held_cards,
    move=describe_move,
    reason=reason,
    rules=rules,
    lesson=LESSON,
    table_picture=table_picture,
    result_picture=result_picture,
    scores=lambda view: view.pile_sizes if view.phase == 1 else view.hand_sizes,
    layouts=layouts,
    card_emoji=CARD_EMOJI,
)
