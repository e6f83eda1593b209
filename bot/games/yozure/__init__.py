"""How Yozure is shown and taught."""

from bot.games.renderer import GameRenderer
from bot.games.yozure import cards, emoji, hand, hints, lesson, picture, round_result, rules, table
from engine.games.yozure.view import View

RENDERER: GameRenderer[View] = GameRenderer(
    emoji="🏮",
    colour=0xE8743B,
    table=table.table,
    hand=hand.hand_layout,
    ending=table.latest,
    log=table.log,
    cards=cards.held,
    move=lambda view, move, t: cards.move_name(move, t),
    reason=lambda view, advice, t: hints.explain(view, advice, t).text,
    rules=rules.rules,
    lesson=lesson.LESSON,
    table_picture=picture.table_picture,
    result_picture=picture.result_picture,
    scores=lambda view: view.totals,
    tie_break=round_result.tie_break,
    card_emoji=emoji.CARD_EMOJI,
)
