"""How Tokyo Line is shown and taught."""

from bot.games.renderer import GameRenderer
from bot.games.tokyoline import cards, emoji, hand, hints, lesson, picture, rules, table
from engine.games.tokyoline.view import View

RENDERER: GameRenderer[View] = GameRenderer(
    emoji="🚃",
    colour=0x80C342,
    table=table.table,
    hand=hand.hand_layout,
    ending=table.ending,
    log=table.log,
    cards=cards.cards,
    move=cards.move,
    reason=lambda view, advice, t: hints.explain(view, advice, t).text,
    rules=rules.rules,
    lesson=lesson.LESSON,
    table_picture=picture.table_picture,
    result_picture=picture.result_picture,
    scores=lambda view: view.scores,
    card_emoji=emoji.CARD_EMOJI,
)
