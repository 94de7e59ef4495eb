"""A site's work on a phone's screen, with nothing but keys."""

import pytest
from playwright.sync_api import expect

from tests.app.accessibility.checks import PHONE
from tests.app.accessibility.tour import served
from tests.features.accounts.test_second_factors import with_password
from tests.features.accounts.test_sign_in import PASSWORD
from tests.support.kits import AT_SITES, listed, stock
from tests.support.results import T

pytestmark = pytest.mark.xdist_group("accessibility")
expect.set_options(timeout=30_000)
_FOCUSED_NAME = "(document.activeElement.labels?.[0] ?? document.activeElement).innerText.trim()"


class Keyboard:
    def __init__(self, page):
        self.page = page

    def tab_to(self, name):
        for _ in range(40):
            self.page.keyboard.press("Tab")
            if self.page.evaluate(_FOCUSED_NAME) == name:
                return expect(self.page.locator(":focus")).to_be_in_viewport()
        raise AssertionError(f"Tab never reached {name!r} on {self.page.url}.")

    def type(self, label, keys):
        self.tab_to(label)
        self.page.keyboard.type(keys)

    def follow(self, *names):
        for name in names:
            self.tab_to(name)
            with self.page.expect_navigation():
                self.page.keyboard.press("Enter")

    def sign_in(self, name):
        self.type("Name", name)
        self.type("Password", PASSWORD)
        self.follow("Sign in", "t")


def test_someone_is_enrolled_given_an_outcome_and_unblinded(browser, clinic):
    clinic.start(**AT_SITES, eligibility=["consented"])
    stock(clinic, 2, site="south")
    for role in ("coordinator", "unblinder"):
        with_password(clinic, role)
    with served(clinic) as site, browser.new_context(viewport=PHONE, is_mobile=True) as context:
        keys = Keyboard(page := context.new_page())
        page.goto(site)
        keys.sign_in("coordinator")
        keys.follow("Enrol", "Skip to the content")
        page.keyboard.press("Tab")
        expect(page.get_by_label("Participant id")).to_be_focused()
        page.keyboard.type(" ")
        keys.type("Site", "s")
        keys.type("I confirm: consented", " ")
        keys.follow("Check the details")

        # The refusal takes the focus, and its link leads to the box at fault.
        expect(page.get_by_role("alert")).to_be_focused()
        keys.follow("Participant id")
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type("S-1")
        keys.follow("Check the details", "Randomise")
        kit = listed(clinic)[page.inner_text(".result .big")]
        assert (kit["participant"], kit["site"]) == ("S-1", "south")

        keys.follow("Open the record")
        keys.type("Outcome", "y")
        keys.follow("Record the outcome", "Sign out")
        assert clinic.statistician.get(f"{T}/participants/S-1")["outcome"]["value"] == 1

        keys.sign_in("unblinder")
        keys.follow("Emergency unblinding")
        keys.type("Participant id or code", "S-1")
        keys.type("Reason", "Overdose.")
        keys.follow("Find the participant", "Show this participant's arm")
        expect(page.locator(".result .big")).to_have_text(kit["arm"])
        expect(page.locator(".result .big")).to_be_in_viewport()
