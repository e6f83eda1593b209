from bot.testing import RulesBattery, ScreenBattery


class TestRules(RulesBattery):
    game = "whist"


class TestScreens(ScreenBattery):
    game = "whist"
