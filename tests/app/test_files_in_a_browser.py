"""Settling a file's doubts, and giving a range, in Chromium."""

import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect, sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from armwise.runtime.network import ALLOW_LIST
from tests.features.imports.test_new_kinds import RELAPSE, stored
from tests.support.browser import launch, press
from tests.support.processes import serving
from tests.support.redcap import outcomes
from tests.support.workbooks import lines, workbook

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)


@pytest.fixture
def page_of(clinic, lacking):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    clinic.now = datetime.now(UTC)
    with serving(clinic.home, "--no-scheduler") as server, sync_playwright() as playwright:
        browser = launch(playwright, chromium)

        def signed_in(role, path):
            getattr(clinic, role)
            secret = sign_in.issue_demo_link(clinic.service, system_actor("tests", "admin"), role)
            page = browser.new_context(base_url=server.url).new_page()
            page.goto(f"/set-up/{secret}")
            page.goto(path)
            return page

        yield signed_in


def check(page, content):
    file = {"name": "export", "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("File", exact=True).set_input_files(file)
    press(page, "Check the file")


def test_a_coordinator_settles_each_doubt_without_choosing_the_file_again(clinic, page_of):
    clinic.start(strata={"sex": ["f", "m"]})
    page = page_of("coordinator", "/trials/t/upload")
    page.get_by_label("The file lists").select_option("participants")
    check(page, lines("id,sex / ŁDŹ-1,1 / ŁDŹ-2,2", "cp1250"))
    expect(page.locator(".refusal")).to_contain_text("not Unicode")
    page.get_by_label("Encoding").fill("windows-1250")
    page.get_by_label("Codes").fill("1=f, 2=m")
    press(page, "Check the file")
    press(page, "Randomise them")
    expect(page.locator("dl")).to_contain_text("Randomised2")

    page.goto("/trials/t/upload")
    rows = [["id", "responded", "ReviewState"], ["ŁDŹ-1", 1, "approved"], ["ŁDŹ-2", 0, "rejected"]]
    check(page, workbook(visits=rows))
    expect(page.locator(".refusal")).to_contain_text("ReviewState")
    page.get_by_label("Rows marked rejected").select_option("skip")
    press(page, "Check the file")
    expect(page.locator("dl")).to_contain_text("Sheetvisits")
    expect(page.locator("main")).to_contain_text("It is marked rejected")
    press(page, "Record the outcomes")
    expect(page.locator("dl")).to_contain_text("Recorded1")
    assert outcomes(clinic) == {"ŁDŹ-1": 1}


def test_a_manager_is_asked_for_a_measurements_range(clinic, page_of):
    page = page_of("manager", "/new-trial")
    page.get_by_label("Type of outcome").select_option("continuous")
    boxes = {
        "id": "knee",
        "arms[0].id": "a",
        "arms[1].id": "b",
        "sample_size": "100",
        "outcome.name": "change",
    }
    for name, text in (boxes | {"outcome.follow_up_days": "0", "outcome.range": "-52"}).items():
        page.locator(f"[name='{name}']").fill(text)
    page.get_by_label("Which is better").select_option("lower")
    press(page, "Save the draft")
    expect(page.locator(".refusal")).to_contain_text("the lowest and the highest")
    page.get_by_label("Range of a measurement").fill("−52 to 52.5")
    press(page, "Save the draft")
    expect(page.get_by_label("Range of a measurement")).to_have_value("-52 to 52.5")
    assert clinic.manager.get("/trials/knee")["protocol"]["outcome"]["range"] == [-52, 52.5]


def test_a_coordinator_checks_the_dates_of_a_further_outcome_before_recording_them(clinic, page_of):
    clinic.start(secondary_outcomes=[RELAPSE])
    clinic.enrol(2)
    page = page_of("coordinator", "/trials/t/upload")
    page.get_by_label("Which outcome").select_option("relapse")
    check(
        page, lines(f"id,relapse,relapse_date / p1,yes,{clinic.now:%d/%m/%y} / p2,no,{clinic.now:%d/%m/%y}")
    )
    expect(page.locator(".refusal")).to_contain_text("year of two digits")
    page.get_by_label("Order of dates").select_option("dmy")
    press(page, "Check the file")
    for words in ("Dates fromrelapse_date", f"The event on {clinic.now:%F}", f"No event by {clinic.now:%F}"):
        expect(page.locator("main")).to_contain_text(words)
    press(page, "Record the outcomes")
    assert (stored(clinic), stored(clinic, 1)) == ({}, {"p1": (1, 0), "p2": (0, 0)})


def test_an_admin_gives_each_outcomes_redcap_fields_and_saving_again_keeps_them(clinic, page_of, monkeypatch):
    monkeypatch.setenv(ALLOW_LIST, "127.0.0.1")
    clinic.start(secondary_outcomes=[RELAPSE])
    page = page_of("admin", "/redcap?trial=t")
    page.locator("summary", has_text="Connect").click()
    page.get_by_label("The API's address").fill("http://127.0.0.1:9/api/")
    page.get_by_label("The project's token").fill("A" * 32)
    page.get_by_label("The outcome's field").fill("responded")
    page.get_by_label("The field of relapse").fill("relapsed")
    press(page, "Save, for a manager to approve")
    expect(page.locator("#connect-outcomes\\.relapse\\.date_field-error")).to_contain_text("time to event")
    page.get_by_label("The project's token").fill("A" * 32)
    page.get_by_label("Field of its date, for relapse").fill("relapsed_on")
    press(page, "Save, for a manager to approve")
    page.locator("summary", has_text="Replace the settings").click()
    press(page, "Save, for a manager to approve")
    saved = clinic.admin.get("/trials/t/redcap")["settings"]
    assert saved["outcomes"] == {"relapse": {"field": "relapsed", "date_field": "relapsed_on"}}
