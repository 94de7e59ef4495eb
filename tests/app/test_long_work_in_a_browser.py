"""Waiting for a report, an export and a simulation, in Chromium, at a server with two workers."""

import json
import re
import shutil
from datetime import UTC, datetime

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from armwise.features.accounts import sign_in
from armwise.runtime.access import system_actor
from tests.support.browser import launch
from tests.support.held_work import holding
from tests.support.processes import eventually, is_running

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=60_000)

# Playwright cannot look into a page while it waits for the next, so the page tells what it shows.
# It also presses again when it first shows the panel, as someone who is impatient would.
WATCH = """(control, again) => {
  const watch = (page) => setInterval(() => {
    const panel = page.querySelector(".long-work"), box = panel?.getBoundingClientRect();
    const text = panel?.innerText ?? "", news = page.querySelector("[aria-live=polite]")?.textContent;
    const inView = box && box.top >= 0 && box.bottom <= page.defaultView.innerHeight;
    console.debug(JSON.stringify({ text, news, inView, bar: panel?.querySelector("progress").position }));
    if (panel && again === "stop" && !page.cookie.includes("stop=now")) return;
    if (panel && again) (again === "stop" ? panel.querySelector("button") : control).click();
    if (panel) again = null;
  }, 50);
  const open = window.open;
  window.open = (...given) => { const tab = open(...given); watch(tab.document); return tab; };
  if (control.formTarget !== "_blank") watch(document);
  setTimeout(() => control.click());
}"""


class Waiting:
    def __init__(self, page, control, again="press"):
        self.page, self.seen = page, []
        page.on("console", lambda said: said.type == "debug" and self.seen.append(json.loads(said.text)))
        control.evaluate(WATCH, again)

    def until(self, pattern, part="text"):
        def found():
            self.page.context.cookies()  # any call lets Playwright deliver its events
            return next((each for each in self.seen if re.search(pattern, each[part] or "")), None)

        return eventually(found)


def stop_once_begun(page, control, gate):
    waiting = Waiting(page, control, again="stop")
    [job] = eventually(gate.arrivals)
    page.context.add_cookies([{"name": "stop", "value": "now", "domain": "127.0.0.1", "path": "/"}])
    waiting.until("You stopped waiting", "news")
    eventually(lambda: not is_running(job))


@pytest.fixture
def console(clinic, lacking, tmp_path):
    if (chromium := shutil.which("chromium")) is None:
        lacking("Chromium is not installed.")
    clinic.now = datetime.now(UTC)
    clinic.start()
    clinic.record(clinic.enrol(10))
    assert clinic.statistician
    secret = sign_in.issue_demo_link(clinic.service, system_actor("tests", "admin"), "statistician")
    with (
        holding(clinic.home, tmp_path / "gate", "--workers", 2) as (server, gate),
        sync_playwright() as playwright,
    ):
        phone = {"width": 360, "height": 640}
        page = launch(playwright, chromium).new_context(base_url=server.url, viewport=phone).new_page()
        page.goto(f"/set-up/{secret}")
        yield page, gate, server


def test_a_report_shows_the_time_and_starts_once_and_the_wait_can_be_given_up(console):
    page, gate, _ = console
    page.goto("/trials/t/reports")
    link = page.get_by_role("link", name="Open the report")
    stop_once_begun(page, link, gate)
    waiting = Waiting(page, link)
    shown = waiting.until(r"Writing the report…\s+2 seconds so far")
    assert shown["inView"] and shown["bar"] == -1 and shown["news"].startswith("Writing the report.")
    eventually(lambda: len(gate.arrivals()) == 2)
    gate.open()
    expect(page.locator("body")).to_contain_text("Enrolment is still open.")
    assert len(gate.arrivals()) == 2


def test_an_export_counts_its_rows_for_its_own_browser_alone_until_the_download_begins(console):
    page, gate, server = console
    page.goto("/trials/t/reports")
    waiting = Waiting(page, page.get_by_role("link", name="Excel workbook"))
    waiting.until("10 of 10 rows done")
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    asking = f"{server.url}/progress?ticket={cookies['armwise-waiting~trials~t~participants.xlsx']}"
    # Each is a new connection, which either worker may take.
    assert all(requests.get(asking, cookies=cookies).json() == {"done": 10, "total": 10} for _ in range(30))
    assert requests.get(asking).json() == requests.get(asking, cookies={"armwise": "0" * 64}).json() == {}
    requests.get(f"{asking}&stop", cookies={"armwise": "0" * 64})
    waiting.until("2 seconds so far")
    with page.expect_download() as download:
        gate.open()
    assert download.value.suggested_filename == "t.xlsx" and len(gate.arrivals()) == 1
    assert waiting.until("The wait is over", "news")["text"] == ""
    assert requests.get(asking, cookies=cookies).json() == {}


def test_a_simulation_counts_its_runs_and_so_does_the_new_tab_of_its_report(console):
    page, gate, _ = console
    page.goto("/trials/t/protocol")
    page.locator("[name=truth]").fill("0.3, 0.3, 0.6")
    waiting = Waiting(page, page.get_by_role("button", name="Simulate", exact=True))
    shown = waiting.until(r"Simulating…\s+[1-9][\d,]* of 10,000 runs done")
    assert shown["inView"] and shown["bar"] > 0
    gate.open()
    report = page.get_by_role("button", name="Open the full report")
    expect(report).to_be_visible()
    assert len(gate.arrivals()) == 1

    (gate.folder / "open").unlink()
    with page.expect_popup() as opened:
        Waiting(page, report).until(r"[1-9][\d,]* of 10,000 runs done")
        gate.open()
    expect(opened.value.locator("img").first).to_be_visible()
    assert len(gate.arrivals()) == len(page.context.pages) == 2


def test_a_form_is_free_at_once_after_stopping_and_leaving_ends_the_work_too(console):
    page, gate, _ = console
    page.goto("/trials/t/protocol")
    page.locator("[name=truth]").fill("0.3, 0.3, 0.6")
    page.evaluate(
        "const later = setTimeout; setTimeout = (what, after) => after === 5000 || later(what, after); 0"
    )
    stop_once_begun(page, page.get_by_role("button", name="Simulate", exact=True), gate)
    assert page.locator("form.derived").get_attribute("aria-busy") is None
    Waiting(page, page.get_by_role("button", name="Download as HTML")).until(
        "Writing the statistical section"
    )
    eventually(lambda: len(gate.arrivals()) == 2)
    page.goto("/")
    eventually(lambda: not any(map(is_running, gate.arrivals())))
