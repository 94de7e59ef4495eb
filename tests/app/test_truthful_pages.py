"""In Chromium, what two people are shown in turn by one running server."""

import threading
from contextlib import ExitStack
from types import FunctionType

import pytest
from playwright.sync_api import expect
from werkzeug.local import LocalProxy
from werkzeug.serving import make_server

from armwise.features.accounts import sign_in
from armwise.runtime.access import Grant, system_actor
from armwise.runtime.network import ALLOW_LIST
from armwise.web.filters import FILTERS
from tests.support.protocols import BINARY
from tests.support.redcap import Redcap, connect, later

pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.slow]
T, WHY = "/trials/t", {"reason": "Found at monitoring."}


@pytest.fixture
def signed_in(browser, clinic):
    """Opens a page of the clinic's own server, so that a test can move its clock."""
    server = make_server("127.0.0.1", 0, clinic.app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def opened(name, path):
        page = contexts.enter_context(
            browser.new_context(base_url=f"http://127.0.0.1:{server.port}")
        ).new_page()
        page.goto(f"/set-up/{sign_in.issue_demo_link(clinic.service, system_actor('tests', 'admin'), name)}")
        page.goto(path)
        return page

    with ExitStack() as contexts:
        contexts.callback(server.shutdown)
        yield opened


def test_no_filter_reads_the_request_since_jinja_may_call_it_only_once(clinic):
    assert FILTERS.items() <= clinic.app.jinja_env.filters.items()
    for name, function in clinic.app.jinja_env.filters.items():
        if isinstance(function, FunctionType):
            assert not any(type(each) is LocalProxy for each in function.__globals__.values()), name


def test_each_auditor_sees_their_own_question_above_their_own_answer(clinic, signed_in):
    for trial in ("t", "u"):
        clinic.start(id=trial)
        clinic.coordinator.post(f"/trials/{trial}/participants", {"id": f"{trial}-1"})
        clinic.user(f"of-{trial}", Grant("auditor", trials=[trial]))
    for trial, actor, action, since in (
        ("t", "coordinator", "participants.enrolled", "2030-01-01T08:00"),
        ("u", "manager", "", ""),
    ):
        page = signed_in(f"of-{trial}", f"/trials/{trial}/audit")
        page.get_by_label("Participant id").fill(f"{trial}-1")
        page.get_by_role("button", name="Explain").click()
        expect(page.get_by_label("Participant id")).to_have_value(f"{trial}-1")
        expect(page.locator("dl")).to_contain_text(f"{trial}-1")
        page.goto(f"/trials/{trial}/audit?actor={actor}&action={action}&since={since}")
        expect(page.get_by_label("Who", exact=True)).to_have_value(actor)
        expect(page.get_by_label("Action")).to_have_value(action)
        expect(page.get_by_label("From")).to_have_value(since)
        page.get_by_role("link", name="Clear").click()
        expect(page.get_by_label("Who", exact=True)).to_have_value("")


def test_an_auditor_tells_a_correction_from_a_first_entry_and_finds_whose_it_is(clinic, signed_in):
    clinic.start(blinding="blinded")
    clinic.record(clinic.enrol(25)[:23])
    rows = [{"participant": id, "value": 1} for id in ("p24", "p23")]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows} | WHY)
    clinic.coordinator.put(f"{T}/participants/p25/outcome", {"value": 0})
    clinic.coordinator.put(f"{T}/participants/p7/outcome", {"value": 1} | WHY)
    signed_in("coordinator", f"{T}/participant?id=p3")
    clinic.user("inspector", Grant("auditor"))
    page = signed_in("inspector", f"{T}/audit")
    assert page.locator(".timeline .what").all_inner_texts()[:5] == [
        "Participant's record opened: p3",
        "Outcome corrected: p7",
        "Outcome recorded: p25",
        "Outcomes recorded (1) and corrected (1)",
        "Outcomes recorded (23)",
    ]
    for title in ("opened", "and corrected", "(23)"):
        page.locator("summary", has_text=title).click()
    expect(page.locator(".timeline")).to_contain_text("About p23 (number 23, corrected), p24 (number 24).")
    expect(page.locator(".timeline")).to_contain_text("p20 (number 20) and 3 more.")
    assert "Unblinded" not in page.locator(".timeline").inner_text()
    page.get_by_role("link", name="p23").click()
    expect(page.locator(".timeline li")).to_have_count(3)


def test_the_overview_says_that_its_counts_are_of_all_sites(clinic, signed_in):
    clinic.start(outcome=BINARY | {"follow_up_days": 30}, sites=["north", "south"])
    clinic.enrol(20, site="north")
    clinic.coordinator.put(f"{T}/participants/p4/outcome", {"value": 1})
    clinic.wait(days=31)
    for site, rows in (("south", 0), ("north", 19)):
        clinic.user(site, Grant("coordinator", sites=[site]))
        page = signed_in(site, T)
        expect(page.locator("main")).to_contain_text("At all sites together, outcomes pending: up to 20.")
        page.get_by_role("link", name="See whether any is at your sites").click()
        expect(page.get_by_role("heading", name="Overdue outcomes at your sites")).to_be_visible()
        expect(page.locator("th[scope=row]")).to_have_count(rows)
        expect(page.get_by_text("may be in already")).to_have_count(0)
    page = signed_in("manager", f"{T}/worklist")
    expect(page.locator("th[scope=row]")).to_have_count(20)
    for path in ("worklist", "participants", "participant?id=p4"):
        page.goto(f"{T}/{path}")
        expect(page.get_by_text("may be in already")).to_be_visible()


def test_a_failing_pull_is_on_the_overview_until_one_succeeds(clinic, signed_in, monkeypatch):
    monkeypatch.setenv(ALLOW_LIST, "127.0.0.1")
    clinic.start()
    clinic.enrol(1)
    with Redcap(lambda: clinic.now) as redcap:
        connect(clinic, redcap)
        redcap.status = 500
        later(clinic)
        pages = [signed_in(role, T) for role in ("manager", "coordinator")]
        for page in pages:
            expect(page.locator(".message")).to_contain_text("The latest pull from REDCap failed")
            expect(page.locator(".message")).to_contain_text("500")
        redcap.status = 200
        assert later(clinic) == []
    pages[0].reload()
    expect(pages[0].get_by_role("heading", name="Enrolment")).to_be_visible()
    expect(pages[0].locator(".message")).to_have_count(0)


def test_each_correction_of_strata_says_what_it_changed(clinic, signed_in):
    clinic.start(strata={"sex": ["f", "m"], "stage": ["2", "3", "4"]})
    clinic.enrol(1, strata={"sex": "f", "stage": "2"})
    for sex, stage in (("f", "3"), ("m", "4")):
        said = WHY | {"strata": {"sex": sex, "stage": stage}}
        clinic.coordinator.post(f"{T}/participants/p1/wrong-stratum", said)
    for role in ("coordinator", "manager"):
        page = signed_in(role, f"{T}/participant?id=p1")
        assert page.get_by_text("was corrected").all_inner_texts() == [
            "Stage was corrected from 2 to 3.",
            "Sex was corrected from f to m.",
            "Stage was corrected from 3 to 4.",
        ]
