"""Chasing the last contact and closing a time-to-event trial in Chromium, on a phone's screen."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from tests.support.browser import confirm, launch, press, set_password
from tests.support.contacts import RELAPSE, T, report
from tests.support.processes import serving

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_site_sees_whom_to_contact_and_the_manager_what_closing_would_do(lacking, clinic):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    clinic.now = datetime.now(UTC) - timedelta(days=100)
    clinic.start(outcome=RELAPSE, sample_size=6, schedule={"batches": 1})
    clinic.enrol(6)
    clinic.service.clock = lambda: datetime.now(UTC)
    report(clinic, range(1, 6), event=False, days=99)
    with serving(clinic.home) as server, sync_playwright() as playwright:
        browser = launch(playwright, chromium)

        def opened(role, path):
            secret = sign_in.issue_link(clinic.service, system_actor("tests", "admin"), role)
            page = browser.new_page(base_url=server.url, viewport={"width": 390, "height": 800})
            set_password(page, secret)
            page.goto(path)
            return page

        site = opened("coordinator", f"{T}/worklist")
        shows(site, "A contact about relapse")
        expect(site.locator("main tbody th")).to_have_text(["p6"])
        report(clinic, [6], event=False, days=99)
        site.reload()
        shows(site, "No outcome or contact is overdue.")

        manager = opened("manager", f"{T}/manage")
        manager.get_by_text("Close the trial", exact=True).click()
        shows(manager, "Closing now cuts follow-up short")
        manager.get_by_label("Reason").fill("The funding has run out.")
        manager.get_by_label("I understand that this locks").check()
        press(manager, "Close and unblind")
        confirm(manager)
        shows(manager, "The data are locked")
