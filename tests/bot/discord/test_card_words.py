"""A player who prefers cards as words meets no card's sign on any private screen."""

import re

import pytest

from bot.games.registry import RENDERERS
from bot.ui.drawing.emoji import Emoji
from tests.support.club import open_club
from tests.support.wording import words


@pytest.fixture
async def club(tmp_path, monkeypatch):
    monkeypatch.setattr(Emoji, "draw", lambda _: b"\x89PNG\r\n\x1a\n")
    async with open_club(tmp_path, monkeypatch, emoji=True) as club:
        await club.services.refresh_emoji()
        yield club


def has_signs(shown, game):
    faces = [button.get("emoji", {}) for button in shown.buttons]
    text = "\n".join([shown.text, *shown.labels, *(face.get("name", "") for face in faces)])
    is_drawn = re.search(r"<:\w+:\d+>", text) or any(face.get("id") for face in faces)
    return bool(is_drawn) or RENDERERS[game].card_emoji.swap(text, lambda _: "") != text


async def test_a_game_can_be_played_in_words_while_others_keep_emoji(club, game):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await ann.slash("preferences", card_words=True)
    await club.start(game, ann, bo, players=3)
    for _ in range(4):
        await club.play(ann, bo, moves=2)
        assert not has_signs(ann.hand, game) and has_signs(bo.hand, game)
    for label in "button-log", "button-rules":
        assert not has_signs(await ann.press(ann.hand, words(label)), game)
    await ann.slash("preferences", card_words=False)
    await ann.slash("hand")
    assert has_signs(ann.hand, game)
