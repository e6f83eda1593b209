"""Screens drawn again from saved tables, to hold against what was seen."""

import re
from collections import defaultdict
from functools import cache
from random import Random

from msgspec.structs import replace

from bot.discord.layout import Layout
from bot.games.registry import RENDERERS
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables.views.hand import HandState, hand_screen
from bot.tables.views.public import table_picture, table_screen
from bot.ui.screen import Image
from tests.support.loopback.world import BUTTON, TEXT, walk

_CHANGEABLE = re.compile(r"<t:\d+:R>|(?<=:)\d+(?=>)")
_EMOJI = re.compile(r"<:(\w+):\d+>")
_NOTE = re.compile(r"^(?:-# |> )*(💡 \*\*.*\n.*|💡 .*|⚠️ .*)", re.MULTILINE)
_CORRECTION = re.compile(r"^> (⚠️ .*)\n> (.*)", re.MULTILINE)
"""A tutorial's: what was tapped, and what to tap."""


def plain(text):
    """Without countdowns, which downtime moves, and without the ids of emoji."""
    return _CHANGEABLE.sub("", text).strip()


def as_sent(screen, emoji):
    """A screen's text and buttons."""
    ids = defaultdict(int, any=0) if emoji else None
    parts = list(walk(Layout(screen, ids).to_components()))
    buttons = [
        (part["custom_id"], part.get("label", ""), part.get("emoji", {}).get("name"))
        for part in parts
        if part["type"] == BUTTON
    ]
    return plain("\n".join(part["content"] for part in parts if part["type"] == TEXT)), buttons


def redealt(table, seat):
    """With every card that is hidden from this seat dealt afresh."""
    return replace(table, state=table.game.imagine(table.position.view(seat), Random(0)))


def board_looks(table):
    """Each way in which an open table may be seen: as `look` gives it."""
    t = translator(table.setup.language)
    text = table_screen(table, t)
    # A bot that has just started does not know its emoji yet.
    looks = {(as_sent(text, emoji)[0], None) for emoji in (True, False)}
    if picture := table_picture(table, t):
        drawn = table_screen(table, t, Image(b"", picture.alt))
        looks.add((as_sent(drawn, False)[0], picture.alt))
    return looks


def look(seen):
    """A public table's text, and its picture's description."""
    return plain(seen.text), seen.picture and seen.picture[1]


def hand_judge(tables, picks):
    """Says whether a sighting is a hand that one of these versions gives its reader."""
    turns = defaultdict(list)
    for index, table in enumerate(tables):
        for player in table.seated:
            turns[player.user_id, table.move_numbers[player.seat]].append(index)
            if player not in table.awaited:
                turns[player.user_id, None].append(index)

    @cache
    def drawn(index, user_id, language, hand_state, emoji):
        table = redealt(tables[index], tables[index].player(user_id).seat)
        return as_sent(hand_screen(table, user_id, hand_state, translator(language)), emoji)

    def is_own_hand(seen):
        turn = seen.user_id, seen.move_number
        buttons = [button[:3] for button in seen.buttons]
        labels = {label for _, label, _ in buttons}
        language = max(LANGUAGES, key=lambda each: translator(each)("button-log") in labels)
        has_next = translator(language)("button-next-game") in labels
        picked = [press.route.arguments[2] for press in picks[seen.table_id, *turn]]
        return any(
            drawn(index, seen.user_id, language, HandState(pick, *note, has_next=has_next), emoji)
            == (plain(seen.text), buttons)
            for emoji in (True, False)
            for note in _notes(seen.text, tables[0].setup.game)
            for pick in dict.fromkeys(["", *picked])
            for index in turns[turn]
        )

    return is_own_hand


def _notes(text, game):
    """What may have been a hint or a refusal, before it was sent; and if it is a correction."""
    written = {emoji.name: each for each, emoji in RENDERERS[game].card_emoji.art.items()}
    text = _EMOJI.sub(lambda emoji: written[emoji[1]], text)
    corrections = [("\n".join(lines), True) for lines in _CORRECTION.findall(text)]
    others = [(note.replace("\n-# ", "\n"), False) for note in reversed(_NOTE.findall(text))]
    return [*corrections, *others, ("", False)]
