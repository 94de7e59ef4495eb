"""The console and the downloads of a platform trial."""

import csv
import io

import openpyxl
import pytest
from bs4 import BeautifulSoup

import armwise
from armwise.runtime.access import ROLES
from tests.app.test_who_sees_what import address_of, request_for
from tests.support.platforms import CONTROLLED, WHY, amend
from tests.support.results import T, close, record, run_batches
from tests.support.routes import RULES
from tests.support.routes.pages import PAGE_RULES
from tests.support.visitor import boxes, problems, visitor, words

pytestmark = pytest.mark.slow

MANAGE, ENROL = f"{T}/manage", f"{T}/enrol"
RATES = {"alder": 0.6, "birch": 0, "cedar": 0.6, "damson": 0.6, "elder": 0.6, "fir": 0.6}
SITES = {"sites": ["north", "south"]}


def confirmed(someone, action, fields, **more):
    """The preview's words, and the answer to confirming it."""
    preview = someone.post(MANAGE, action, WHY | fields)
    assert preview.status_code == 200, problems(preview)
    return words(preview.text), someone.post(MANAGE, action, boxes(preview) | more, follow_redirects=True)


def offered(response):
    return [box["value"] for box in BeautifulSoup(response.text, "html.parser").select("[name=exclude_arms]")]


def run_eventful_platform(clinic):
    """Birch is dropped, Damson fills up, cedar is closed, and Elder is added after the last look."""
    clinic.start(**CONTROLLED | SITES, blinding="blinded", approval="committee")
    meeting = {"reason": "Go on.", "meeting_date": "2030-01-01"}
    record(clinic, clinic.enrol(150, site="north"), RATES)
    clinic.tick()
    clinic.committee.post(f"{T}/looks/1/approve", meeting)
    refused = {"id": "x", "site": "north", "exclude_arms": ["cedar"]}
    clinic.coordinator.post(f"{T}/participants", refused, expect=409)
    amend(clinic, site_arms={"site": "south", "arms": ["alder", "cedar"]})
    amend(clinic, add_arm={"id": "damson", "name": "Damson", "sample_size": 12})
    amend(clinic, add_arm={"id": "fir", "name": "Fir", "alpha": 0.01})
    amend(clinic, sample_size=700)
    record(clinic, clinic.enrol(100, site="north", exclude_arms=["cedar"]), RATES)
    record(clinic, clinic.enrol(50, site="south"), RATES)
    amend(clinic, close_arm="cedar")
    clinic.tick()
    clinic.committee.post(f"{T}/looks/2/approve", meeting)
    amend(clinic, add_arm={"id": "elder", "name": "Elder"})
    record(clinic, clinic.enrol(30, site="north"), RATES)


def test_every_page_and_every_route_that_reads_opens_for_its_roles_on_an_eventful_platform(clinic):
    run_eventful_platform(clinic)
    on_fir = next(id for id, arm in clinic.arms().items() if arm == "fir")
    code = clinic.manager.get(f"{T}/participants/{on_fir}")["code"]
    for role in ROLES:
        someone, caller = visitor(clinic, role), getattr(clinic, role)
        paths = {
            address_of(page.replace("{number}", str(number))).replace("p1", id): rule
            for page, rule in PAGE_RULES.items()
            for number, id in ((1, "p1"), (2, on_fir))
            # The API's routes give the same reports, which are slow to draw.
            if number == 1 or ("report" not in page and ("{" in page or page[2:] in ("why", "participant")))
        }
        for path, rule in paths.items():
            status = someone.get(path).status_code
            assert status < 500 and (status != 403) == (role in rule.roles), (role, path, status)
        for route in (route for route in RULES if route.startswith("GET")):
            status = caller.send(*request_for(route, number=2, participant_id=on_fir, code=code)).status_code
            assert status < 500 and (status != 403) == (role in RULES[route].roles), (role, route, status)
    committee, manager = visitor(clinic, "committee"), visitor(clinic, "manager")
    assert "coordinator north Its arms: All Excluded: cedar Alone Fixed" in words(
        committee.get(f"{T}/looks").text
    )
    plans = words(committee.get(f"{T}/plans").text)
    assert "birch Open for 1 to 150." in plans and "Elder Open for 301 to 330." in plans
    assert "Not yet added" in plans
    for role in ("manager", "pharmacist"):
        assert "open when" not in visitor(clinic, role).get(f"{T}/plans").text
    for path in ("/", T):
        assert "330 of 700" in words(manager.get(path).text)
    assert "As amended Sample size 700 Site south gives alder; cedar" in words(
        manager.get(f"{T}/protocol").text
    )
    assert "Elder" in visitor(clinic, "pharmacist").get(f"{T}/emergency-allocation").text
    auditor = visitor(clinic, "auditor")
    assert "Trial amended. The arm cedar was closed" in auditor.get(f"{T}/audit?action=trial.amended").text
    assert "<strong>Enrolment refused for" in auditor.get(f"{T}/audit?action=participants.refused").text
    remarks = " ".join(armwise.verify(io.BytesIO(clinic.bundle("auditor"))).remarks)
    assert "'elder' is not in the frozen protocol" in remarks and "amended from 600 to 700" in remarks
    close(clinic)
    report = manager.get(f"{T}/analysis/report").text
    assert "Enrolments refused for want of two arms: 1." in report and "<p>0 more counted" not in report
    assert "open when" in manager.get(f"{T}/plans").text


def test_each_amendment_is_previewed_and_then_made_and_listed_in_words(clinic):
    arms = [{"id": arm, "dose": n, "factors": {"route": "oral"}} for n, arm in enumerate(RATES)][:3]
    clinic.start(**CONTROLLED | SITES, arms=arms)
    manager = visitor(clinic, "manager")
    confirmed(manager, "site_arms", {"site_arms.site": "south", "site_arms.arms": ["alder", "birch"]})
    arm = {"id": "d", "name": "Damson", "dose": "2.5", "factors.route": "iv", "ratio": "2", "alpha": "0.01"}
    shown, _ = confirmed(manager, "add_arm", {f"add_arm.{name}": text for name, text in arm.items()})
    assert "will not give it: south" in shown and "at most 0.035" in shown
    shown, refused = confirmed(manager, "close_arm", {"close_arm": "birch", "advised": "yes"})
    assert "stricter than usual" in shown and "cannot enrol: south" in shown
    assert refused.status_code == 422 and "closed_after" not in str(clinic.manager.get(T))
    manager.post(MANAGE, "close_arm", boxes(refused) | {"sure": "yes"})
    confirmed(manager, "site_arms", {"site_arms.site": "south", "every_arm": "yes"})
    shown, done = confirmed(manager, "sample_size", {"sample_size": "100"})
    assert "blind early stop" in shown and "The looks at 150, 300 and 450 will no longer run" in shown
    for said in (
        "Site south was limited to alder and birch",
        "Damson was added, with route at iv, a dose of 2.5, a ratio of 2 and an alpha of 0.01",
        "The arm birch was closed manager",
        "so the reason is hidden until closure",
        "The limit on the arms at site south was lifted",
        "The sample size was changed to 100",
    ):
        assert said in words(done.text)
    assert clinic.manager.get(f"{T}/worklist")["next_look"] is None


@pytest.mark.parametrize(
    ("action", "fields", "said"),
    [
        ("add_arm", {"add_arm.id": "birch"}, "The new arm's id: Two arms are called 'birch'"),
        ("add_arm", {"add_arm.id": "d", "add_arm.alpha": "0,01"}, "Its alpha: Type a number"),
        ("add_arm", {"add_arm.id": "d", "add_arm.sample_size": "900"}, "Its own sample size: The trial has"),
        ("add_arm", {}, "The new arm's id: Fill this in"),
        ("close_arm", {}, "Arm to close: Fill this in"),
        ("site_arms", {"site_arms.site": "north"}, "The only arms that it gives: Tick at least two"),
        ("sample_size", {"sample_size": "2.5"}, "The new sample size: "),
    ],
)
def test_a_mistake_in_an_amendment_is_named_by_its_box(clinic, action, fields, said):
    clinic.start(**CONTROLLED | SITES)
    assert problems(visitor(clinic, "manager").post(MANAGE, action, WHY | fields))[0].startswith(said)


def test_a_colleagues_amendment_that_changes_the_effect_is_shown_before_anything_is_done(clinic):
    clinic.start(**CONTROLLED)
    manager = visitor(clinic, "manager")
    preview = manager.post(MANAGE, "close_arm", WHY | {"close_arm": "birch"})
    amend(clinic, close_arm="cedar")
    again = manager.post(MANAGE, "close_arm", boxes(preview) | {"sure": "yes"})
    assert again.status_code == 409 and "left fewer than two arms" in again.text
    assert clinic.manager.get(T)["status"] == "enrolling"
    assert visitor(clinic, "committee").post(MANAGE, "close_arm", boxes(again)).status_code in (403, 422)


def test_a_design_that_takes_no_exclusions_offers_none_and_no_addition(clinic):
    clinic.start(**CONTROLLED, policy={"type": "bayesian"})
    assert offered(visitor(clinic, "coordinator").get(ENROL)) == []
    page = visitor(clinic, "manager").get(MANAGE).text
    assert "Close an arm" in page and "Add an arm" not in page


@pytest.mark.parametrize("step", ["check", "randomise"])
def test_a_nurse_is_sent_back_to_consider_an_arm_that_was_added_since_the_form_was_loaded(clinic, step):
    clinic.start(**CONTROLLED)
    nurse = visitor(clinic, "coordinator")
    sent = boxes(nurse.get(ENROL)) | {"id": "n1", "exclude_arms": "birch"}
    sent = boxes(nurse.post(ENROL, "check", sent)) if step == "randomise" else sent
    amend(clinic, add_arm={"id": "damson", "name": "Damson"})
    back = nurse.post(ENROL, step, sent | {"action": step})
    assert back.status_code == 409 and "has added Damson since" in back.text
    assert clinic.manager.get(T)["enrolled"] == 0 and boxes(back)["exclude_arms"] == ["birch"]
    sent = boxes(nurse.post(ENROL, "check", boxes(back) | {"exclude_arms": ["birch", "damson"]}))
    assert "Must not be given birch; Damson" in (receipt := nurse.submit(ENROL, "randomise", sent))
    amend(clinic, add_arm={"id": "elder"})
    assert nurse.submit(ENROL, "randomise", sent) == receipt
    assert "Must not be given birch; Damson" in words(nurse.get(f"{T}/participant?id=n1").text)


def test_someone_who_was_refused_can_be_enrolled_although_the_arm_they_excluded_is_off_the_form(clinic):
    clinic.start(**CONTROLLED, blinding="blinded")
    run_batches(clinic, RATES, 150)
    nurse = visitor(clinic, "coordinator")
    assert offered(nurse.get(ENROL)) == ["alder", "birch", "cedar"]
    assert "recorded for the committee" in nurse.submit(
        ENROL, "randomise", {"id": "x", "exclude_arms": "cedar"}, expect=409
    )
    amend(clinic, add_arm={"id": "damson"})
    amend(clinic, close_arm="cedar")
    assert offered(form := nurse.get(ENROL)) == ["alder", "birch", "damson"]
    assert "Give this code" in nurse.submit(
        ENROL, "randomise", boxes(form) | {"id": "x", "action": "randomise"}
    )
    clinic.assert_history_holds()


def test_exports_and_explanations_give_each_draw_as_it_was(clinic):
    clinic.start(**CONTROLLED | SITES)
    clinic.enrol(1, site="south")
    amend(clinic, add_arm={"id": "damson", "name": "Damson"})
    amend(clinic, site_arms={"site": "south", "arms": ["alder", "birch", "damson"]})
    clinic.enrol(1, site="north", exclude_arms=["cedar", "birch"]), clinic.enrol(1, site="south")
    text = clinic.statistician.send("GET", f"{T}/participants.csv").data.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["exclude_arms"], float(row["probability_damson"])) for row in rows] == [
        ("", 0),
        ("birch;cedar", 0.5),
        ("", pytest.approx(1 / 3)),
    ]
    assert rows[0]["eligibility_group"] == "0" and len({row["eligibility_group"] for row in rows}) == 3
    book = clinic.coordinator.send("GET", f"{T}/participants.xlsx").data
    header, _, second, _ = openpyxl.load_workbook(io.BytesIO(book)).active.values
    assert second[header.index("exclude_arms")] == "birch;cedar" and "eligibility_group" not in header
    first, second, third = (
        words(visitor(clinic, "statistician").get(f"{T}/why?id=p{number}").text) for number in (1, 2, 3)
    )
    assert "Damson" not in first and "Their site" not in first
    assert "after an amendment to the arms. They were not to be given birch and cedar." in second
    assert "Their site gave no arm but alder, birch and Damson." in third


def test_closing_every_treatment_says_why_the_trial_is_paused_and_what_to_do(clinic):
    clinic.start(**CONTROLLED)
    amend(clinic, close_arm="birch"), amend(clinic, close_arm="cedar")
    manager = visitor(clinic, "manager")
    overview, manage = words(manager.get(T).text), words(manager.get(MANAGE).text)
    for shown in (overview, manage):
        assert "amendments have left fewer than two arms. A manager can add an arm, or stop" in shown
    assert "Looks go on if an arm is added" in overview and "Pause enrolment" not in manage
    for twin in ({"id": "BIRCH"}, {"id": "d", "name": "Alder"}):
        assert "A file could not tell" in str(amend(clinic, expect=422, add_arm=twin))
    assert amend(clinic, add_arm={"id": "damson"})["status"] == "enrolling"
