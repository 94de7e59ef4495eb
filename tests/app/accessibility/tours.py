"""Between them these show every page and every template. Add a new one to the tour that has its data."""

from contextlib import closing

import pyotp

import armwise
from armwise.features.accounts.sign_in import issue_link
from armwise.planning.report.grid_page import grid_report
from armwise.planning.report.page import simulation_report
from armwise.runtime.access import system_actor
from armwise.storage.home import Home
from tests.support import restores
from tests.support.browser import PASSWORD
from tests.support.clinic import Clinic
from tests.support.contacts import RELAPSE, WHY, T, looks, report
from tests.support.kits import stock
from tests.support.linear import personalised, treat
from tests.support.platforms import amend
from tests.support.protocols import BINARY, protocol
from tests.support.results import close

NORTH, SOUTH = "north-general-infirmary", "south"
# Names are as long as real ones, since it is they that push a page past the edge of a phone.
NAMED = {
    "title": "Hydroxychloroquine or methylprednisolone after haematopoietic transplantation",
    "arms": [
        {"id": "alder", "name": "Matching placebo"},
        {"id": "birch", "name": "Hydroxychloroquine 400 mg"},
        {"id": "cedar", "name": "Methylprednisolone+azathioprine"},
    ],
    "control": "alder",
}
PARTICIPANT = "NGI_2030_SCREENING_000123"
MEETING = WHY | {"meeting_date": "2030-01-01"}


class Hospital(Clinic):
    def user(self, name, *grants):
        return super().user(f"{name}@northgeneralinfirmary.example.org", *grants)


def _new_clinic(tour):
    tour.serve(clinic := Hospital(Home(tour.folder / "home")))
    tour.enter_context(closing(clinic.service))
    return clinic


def accounts(tour):
    clinic = _new_clinic(tour)
    name = clinic.manager.get("/me")["name"]
    clinic.start(**NAMED)
    tour.go("/sign-in")
    tour.send("Sign in", expect=400)
    tour.visit("/single-sign-on?state=unknown", expect=400)
    tour.visit(f"/set-up/{issue_link(clinic.service, system_actor('tests', 'admin'), name)}")
    tour.submit("Set the password", {"password": PASSWORD, "again": PASSWORD})
    tour.visit("/users", expect=403)
    tour.visit("/account", "/second-factor")
    code = pyotp.TOTP(tour.page.inner_text(".secret")).at(clinic.now)
    tour.send("Set it up", {"code": code, "confirm_password": PASSWORD})
    tour.visit(f"{T}/lock")
    tour.send("Lock the data", WHY | {"sure": True})
    tour.become("admin")
    tour.visit("/users", "/users/history")
    tour.go(f"/user?name={name}")
    tour.send("Issue a token")
    tour.send("Disable the user")


def integrations(tour):
    """Nothing is sent to these addresses, since the scheduler never runs."""
    clinic = _new_clinic(tour)
    clinic.start(**NAMED)
    address = f"{tour.site}/notifications/from/the/allocation/service"
    clinic.admin.put(f"{T}/redcap", {"url": address, "token": "A" * 32, "field": "responded_at_week_12"})
    tour.become("admin")
    tour.go("/integrations")
    tour.send("Save the webhook", {"name": "trial-office", "webhook.url": address})
    tour.visit("/destination?name=trial-office")
    tour.send("Remove")
    tour.visit("/redcap?trial=t")
    tour.send("Remove it")


def _blinded_trial_with_kits(tour):
    clinic = _new_clinic(tour)
    clinic.start(
        **NAMED,
        blinding="blinded",
        supply="kits",
        sites=[NORTH, SOUTH],
        strata={"sex": ["female", "male"]},
        eligibility=["gave_written_informed_consent"],
        outcome=BINARY | {"follow_up_days": 1},
    )
    stock(clinic, 4, site=NORTH, lot="L1")
    stock(clinic, 2, prefix="D")
    return clinic


def a_site(tour):
    clinic = _blinded_trial_with_kits(tour)
    who = {"site": NORTH, "strata": {"sex": "male"}, "eligibility": {"gave_written_informed_consent": True}}
    clinic.enrol(2, **who)
    tour.become("coordinator")
    tour.go(f"{T}/enrol")
    tour.send("Check the details", expect=422)
    typed = {"site": NORTH, "strata.sex": "female", "eligibility.gave_written_informed_consent": True}
    tour.send("Check the details", typed | {"id": PARTICIPANT})
    tour.send("Randomise")
    clinic.wait(days=20)
    clinic.record(["p1"])
    tour.become("coordinator")
    tour.visit(T, f"{T}/worklist", f"{T}/participants", f"{T}/participant?id={PARTICIPANT}")
    tour.go(f"{T}/upload")
    tour.attach("week.csv", b"id,responded\nnobody,1\n")
    tour.send("Check the file", expect=422)
    tour.attach(
        "outcomes_of_the_third_week_of_january.csv", f"id,responded\np1,1\np2,\n{PARTICIPANT},0\n".encode()
    )
    tour.send("Check the file", {"reason": "Misread."})
    tour.download(f"{T}/participants.csv", f"{T}/participants.xlsx")

    clinic.pharmacist.post(f"{T}/shipments", {"site": SOUTH, "per_arm": 1})
    tour.become("pharmacist")
    tour.visit(f"{T}/participant-kits?id={PARTICIPANT}", f"{T}/emergency-allocation", f"{T}/kits")
    tour.send("See what it would affect", WHY | {"lot": "L1"})
    tour.go(f"{T}/dispense")
    tour.send("Look up", {"code": clinic.manager.get(f"{T}/participants/p1")["code"]})
    tour.download(f"{T}/kits.csv")

    tour.become("unblinder")
    tour.visit(f"{T}/unblind")
    tour.send("Find the participant", WHY | {"id": PARTICIPANT})
    tour.send("Show this participant's arm")

    tour.become("statistician")
    tour.visit(f"{T}/why?id={PARTICIPANT}")
    tour.go(f"{T}/audit?participant={PARTICIPANT}")
    tour.send("Check the history")


def a_committee(tour):
    clinic = _new_clinic(tour)
    analysis = {"spending": "pocock", "on_efficacy": "close_arm", "futility": [0.5, None]}
    design = {"blinding": "blinded", "approval": "committee", "policy": {"type": "external"}}
    clinic.start(**NAMED, **design, analysis=analysis)
    clinic.record(clinic.enrol(30), ("birch",))
    assert looks(clinic) == [1]
    tour.become("committee")
    tour.visit(f"{T}/looks", f"{T}/looks/1/closed-report", f"{T}/looks/1/open-report", f"{T}/looks/1")
    tour.send("Check the approval", MEETING)
    tour.send("Approve and end enrolment", {"sure_of_dropping": True, "sure_of_ending": True})
    tour.visit(f"{T}/reopen")
    tour.page.get_by_label("Methylprednisolone").check()
    tour.send("See what reopening would do", WHY)
    tour.submit("Reopen the trial")
    clinic.statistician.post(f"{T}/plans", WHY | {"shares": {"alder": 0.6, "cedar": 0.4}})
    tour.visit(f"{T}/proposals")


def _wait_for_a_report(page):
    """The link is not followed, since a page that is being left cannot be checked."""
    page.evaluate("addEventListener('click', (event) => event.preventDefault())")
    page.get_by_role("link", name="Open the report").click()
    page.get_by_role("button", name="Stop waiting").wait_for()


def a_platform_with_a_time_to_event(tour):
    clinic = _new_clinic(tour)
    schedule = {"type": "counts", "counting": "events", "at": [10], "final": 60}
    clinic.start(**NAMED, outcome=RELAPSE, schedule=schedule, sites=[NORTH, SOUTH])
    clinic.enrol(40, site=NORTH)
    amend(clinic, add_arm={"id": "damson", "name": "Tacrolimus"})
    clinic.enrol(10, site=SOUTH)
    clinic.wait(days=30)
    for day in range(1, 6):
        report(clinic, range(day, 21, 5), event=True, days=5 * day)
    report(clinic, range(21, 51), event=False, days=30)
    assert looks(clinic) == [1]
    clinic.committee.post(f"{T}/pause", WHY | {"site": SOUTH})
    clinic.committee.post(f"{T}/reviews", WHY)
    tour.become("coordinator")
    tour.visit(f"{T}/participant?id=p30")
    tour.become("statistician")
    tour.visit(f"{T}/looks/1", f"{T}/plans")
    tour.go(f"{T}/reports")
    _wait_for_a_report(tour.page)
    tour.check()
    tour.visit(f"{T}/reviews/1/closed-report", f"{T}/reviews/1/open-report")
    tour.go(f"{T}/manage")
    approval = WHY | {"approval_reference": "A2"}
    tour.send("See what it would do", approval | {"site_arms.site": NORTH}, expect=422)
    tour.send("See what closing it would do", approval | {"close_arm": "birch"})
    close(clinic)
    tour.visit(f"{T}/analysis/report")
    tour.download(f"{T}/analysis/pack")


def a_learned_rule(tour):
    clinic = _new_clinic(tour)
    clinic.start(**personalised("distributional", control="birch"))
    treat(clinic, 120)
    close(clinic)
    tour.become("statistician")
    tour.visit(f"{T}/analysis/report")


def a_restore(tour):
    lost = Hospital(Home(tour.folder / "lost"))
    tour.enter_context(closing(lost.service))
    restorer = tour.enter_context(restores.Restorer(tour.folder))
    lost.start(**NAMED | restores.DESIGN)
    restores.enrol(lost, 1, 2)
    backup = restorer.back_up(lost)
    restores.enrol(lost, 3, 5)
    tour.serve(restorer.restore(backup, lost))
    tour.become("statistician")
    tour.visit(f"{T}/restores", f"{T}/lost-assignments")
    tour.attach("later.jsonl", lost.bundle())
    tour.send("Check the file")


def practice(tour):
    clinic = _new_clinic(tour)
    clinic.manager.post("/trials", protocol(**NAMED))
    tour.become("manager")
    tour.go(f"{T}/practice")
    tour.submit("Copy to a practice draft")
    clinic.manager.post("/trials/t-practice/activate")
    tour.visit("/trials/t-practice/practice", "/")


def designing(tour):
    clinic = _new_clinic(tour)
    clinic.start(**NAMED, sites=[NORTH, SOUTH], strata={"sex": ["female", "male"]})
    tour.become("statistician")
    tour.visit("/new-trial?template=warfarin")
    tour.go("/new-trial")
    tour.send("Save the draft", expect=422)
    tour.go(f"{T}/protocol")
    tour.send("Simulate", {"truth": "0.3, 0.3, 0.6"})


def planning_reports(tour):
    design, truth = protocol(**NAMED), [0.3, 0.3, 0.6]
    simulation = armwise.simulate(design, truth, runs=200)
    tour.read(lambda: simulation_report(simulation))
    tour.read(lambda: armwise.statistical_section(design, simulation).html())
    tour.read(lambda: grid_report(armwise.simulate_grid(design, [truth], runs=200, workers=1)))


def the_api(tour):
    _new_clinic(tour)
    tour.go("/api/docs")
    page = tour.page
    page.get_by_role("heading", name="Participants").click()
    page.get_by_text("Enrol and assign one participant").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_placeholder("trial_id").fill("t")
    page.get_by_role("button", name="Execute").click()
    page.get_by_text("Response headers").wait_for()
    page.get_by_role("tab", name="Schema").last.click()
    page.get_by_role("button", name="Authorize", exact=True).click()
    tour.check()


TOURS = [
    accounts,
    integrations,
    a_site,
    a_committee,
    a_platform_with_a_time_to_event,
    a_learned_rule,
    a_restore,
    practice,
    designing,
    planning_reports,
    the_api,
]
