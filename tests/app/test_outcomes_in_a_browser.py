"""A nurse enters contacts, an event, a level, a count and a corrected covariate in Chromium, on a phone."""

import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from armwise.storage import times
from armwise.storage.home import Home
from tests.support.browser import launch, press
from tests.support.clinic import Clinic
from tests.support.entry import T, outcomes_of, start_following
from tests.support.processes import serving

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)
ASSIGNED = datetime.now(UTC) - timedelta(days=100)


@pytest.fixture(scope="module")
def clinic(tmp_path_factory):
    with closing((clinic := Clinic(Home(tmp_path_factory.mktemp("home")))).service):
        clinic.now = ASSIGNED
        start_following(clinic).service.clock = lambda: datetime.now(UTC)
        with clinic.service.database.write() as connection:
            times.note_running(connection, datetime.now(UTC))  # or the server would doubt the date
        yield clinic


@pytest.fixture(scope="module")
def page(lacking, clinic):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    with serving(clinic.home) as server, sync_playwright() as playwright:
        page = launch(playwright, chromium).new_page(
            base_url=server.url, viewport={"width": 390, "height": 800}
        )
        secret = sign_in.issue_demo_link(clinic.service, system_actor("tests", "admin"), "coordinator")
        page.goto(f"/set-up/{secret}")
        yield page


def enter(card, happened, day=None, button="Record the outcome"):
    card.get_by_label("What happened").select_option(label=happened)
    card.get_by_label("Date").fill("" if day is None else f"{ASSIGNED + timedelta(days=day):%Y-%m-%d}")
    press(card, button)


def test_contacts_are_followed_by_an_event_and_a_wrong_date_is_corrected(clinic, page):
    page.goto(f"{T}/participant?id=p1")
    card = page.get_by_role("region", name="Outcome: relapse")
    enter(card, "No relapse so far")
    expect(card.locator(".error")).to_have_text("Give the date.")
    for day in (30, 60):
        enter(card, "No relapse so far", day)
        expect(card.locator("li").first).to_contain_text(f"day {day}")
    enter(card, "The event happened: relapse", 50)
    expect(page.locator(".refusal")).to_contain_text("“Reason”")
    enter(card, "The event happened: relapse", 70)
    expect(card.locator("li").first).to_contain_text("Event: relapse on")
    card.get_by_text("Correct the outcome").click()
    card.get_by_label("Reason").fill("It was another patient's scan.")
    enter(card, "Died without the event", 75, "Record the correction")
    expect(card.locator("li").first).to_contain_text("Died without the event on")
    assert outcomes_of(clinic, "p1") == {"relapse": ("recorded", False, 75)}
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_each_further_outcome_has_a_form_of_its_own(clinic, page):
    page.goto(f"{T}/participant?id=p2")
    grade, stroke, falls = (
        page.get_by_role("region", name=name)
        for name in ("Secondary outcome: grade", "Secondary outcome: stroke", "Safety outcome: falls")
    )
    grade.get_by_label("Outcome", exact=True).select_option(label="moderate")
    press(grade, "Record the outcome")
    expect(grade.locator("li")).to_contain_text("moderate")
    for count in "12":
        falls.get_by_label("Value").fill(count)
        press(falls, "Record the outcome")
        expect(falls.locator("li strong").first).to_have_text(count)
    enter(stroke, "No stroke so far", 40)
    expect(stroke.locator("li")).to_contain_text("day 40")
    enter(stroke, "Lost to follow-up")
    expect(stroke.locator("li").first).to_contain_text("Missing after no stroke up to")
    assert outcomes_of(clinic, "p2") == {
        "grade": ("recorded", "moderate"),
        "stroke": ("missing", 40),
        "falls": ("recorded", 2),
    }


def test_correcting_one_covariate_does_not_undo_a_colleagues_correction_of_another(clinic, page):
    page.goto(f"{T}/participant?id=p3")
    theirs = {"covariates": {"age": 55}, "reason": "Misread."}
    clinic.coordinator.post(f"{T}/participants/p3/wrong-covariate", theirs)
    page.get_by_text("A baseline value was wrong").click()
    page.get_by_label("Smoker").select_option(label="Not known")
    page.locator("#wrong_covariate-reason").fill(" ")
    press(page, "Record the right values")
    expect(page.locator(".refusal")).to_contain_text("Fill this in.")
    page.locator("#wrong_covariate-reason").fill("It was never asked.")
    press(page, "Record the right values")
    expect(page.locator("main")).to_contain_text("Smoker was corrected to not known.")
    assert clinic.coordinator.get(f"{T}/participants/p3")["true_covariates"] == {"age": 55}
