"""`yozure demo` as a process, and a real Chromium on its page."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
YOZURE = (Path(sys.executable).with_name("yozure"),)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Demo:
    def __init__(self, page):
        self.page, self._rng = page, Random(0)

    @property
    def table(self):
        return (
            self.page.locator("article.channel-message")
            .filter(has_not_text="Only you can see this")
            .last
        )

    @property
    def hand(self):
        return self.page.locator("article.channel-message").last

    def press(self, button):
        """Click, and wait until the page shows what came of it."""
        revision = self.page.evaluate("window.simcordPreview.publishedRevision")
        button.click()
        self.wait_for_page(after=revision)

    def wait_for_page(self, after=0):
        drawn = """after => {
            const page = window.simcordPreview;
            return page?.publishedRevision > after && page.ready && !page.pendingAction;
        }"""
        for _ in range(600):
            if self.page.evaluate(drawn, after):
                return
            self.page.wait_for_timeout(100)
        raise TimeoutError("the page was not drawn")

    def press_label(self, label):
        self.press(
            self.page.locator("article.channel-message")
            .get_by_role("button", name=label, exact=True)
            .last
        )

    def tap(self):
        """Confirm a selection if there is one, or else tap any card. False if there is none."""
        rows = self.hand.locator(".component-row").all()[:-1]
        buttons = [button for row in rows for button in row.locator("button:enabled").all()]
        ready = [button for button in buttons if "style-3" in button.get_attribute("class")]
        safe = [button for button in buttons if "style-4" not in button.get_attribute("class")]
        if buttons:
            self.press(self._rng.choice(ready or safe or buttons))
        return bool(buttons)


@contextmanager
def serving(*arguments, program=YOZURE):
    """The demo's address. Afterwards it must stop cleanly when told to."""
    command = [*program, "demo", *arguments]
    # A "browser" that does nothing, since we bring our own.
    env = {**os.environ, "BROWSER": f"{sys.executable} -c pass %s"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as child:
        try:
            yield child.stdout.readline().split()[-1]
        finally:
            child.terminate()
            with suppress(subprocess.TimeoutExpired):
                child.wait(60)
            child.kill()
    assert child.returncode == 0


@contextmanager
def demo(*arguments, width=390, height=844, scale=1, program=YOZURE):
    with serving(*arguments, program=program) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        size = {"width": width, "height": height}
        page = browser.new_page(viewport=size, device_scale_factor=scale)
        page.set_default_timeout(60_000)
        page.goto(url)
        visitor = Demo(page)
        visitor.wait_for_page()
        yield visitor
