"""Enrolling, dispensing, unblinding and managing users in Chromium, with two people at once."""

import re
import shutil
from contextlib import closing
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect, sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import Grant, system_actor
from armwise.storage.home import Home
from tests.support.browser import launch, press, set_password
from tests.support.clinic import Clinic
from tests.support.processes import serving

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)
WHY = {"reason": "It was needed."}


@pytest.fixture(scope="module")
def clinic(tmp_path_factory):
    with closing((clinic := Clinic(Home(tmp_path_factory.mktemp("home")))).service):
        clinic.service.clock = lambda: datetime.now(UTC)
        clinic.start(blinding="blinded", sites=["north", "south", "east"])
        yield clinic


@pytest.fixture(scope="module")
def new_user(lacking, clinic):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    with serving(clinic.home) as server, sync_playwright() as playwright:
        browser = launch(playwright, chromium)

        def signed_in(name, role, *sites):
            clinic.user(name, Grant(role, sites=sites))
            secret = sign_in.issue_link(clinic.service, system_actor("tests", "admin"), name)
            page = browser.new_page(base_url=server.url, viewport={"width": 390, "height": 800})
            set_password(page, secret)
            return page

        yield signed_in


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def enrol(clinic, id, site):
    return clinic.coordinator.post("/trials/t/participants", {"id": id, "site": site})["code"]


def test_a_second_tap_after_a_lost_answer_gets_a_plain_receipt_and_a_colleague_is_warned(new_user):
    anna, ben = new_user("anna", "coordinator", "north"), new_user("ben", "coordinator", "north")

    def check(page):
        page.goto("/trials/t/enrol")
        page.get_by_label("Participant id").fill("N-1")
        press(page, "Check the details")

    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=204)

    check(anna), check(ben)
    anna.route("**/enrol", lose_the_answer, times=1)
    with anna.expect_response("**/enrol"):
        anna.get_by_role("button", name="Randomise").click(no_wait_after=True)
    press(ben, "Randomise")
    shows(ben, "do not use this assignment")
    expect(anna.locator("main form")).not_to_have_attribute("aria-busy", "true")
    press(anna, "Randomise")
    shows(anna, ben.locator(".result .code").inner_text())
    expect(anna.locator(".message")).to_have_count(0)
    check(anna)
    shows(anna, "do not use this assignment")


def test_only_the_paused_site_loses_its_offer_to_enrol(clinic, new_user):
    east, south = new_user("eve", "coordinator", "east"), new_user("sam", "coordinator", "south")
    clinic.manager.post("/trials/t/pause", WHY | {"site": "east"})
    for page, offers in ((east, 0), (south, 1)):
        page.goto("/trials/t")
        expect(page.get_by_role("link", name="Enrol a participant")).to_have_count(offers)
    east.goto("/trials/t/enrol")
    shows(east, "Enrolment is paused at east")


def test_each_pharmacist_is_warned_of_their_own_participant_alone(clinic, new_user):
    codes = {site: enrol(clinic, f"{site}-9", site) for site in ("north", "south")}
    clinic.coordinator.post("/trials/t/participants/north-9/withdraw", WHY | {"from": "treatment"})
    clinic.coordinator.post("/trials/t/participants/south-9/randomised-in-error", WHY)
    for site, warning in (("north", "has withdrawn"), ("south", "randomised in error")):
        page = new_user(f"{site} pharmacy", "pharmacist", site)
        page.goto("/trials/t/dispense")
        page.get_by_label("Code on the receipt").fill(codes[site])
        press(page, "Look up")
        expect(page.get_by_role("alert")).to_contain_text(warning)
        shows(page, f"For {site}-9")


def test_two_unblinders_each_confirm_their_own_participant_before_the_arm_is_shown(clinic, new_user):
    enrol(clinic, "L-020", "north")
    asked = {"L-020": ("l-020", "north"), "<b>S</b>": (enrol(clinic, "<b>S</b>", "south").lower(), "south")}
    pages = {id: new_user(f"{site} doctor", "unblinder", "all") for id, (_, site) in asked.items()}
    for id, (typed, site) in asked.items():
        page = pages[id]
        page.goto("/trials/t/unblind")
        page.get_by_label("Participant id or code").fill(typed)
        page.get_by_label("Reason").fill('Overdose.\nOf "two" packs.')
        press(page, "Find the participant")
        press(page, "Look for someone else")
        press(page, "Find the participant")
        shows(page, re.compile(rf"{id}\s*Site{site}\s*Assigned\d"))
    assert clinic.auditor.items("/trials/t/audit?action=participant.unblinded") == []
    for id, page in pages.items():
        press(page, "Show this participant's arm")
        shows(page, f"{id} was assigned to{clinic.arms()[id]}")


def test_a_removal_waits_for_its_confirmation_and_a_colleagues_repeat_is_not_called_saved(clinic, new_user):
    first, second = new_user("Örjan", "admin"), new_user("maja", "admin")
    leaver = clinic.user("leaver", Grant("auditor"))
    for page in (first, second):
        page.goto("/user?name=leaver")
        press(page, "Remove auditor in every trial")
        shows(page, "will no longer be auditor in every trial")
    leaver.get("/audit")
    press(first, "Remove the role")
    shows(first, "The change is saved")
    press(second, "Remove the role")
    shows(second, "no longer has that role")
    first.get_by_role("link", name="This user's history").click()
    shows(first, "Roles changed. Now without a role")
    second.goto("/users/history?name=maja")
    shows(second, "Password set")
    expect(first.get_by_label("User", exact=True)).to_have_value("leaver")
    expect(second.get_by_label("User", exact=True)).to_have_value("maja")
