"""What a hand says last, so that one which no longer updates does not look live."""

from dataclasses import replace

from bot.locales import Words
from bot.scenes import cast
from bot.scenes.routes import route
from bot.scenes.screen import Button, Screen
from bot.tables.table import Table


def replaced(table: Table, t: Words) -> Screen:
    here = Button(t("button-hand-here"), route("refresh", table.id))
    return Screen([f"-# {cast.title(table, t)}\n{t('hand-replaced')}", (here,)])


def lapsed(hand: Screen, t: Words) -> Screen:
    """Its buttons still work. The note joins the first text, as a hand may be full."""
    blocks = list(hand.blocks)
    first = next(index for index, block in enumerate(blocks) if block and isinstance(block, str))
    blocks[first] = f"{t('hand-lapsed')}\n{blocks[first]}"
    return replace(hand, blocks=blocks)
