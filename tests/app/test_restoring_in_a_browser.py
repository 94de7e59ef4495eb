"""From a restore to the next enrolment in Chromium, against a real server."""

import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from tests.support.browser import launch, press
from tests.support.clinic import Clinic
from tests.support.processes import serving
from tests.support.restores import Restorer, everyone, lose_35_across_a_look, records_of

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)
ROLES = ("pharmacist", "statistician", "manager")


def check_file(page, path):
    page.goto("/trials/t")
    page.get_by_role("link", name="See what was lost").click()
    page.get_by_role("link", name="Enter lost assignments").click()
    page.get_by_label("Bundle or records").set_input_files(path)
    press(page, "Check the file")


def test_two_people_enter_lost_assignments_and_a_manager_resumes(lacking, home, tmp_path):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    with closing((lost := Clinic(home)).service), Restorer(tmp_path) as restorer:
        lost.now = datetime.now(UTC) - timedelta(days=3)
        for role in ROLES:
            getattr(lost, role)
        backup = lose_35_across_a_look(lost, restorer)
        truth = list(everyone(lost).values())
        (bundle := tmp_path / "later.jsonl").write_bytes(lost.bundle())
        (some := tmp_path / "some.csv").write_bytes(records_of(truth[:45]))
        (gap := tmp_path / "gap.csv").write_bytes(records_of(truth[:41] + truth[42:45]))
        clinic = restorer.restore(backup, lost)
        clinic.now = datetime.now(UTC)
        links = {
            role: sign_in.issue_demo_link(clinic.service, system_actor("tests", "admin"), role)
            for role in ROLES
        }
    with serving(clinic.home, "--no-scheduler", warm=True) as server, sync_playwright() as playwright:
        browser = launch(playwright, chromium)
        pages = {role: browser.new_context(base_url=server.url).new_page() for role in links}
        for role, page in pages.items():
            page.goto(f"/set-up/{links[role]}")
        pharmacist, statistician, manager = pages.values()

        check_file(statistician, bundle)
        expect(statistician.get_by_role("row")).to_have_count(36)
        expect(statistician.get_by_role("cell", name="As recorded")).to_have_count(15)
        statistician.screenshot(path=tmp_path / "preview.png", full_page=True)

        check_file(pharmacist, gap)
        expect(pharmacist.get_by_role("alert")).to_contain_text("numbers: 42")
        pharmacist.screenshot(path=tmp_path / "form.png", full_page=True)
        check_file(pharmacist, some)
        expect(pharmacist.get_by_role("row")).to_have_count(6)
        press(pharmacist, "Enter them")
        expect(pharmacist.get_by_role("heading", level=1)).to_have_text("The assignments are entered")

        press(statistician, "Enter them")
        expect(statistician.get_by_role("alert")).to_contain_text("Preview it again")
        press(statistician, "Check the file")
        expect(statistician.get_by_role("row")).to_have_count(31)
        press(statistician, "Enter them")
        expect(statistician.get_by_role("row", name=truth[-1]["code"])).to_contain_text(truth[-1]["arm"])

        manager.goto("/trials/t")
        manager.screenshot(path=tmp_path / "overview.png", full_page=True)
        manager.get_by_role("link", name="See what was lost").click()
        expect(manager.get_by_role("main")).to_contain_text("entered so far: 35")
        expect(manager.get_by_role("link", name="Enter lost assignments")).to_have_count(0)
        manager.screenshot(path=tmp_path / "restores.png", full_page=True)
        manager.get_by_role("link", name="Resume enrolment under Manage").click()
        manager.locator("summary", has_text="Resume enrolment").click()
        manager.locator("details[open]").get_by_label("Reason").fill("All reviewed.")
        press(manager, "Resume")
        expect(manager.get_by_role("heading", name="Status")).to_contain_text("Enrolling")
