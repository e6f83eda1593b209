"""The shipped battery, on each built-in game."""

from bot.testing import RulesBattery


class TestYozure(RulesBattery):
    game = "yozure"


class TestKoira(RulesBattery):
    game = "koira"


class TestTokyoLine(RulesBattery):
    game = "tokyoline"
