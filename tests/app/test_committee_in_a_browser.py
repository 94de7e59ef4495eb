"""Proposed shares, an arm closed for efficacy and a reopening, as the committee meets them."""

import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect, sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from tests.support.browser import confirm, launch, press, set_password
from tests.support.contacts import WHY, T, looks
from tests.support.processes import serving

CLOSING = {"spending": "pocock", "on_efficacy": "close_arm", "futility": [0.5, None]}


def signed_in(clinic, browser, server, role):
    getattr(clinic, role)
    page = browser.new_context(base_url=server.url).new_page()
    set_password(page, sign_in.issue_link(clinic.service, system_actor("tests", "admin"), role))
    return page


def give_a_reason(page, button):
    page.get_by_label("Reason", exact=True).locator("visible=true").fill(WHY["reason"])
    with page.expect_navigation():
        press(page, button)


@pytest.mark.xdist_group("browser")
def test_the_committee_closes_an_arm_reopens_with_another_and_publishes_proposed_shares(clinic, lacking):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    clinic.now = datetime.now(UTC)
    clinic.start(
        control="alder",
        blinding="blinded",
        approval="committee",
        policy={"type": "external"},
        analysis=CLOSING,
    )
    clinic.record(clinic.enrol(30), ("birch",))
    assert looks(clinic) == [1]
    with serving(clinic.home, "--no-scheduler") as server, sync_playwright() as playwright:
        browser = launch(playwright, chromium)
        page, proposer = (signed_in(clinic, browser, server, role) for role in ("committee", "statistician"))
        page.goto(f"{T}/looks/1")
        page.locator("summary", has_text="Approve this look").click()
        page.get_by_label("Date of the meeting").first.fill(f"{clinic.now:%Y-%m-%d}")
        give_a_reason(page, "Check the approval")
        page.get_by_label("I understand that this closes birch and drops cedar for good").check()
        page.get_by_label("I understand that this ends enrolment").check()
        with page.expect_navigation():
            press(page, "Approve and end enrolment")
        confirm(page)
        page.goto(f"{T}/reopen")
        page.get_by_label("cedar").check()
        give_a_reason(page, "See what reopening would do")
        with page.expect_navigation():
            press(page, "Reopen the trial")
        confirm(page)
        proposer.goto(f"{T}/proposals")
        expect(proposer.get_by_label("birch")).to_have_count(0)
        proposer.get_by_label("alder").fill("0.6")
        proposer.get_by_label("cedar").fill("0.4")
        give_a_reason(proposer, "Send to the committee")
        page.goto(f"{T}/proposals")
        expect(page.get_by_role("row", name="birch")).to_contain_text("No longer open")
        page.locator("summary", has_text="Approve proposal 1").click()
        give_a_reason(page, "Publish these shares")
        confirm(page)
    clinic.now = datetime.now(UTC)
    shares = [arm["share"] for arm in clinic.committee.get(f"{T}/plans/current")["arms"]]
    assert shares == pytest.approx([0.6, 0, 0.4], abs=0.001)
    clinic.record(clinic.enrol(30), ("cedar",))
    assert looks(clinic) == [1, 2]
    assert clinic.committee.get(f"{T}/looks/2")["closed_for_efficacy"] == ["birch", "cedar"]
    clinic.assert_history_holds()
