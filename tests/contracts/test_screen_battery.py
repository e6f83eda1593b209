"""The shipped battery, on each built-in game."""

from bot.testing import ScreenBattery


class TestYozure(ScreenBattery):
    game = "yozure"


class TestKoira(ScreenBattery):
    game = "koira"


class TestTokyoLine(ScreenBattery):
    game = "tokyoline"
