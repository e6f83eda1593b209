"""A player who prefers cards as words meets no card's sign on any private screen."""

import re

import pytest

from bot.discord.card_words import in_words
from bot.games.registry import RENDERERS
from bot.i18n import translator
from bot.ui.drawing.emoji import Emoji
from bot.ui.screen import Button, Screen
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


@pytest.mark.parametrize(
    ("game", "text", "en", "ja"),
    [
        ("yozure", "🏮2 🌙🍃", "Lantern 2 Moon Leaf", "提灯 2 月 葉"),
        ("koira", "♥\ufe0f10 ♠\ufe0e", "10 of hearts spades", "ハートの10 スペード"),
        ("tokyoline", "JY05 [G]", "Yamanote 5 Ginza Line", "山手線 5 銀座線"),
    ],
)
def test_the_words_are_in_the_readers_language(game, text, en, ja):
    for language, said in ("en", en), ("ja", ja):
        screen = in_words(Screen([text, (Button(text, "x"),)], game=game), translator(language))
        assert screen.blocks == [said, (Button(said, "x"),)]


def test_a_sign_beside_its_own_name_and_the_games_own_sign_are_not_said():
    row = (Button("Lantern", "x", emoji="🏮"), Button("2", "y", emoji="🏮"))
    title, row = in_words(Screen(["🏮 Yozure", row], game="yozure"), translator("en")).blocks
    assert "Lantern" not in title
    assert row == (Button("Lantern", "x"), Button("Lantern 2", "y"))
