import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.app.accessibility.checks import AXE, PHONE, Checker
from tests.support.browser import launch


@pytest.fixture(scope="module")
def browser(lacking):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield launch(playwright, chromium)


@pytest.fixture(scope="module")
def checker(browser, lacking):
    """One window for every page, so that Chromium compiles axe-core once."""
    if not AXE.exists():
        lacking("axe-core is not installed. Run .ci/get-axe.")
    return Checker(browser.new_page(viewport=PHONE))
