"""Tests that every game must pass, for pytest. docs/api.md shows how a plug-in runs them."""

import pytest

pytest.register_assert_rewrite(*(f"{__name__}.{each}" for each in ("hands", "rules", "screens")))

from bot.testing.rules import RulesBattery  # noqa: E402
from bot.testing.screens import ScreenBattery  # noqa: E402

__all__ = ["RulesBattery", "ScreenBattery"]
