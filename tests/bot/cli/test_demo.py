import os
import sys

import pytest

from tests.support.browser import CHROMIUM, demo
from tests.support.wording import says, words

WITH_ONE_ROUND = """
import functools, signal, simcord, bot.cli
signal.signal(signal.SIGINT, signal.SIG_IGN)
simcord.MemberActor.slash = functools.partialmethod(simcord.MemberActor.slash, rounds=1)
bot.cli.main()
"""


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not on PATH")
def test_a_newcomer_plays_the_demo_to_its_end_in_a_browser():
    """It must then stop on SIGTERM, though a shell's `&` has made it ignore SIGINT."""
    with demo(program=(sys.executable, "-c", WITH_ONE_ROUND)) as visitor:
        visitor.press_label(words("button-start"))
        details = visitor.page.get_by_role("button", name=words("button-details"))
        while not details.count():
            assert visitor.tap()
        assert details.count() == 2
        assert visitor.table.locator("img.gallery-image").evaluate("img => img.naturalWidth") > 0
        visitor.press_label(words("button-rematch"))
        assert says(visitor.table.inner_text(), "lobby-host", name=words("demo-visitor"))
