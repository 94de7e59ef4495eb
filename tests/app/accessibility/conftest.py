import pytest

from tests.app.accessibility.checks import AXE, PHONE, Checker


@pytest.fixture(scope="module")
def checker(browser, lacking):
    """One window for every page, so that Chromium compiles axe-core once."""
    if not AXE.exists():
        lacking("axe-core is not installed. Run .ci/get-axe.")
    return Checker(browser.new_page(viewport=PHONE))
