"""How Koira is shown and taught."""

from bot.games.koira.cards import describe_move, held_cards
from bot.games.koira.emoji import CARD_EMOJI
from bot.games.koira.hand import hand_layout
from bot.games.koira.hints import explain
from bot.games.koira.lesson import LESSON
from bot.games.koira.picture import result_picture, table_picture
from bot.games.koira.rules import rules
from bot.games.koira.table import ending, log, table
from bot.games.renderer import GameRenderer
from engine.games.koira.view import KoiraView

RENDERER: GameRenderer[KoiraView] = GameRenderer(
    emoji="🐕",
    colour=0x2F7D4F,
    table=table,
    hand=hand_layout,
    ending=ending,
    log=log,
    cards=held_cards,
    move=describe_move,
    reason=lambda view, advice, t: explain(view, advice, t).text,
    rules=rules,
    lesson=LESSON,
    table_picture=table_picture,
    result_picture=result_picture,
    scores=lambda view: view.pile_sizes if view.phase == 1 else view.hand_sizes,
    card_emoji=CARD_EMOJI,
)
