"""How cards are said in words."""

import pytest

from bot.discord.card_words import in_words
from bot.i18n import translator
from bot.ui.screen import Button, Screen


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
