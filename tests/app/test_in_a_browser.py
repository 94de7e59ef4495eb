"""Each role's main task in Chromium, against `armwise demo --serve`."""

import re
import shutil
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from armwise import verify
from armwise.storage.home import Home
from tests.support.browser import launch, press
from tests.support.postgres import free_port
from tests.support.processes import Process, eventually

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def as_role(lacking, tmp_path_factory):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    port = free_port()
    site = f"http://127.0.0.1:{port}"

    def is_up():
        with suppress(requests.ConnectionError):
            return requests.get(f"{site}/healthz", timeout=30).ok

    with (
        Process(
            Home(tmp_path_factory.mktemp("unused")),
            "demo",
            "--serve",
            "--port",
            port,
            "--keep",
            tmp_path_factory.mktemp("demo"),
        ) as demo,
        sync_playwright() as playwright,
    ):
        eventually(is_up)
        links = dict(re.findall(r"(\w+)  (http\S+)", demo.log))
        browser = launch(playwright, chromium)

        @contextmanager
        def opened(role, tab=None, **device):
            with browser.new_context(base_url=site, timezone_id="Asia/Tokyo", **device) as context:
                page, faults = context.new_page(), []
                page.on("console", lambda message: message.type == "error" and faults.append(message.text))
                page.on("pageerror", faults.append)
                page.on(
                    "request", lambda sent: sent.url.startswith((site, "data:")) or faults.append(sent.url)
                )
                if role:
                    page.goto(links[role])
                if tab:
                    page.get_by_role("link", name="Adjuvant therapy").click()
                    page.get_by_role("link", name=tab, exact=True).click()
                yield page
                assert faults == []

        yield opened


def unfold(page, title):
    page.locator("summary", has_text=title).click()
    return page.locator("details[open]")


def test_a_coordinator_on_a_phone_randomises_once_despite_a_double_click_and_a_reload(as_role):
    with as_role("coordinator", "Enrol", viewport={"width": 360, "height": 700}) as page:
        page.get_by_label("Participant id").fill("<b>N1</b>")
        for keys in ("Tab", "n", "Tab", "f", "Tab", "Space", "Tab", "Enter"):
            page.keyboard.press(keys)
        expect(page.locator("dl")).to_contain_text("<b>N1</b>")
        page.get_by_role("button", name="Randomise").dblclick()
        code = page.locator(".result .code").inner_text()
        page.reload()
        expect(page.locator(".result")).to_contain_text(code)
        expect(page.locator("time")).to_contain_text("GMT+9")
        expect(page.get_by_role("button", name="Print")).to_be_visible()
        page.goto("/trials/colon-3/participants?find=n1")
        expect(page.locator("tbody tr")).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.get_by_role("link", name="<b>N1</b>").click()
        page.get_by_label("Outcome", exact=True).select_option("1")
        press(page, "Record the outcome")
        expect(page.locator("main")).to_contain_text("Yes (1)")


def test_a_coordinator_previews_a_file_before_it_is_recorded(as_role):
    with as_role("coordinator", "Upload") as page:
        sheet = {"name": "week.csv", "mimeType": "text/csv", "buffer": b"Id;Cured\r\nP0454;yes\r\nP0455;\r\n"}
        page.get_by_label("File", exact=True).set_input_files(sheet)
        unfold(page, "cannot tell").get_by_label("Column of outcomes").fill("Cured")
        press(page, "Check the file")
        expect(page.locator("dl")).to_contain_text("To record1")
        press(page, "Record the outcomes")
        expect(page.locator("dl")).to_contain_text("Recorded1")


def test_a_statistician_simulates_a_draft_and_activates_it(as_role):
    with as_role("statistician") as page:
        page.get_by_role("link", name="A draft to simulate").click()
        page.get_by_role("link", name="Protocol", exact=True).click()
        page.get_by_label("Sample size").fill("600")
        press(page, "Save the draft")
        page.get_by_label("True means").fill("0.5, 0.5, 0.65")
        page.get_by_role("button", name="Simulate").click(timeout=120_000)
        expect(page.get_by_role("row", name="Regret")).to_contain_text("60")
        page.get_by_label("The protocol is final").check()
        press(page, "Activate the trial")
        expect(page.locator("main")).to_contain_text("0 of 600")


def test_the_committee_reads_the_closed_report_and_overrides_the_look(as_role):
    with as_role("committee", "Looks") as page:
        page.get_by_role("link", name="Look 3").click()
        expect(page.get_by_role("img", name="Trails by")).to_have_count(3)
        page.get_by_role("link", name="closed report").click()
        expect(page.locator("main")).to_contain_text("Levamisole")
        page.go_back()
        form = unfold(page, "Override it")
        for arm in ("Observation", "Levamisole+5FU"):
            form.get_by_label(arm, exact=True).check()
        form.get_by_label("Levamisole", exact=True).uncheck()
        form.get_by_label("Date of the meeting").fill(f"{datetime.now(UTC):%Y-%m-%d}")
        form.get_by_label("Reason").fill("Keep a comparator.")
        press(page, "See what the override would do")
        page.get_by_label("drops Levamisole for good").check()
        press(page, "Override and publish the plan")
        expect(page.locator("dl")).to_contain_text("Observation, Levamisole+5FU")


def test_a_manager_adds_a_site(as_role):
    with as_role("manager", "Manage") as page:
        form = unfold(page, "Add a site")
        for label, text in (
            ("site's id", "east"),
            ("Approval reference", "REC 7"),
            ("Reason", "Slow accrual."),
        ):
            form.get_by_label(label).fill(text)
        press(page, "Add the site")
        expect(page.get_by_role("row", name="east")).to_contain_text("Open")


def test_the_pharmacist_and_an_emergency_unblinding_agree_on_a_participants_arm(as_role):
    with as_role("pharmacist", "Dispensing") as page:
        participant, code = page.locator("tbody tr").last.locator("th, td").all_inner_texts()[:2]
        page.get_by_label("Code on the receipt").fill(code.lower())
        press(page, "Look up")
        arm = page.locator(".result .big").inner_text()
    with as_role("unblinder", "Emergency unblinding") as page:
        page.get_by_label("Participant id").fill(participant)
        page.get_by_label("Reason").fill("Overdose.")
        press(page, "Find the participant")
        press(page, "Show this participant's arm")
        expect(page.locator(".result .big")).to_have_text(arm)


def test_an_auditor_checks_filters_and_takes_away_the_history(as_role):
    with as_role("auditor", "Audit") as page:
        press(page, "Check the history")
        expect(page.get_by_role("status")).to_contain_text("The history holds")
        with page.expect_download() as download:
            press(page, "Download the bundle")
        assert verify(download.value.path())
        unfold(page, "Filter").get_by_label("Action").select_option("look.taken")
        press(page, "Filter")
        expect(page.locator(".timeline li")).to_have_count(3)
        page.get_by_label("Participant id").fill("P0100")
        press(page, "Explain")
        expect(page.locator(".lead")).to_contain_text("hidden until the trial closes")


def test_an_admin_adds_a_user_who_sets_a_password_and_signs_in(as_role):
    with as_role("admin") as page:
        page.get_by_role("link", name="Users and tokens").click()
        form = unfold(page, "Add a user")
        form.get_by_label("Name").fill("second monitor")
        form.get_by_label("Role").select_option("auditor")
        press(page, "Add the user")
        press(page, "Make a set-up link")
        page.goto(page.locator(".secret").inner_text())
        for label in ("Password", "Password again"):
            page.get_by_label(label, exact=True).fill("quiet river lantern")
        press(page, "Set the password")
        press(page, "Sign out")
        page.goto("/trials/colon-3/audit")
        page.get_by_label("Name").fill("second monitor")
        page.get_by_label("Password").fill("quiet river lantern")
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="Timeline")).to_be_visible()


def test_the_apis_description_shows_without_any_outside_host(as_role):
    with as_role(None) as page:
        page.goto("/api/docs")
        page.get_by_role("heading", name="Participants").click()
        page.get_by_text("Enrol and assign one participant").click()
        expect(page.get_by_text("Roles: coordinator.")).to_be_visible()
