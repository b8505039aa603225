"""Chromium, and a person using it."""

import os
import shutil
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 860}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PATIENCE_MS = 15_000


class NoBrowser(Exception):
    pass


@contextmanager
def chromium():
    """The one on PATH, or else Playwright's own."""
    # Playwright keeps an event loop in this thread, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        path = (
            shutil.which("chromium")
            or shutil.which("chromium-browser")
            or playwright.chromium.executable_path
        )
        if not Path(path).exists():
            raise NoBrowser("no Chromium on PATH. Install it, or run: playwright install chromium")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


class Tab:
    """One person's tab. Anything that it doesn't define is the Playwright page's."""

    def __init__(self, browser, site, viewport=PHONE, session=None, **options):
        self.context = browser.new_context(base_url=site, viewport=viewport, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        if session:
            self.context.add_cookies([{"name": "sessionid", "value": session, "url": site}])
        self.page, self.faults = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on(
            "console",
            lambda line: "Content Security" in line.text and self.faults.append(line.text),
        )
        self.page.on("dialog", lambda dialog: dialog.accept())

    def __getattr__(self, name):
        return getattr(self.page, name)

    def hit(self, target):
        target.click()

    def write(self, box, text):
        box.fill(text)

    def tick(self, radio):
        radio.check()

    def choose(self, select, value):
        select.select_option(value)

    def press(self, name, within=None):
        self.hit((within or self.page).get_by_role("button", name=name, exact=True).first)

    def follow(self, name):
        with self.page.expect_navigation():
            self.hit(self.page.get_by_role("link", name=name, exact=True).first)

    def send(self, name, within=None):
        with self.page.expect_navigation():
            self.press(name, within)

    def step(self, title):
        with self.page.expect_navigation():
            self.hit(self.page.locator("#tabs a", has_text=title))

    def type(self, label, text):
        self.write(self.page.get_by_label(label, exact=True).first, text)

    def pick(self, path, value):
        self.tick(self.page.locator(f'[name="{path}"][value="{value}"]'))

    @contextmanager
    def live_sheet(self):
        """A phone has to open it."""
        is_shut = not self.page.locator("#panel").is_visible()
        if is_shut:
            self.press("Sheet")
        yield self.page.locator("#panel")
        if is_shut:
            self.press("Close", self.page.locator("#panel"))

    def add(self, noun, name):
        box = self.page.get_by_label(f"New {noun}", exact=True).first
        (self.choose if box.evaluate("box => !!box.options") else self.write)(box, name)
        self.press(f"Add {noun}")
        self.saved()
        return box.locator("xpath=ancestor::div[@class='list'][1]").locator(".row").last

    def saved(self):
        self.page.wait_for_function("() => !Outbox.edits.length && !Outbox.busy")
        expect(self.page.locator("#status")).to_have_text("Saved")

    def sees(self, text, within="body", timeout=PATIENCE_MS):
        expect(self.page.locator(within).first).to_contain_text(text, timeout=timeout)

    def fits(self):
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (
            self.page.url
        )

    def violations(self):
        # The whole page at once, or axe counts whatever is scrolled under the bar as too small.
        height = self.page.evaluate("document.body.scrollHeight")
        self.page.set_viewport_size(self.page.viewport_size | {"height": height})
        results = Axe().run(self.page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
        return [
            (self.page.url, v["id"], v["nodes"][0]["html"][:160])
            for v in results.response["violations"]
        ]

    def pdf_behind(self, link):
        reply = self.context.request.get(
            self.page.get_by_role("link", name=link).first.get_attribute("href")
        )
        return " ".join(page.extract_text() for page in PdfReader(BytesIO(reply.body())).pages)
