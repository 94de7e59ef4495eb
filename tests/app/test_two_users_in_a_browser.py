"""Two people at the same pages in Chromium, each of whom must see what the other has done."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from armwise.features.accounts import sign_in
from armwise.runtime.access import Grant, system_actor
from tests.support.browser import press
from tests.support.protocols import ARMS, protocol

pytestmark = pytest.mark.xdist_group("browser")
expect.set_options(timeout=30_000)


@pytest.fixture
def tab(browser, clinic):
    """Opens a page of the clinic's console as a new user, in a small window of their own."""
    server = make_server("127.0.0.1", 0, clinic.app, threaded=True)
    with ThreadPoolExecutor(1) as thread, ExitStack() as windows:
        thread.submit(server.serve_forever)
        windows.callback(server.shutdown)

        def opened(name, role, path, **options):
            clinic.user(name, Grant(role))
            link = sign_in.issue_demo_link(clinic.service, system_actor("tests", "admin"), name)
            site, size = f"http://127.0.0.1:{server.port}", {"width": 700, "height": 600}
            page = windows.enter_context(
                browser.new_context(base_url=site, viewport=size, **options)
            ).new_page()
            page.goto(f"/set-up/{link}")
            page.goto(path)
            return page

        yield opened


def unfold(page, title):
    page.locator("summary", has_text=title).click()
    return page.locator("details[open]")


def test_an_override_is_shown_again_when_a_colleagues_suspension_changes_its_effect(clinic, tab):
    clinic.start(approval="committee", control="alder")
    clinic.record(clinic.enrol(30), succeed=ARMS[:2])
    clinic.tick()
    chair, member = (
        tab("chair", "committee", "/trials/t/looks/1"),
        tab("member", "committee", "/trials/t/manage"),
    )
    form = unfold(chair, "Override it")
    form.get_by_label("cedar").check()
    form.get_by_label("birch").uncheck()
    form.get_by_label("Date of the meeting").fill("2030-01-01")
    form.get_by_label("Reason").fill("Keep cedar.")
    press(chair, "See what the override would do")
    press(chair, "Change the decision")
    expect(chair.locator("details[open]").get_by_label("Reason")).to_have_value("Keep cedar.")
    press(chair, "See what the override would do")
    expect(chair.get_by_role("row", name="cedar")).to_contain_text("50%")
    chair.get_by_label("drops birch for good").check()

    form = unfold(member, "Suspend an arm")
    form.get_by_label("Arm", exact=True).select_option("cedar")
    form.get_by_label("Reason").fill("A liver signal.")
    press(member, "Suspend")
    expect(member.get_by_role("row", name="cedar")).to_contain_text("Suspended")

    press(chair, "Override and publish the plan")
    expect(chair.get_by_role("alert")).to_contain_text("changed since the preview")
    expect(chair.locator("main")).to_contain_text("The trial would be paused")
    expect(chair.get_by_label("drops birch for good")).not_to_be_checked()
    chair.get_by_label("drops birch for good").check()
    press(chair, "Override and publish the plan")
    expect(chair.get_by_role("heading", name="birch")).to_contain_text("Dropped")
    expect(chair.get_by_role("heading", name="cedar")).to_have_text("cedar")
    member.goto("/trials/t/looks")
    expect(member.locator("main")).to_contain_text("the committee kept alder and cedar, dropped birch")


def test_an_upload_is_shown_again_when_a_colleague_has_corrected_one_of_its_outcomes(clinic, tab):
    clinic.start()
    clinic.enrol(3)
    clinic.record(["p1"], succeed=ARMS)
    ann, bob = (
        tab("ann", "coordinator", "/trials/t/upload"),
        tab("bob", "coordinator", "/trials/t/participant?id=p1"),
    )
    sheet = {"name": "week.csv", "mimeType": "text/csv", "buffer": b"id,responded\np1,1\np2,1\np3,\n"}
    ann.get_by_label("File", exact=True).set_input_files(sheet)
    ann.get_by_label("Reason").fill("This week's sheet.")
    press(ann, "Check the file")
    expect(ann.get_by_role("region", name="skips")).to_contain_text("p3")
    expect(ann.get_by_role("region", name="overwrites")).to_have_count(0)

    form = unfold(bob, "Correct the outcome")
    form.get_by_label("Outcome", exact=True).select_option("0")
    form.get_by_label("Reason").fill("Misread.")
    press(bob, "Record the correction")
    expect(bob.locator("main")).to_contain_text("Misread.")

    press(ann, "Record the outcomes")
    expect(ann.get_by_role("alert")).to_be_in_viewport()
    expect(ann.get_by_role("region", name="overwrites").get_by_role("row", name="p1")).to_contain_text("bob")
    assert clinic.coordinator.get("/trials/t/participants/p1")["outcome"]["value"] == 0
    press(ann, "Record the outcomes")
    expect(ann.locator("dl")).to_contain_text("of which corrections: 1")


def test_two_edits_of_one_draft_both_survive(clinic, tab):
    clinic.manager.post(
        "/trials", protocol(strata={"age": ["old", "young"], "sex": ["f", "m"]}, approval_days=3)
    )
    ann, bob = (tab(name, "manager", "/trials/t/protocol") for name in ("ann", "bob"))
    bob.get_by_label("Sample size").fill("300")
    bob.get_by_role("button", name="Remove stratum").first.click()
    press(bob, "Save the draft")
    expect(bob.get_by_role("status")).to_contain_text("saved")
    ann.get_by_label("Title").fill("Ann's title")
    press(ann, "Save the draft")
    expect(ann.get_by_role("alert")).to_be_in_viewport()
    expect(ann.locator("main")).to_contain_text("your colleague's changes to: Sample size; Strata.")
    press(ann, "Save the draft")
    expect(ann.get_by_role("status")).to_contain_text("saved")
    draft = clinic.manager.get("/trials/t")["protocol"]
    assert (draft["title"], draft["sample_size"], list(draft["strata"])) == ("Ann's title", 300, ["sex"])


@pytest.mark.parametrize("scripts", [True, False])
def test_an_error_is_in_view_and_leads_to_its_box(clinic, tab, scripts):
    clinic.manager.post("/trials", protocol())
    page = tab("ann", "manager", "/trials/t/protocol", java_script_enabled=scripts)
    for label, button in (("Participants a day", "Simulate"), ("Days of follow-up", "Save the draft")):
        page.get_by_label(label).fill("1,5")
        press(page, button)
        link = page.get_by_role("alert").get_by_role("link", name=label)
        expect(link).to_be_in_viewport()
        link.click()
        expect(page.get_by_label(label)).to_be_in_viewport()


def test_the_committee_approves_only_the_proposal_that_it_was_shown(tab, clinic):
    clinic.start(policy={"type": "external"}, control="alder")
    author = tab("author", "statistician", "/trials/t")
    author.get_by_role("link", name="Proposed plans").click()

    def propose(*shares):
        for arm, share in zip(ARMS, shares, strict=True):
            author.get_by_label(arm).fill(share)
        author.get_by_label("Reason").fill("The model says so.")
        press(author, "Send to the committee")

    def approve(number):
        if not chair.get_by_role("button", name="Publish these shares").is_visible():
            chair.get_by_text(f"Approve proposal {number}").click()
        chair.locator("#approve-reason").fill("Agreed.")
        press(chair, "Publish these shares")

    propose("0.2", "0.4", "0.4")
    expect(author.get_by_role("alert")).to_contain_text("must have at least 0.333")
    propose("0.4", "0.5", "0.1")
    expect(author.get_by_text("Proposal 1 is waiting")).to_be_visible()
    chair = tab("chair", "committee", "/trials/t/proposals")
    propose("0.4", "0.1", "0.5")
    expect(author.get_by_text("Proposal 2 is waiting")).to_be_visible()
    approve(1)
    expect(chair.get_by_role("alert")).to_contain_text("superseded")
    approve(2)
    expect(chair.get_by_text("Approved by chair")).to_be_visible()
    assert clinic.committee.get("/trials/t/plans/current")["arms"][2]["share"] == pytest.approx(0.5, abs=1e-4)


def test_the_committee_sees_what_reopening_would_do_before_it_reopens(tab, clinic):
    clinic.start()
    clinic.record(clinic.enrol(30), succeed=("alder",))
    clinic.tick()
    chair = tab("chair", "committee", "/trials/t/manage")
    chair.get_by_role("link", name="reopen the trial").click()
    chair.get_by_label("Reason").fill("Thirty are too few.")
    press(chair, "See what reopening would do")
    expect(chair.get_by_role("alert")).to_contain_text("Keep two or more")
    chair.get_by_label("birch, dropped at this look").check()
    press(chair, "See what reopening would do")
    expect(chair.get_by_role("row", name="birch")).to_contain_text("50")
    assert clinic.manager.get("/trials/t")["status"] == "follow_up"
    press(chair, "Reopen the trial")
    expect(chair.get_by_text("The end is taken back")).to_be_visible()
    assert clinic.manager.get("/trials/t")["status"] == "enrolling"
