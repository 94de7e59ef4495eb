"""Twin blinded platforms, which differ only in the arm that a look has dropped."""

from contextlib import closing

from armwise.storage.home import Home
from tests.app.test_twins_over_time import everything_readable
from tests.app.test_who_sees_what import masked, told_apart
from tests.support.clinic import Clinic
from tests.support.platforms import CONTROLLED, WHY, amend
from tests.support.results import T, record
from tests.support.visitor import boxes, visitor

ARMS = ("alder", "birch", "cedar", "damson")
SEEN_BY_THE_PHARMACIST = {
    "T",
    "T/plans",
    "T/dispense",
    "GET T/plans",
    "GET T/plans/current",
    "GET T/codes",
    "GET T/on-closed-arms",
}


def answers_after(folder, failing):
    """Elder has its own size, and `failing` is dropped at the first look."""
    with closing((clinic := Clinic(Home(folder))).service):
        arms = [{"id": arm} for arm in ARMS]
        design = CONTROLLED | {"sample_size": 900, "schedule": {"at": [250, 700]}}
        clinic.start(**design, arms=arms, blinding="blinded", sites=["north", "south"])
        amend(clinic, add_arm={"id": "elder", "sample_size": 60})
        record(clinic, clinic.enrol(250, site="north"), dict.fromkeys([*ARMS, "elder"], 0.7) | {failing: 0})
        clinic.tick()
        manager, nurse, said = visitor(clinic, "manager"), visitor(clinic, "coordinator"), []

        def ask_about_each_pair():
            for arm in (*ARMS[1:], "elder"):
                others = [each for each in (*ARMS[1:], "elder") if each != arm]
                sent = boxes(nurse.get(f"{T}/enrol")) | {"id": "x", "site": "north", "exclude_arms": others}
                file = {
                    "data": f"id,site,exclude_arms\nx,north,{';'.join(others)}\n",
                    "content_type": "text/csv",
                }
                said.append(nurse.post(f"{T}/enrol", "check", sent))
                said.append(clinic.coordinator.send("POST", f"{T}/cohorts?dry_run=true", **file))
                said.append(manager.post(f"{T}/manage", "close_arm", WHY | {"close_arm": arm}))

        def amend_on_the_page(action, fields):
            said.append(preview := manager.post(f"{T}/manage", action, WHY | fields))
            sent = boxes(preview) | {"sure": "yes"}
            said.append(manager.post(f"{T}/manage", action, sent, follow_redirects=True))
            assert "It applies from the next enrolment" in said[-1].text

        ask_about_each_pair()
        amend_on_the_page("site_arms", {"site_arms.site": "south", "site_arms.arms": ["alder", "birch"]})
        said.append(nurse.post(f"{T}/enrol", "check", {"id": "x", "site": "south", "arms_known": 5}))
        clinic.enrol(100, site="north")
        ask_about_each_pair()
        stale = boxes(nurse.get(f"{T}/enrol")) | {"id": "x", "site": "north"}
        amend_on_the_page("close_arm", {"close_arm": "birch"})
        amend_on_the_page("add_arm", {"add_arm.id": "fir"})
        amend_on_the_page("sample_size", {"sample_size": "800"})
        said.append(nurse.post(f"{T}/enrol", "check", stale))
        said.append(clinic.manager.send("POST", f"{T}/amendments", WHY | {"close_arm": "elder"}))
        answers = {("staff", step): masked(response) for step, response in enumerate(said)}
        answers |= everything_readable(clinic, "p300")  # who has no outcome for a coordinator to read
        first = clinic.statistician.get(f"{T}/looks/1")["effect"]["dropped"]
        return answers, first, list(clinic.arms().values()).count("elder")


def test_no_amendment_preview_or_dry_run_tells_a_dropped_arm_from_an_open_or_a_full_one(tmp_path):
    one, dropped, on_elder = answers_after(tmp_path / "one", "birch")
    assert (dropped, on_elder) == (["birch"], 60)
    other, dropped, on_elder = answers_after(tmp_path / "other", "elder")
    assert dropped == ["elder"] and on_elder < 60
    differing = told_apart(one, other)
    assert {role for role, _ in differing} == {"pharmacist"}
    assert {route for _, route in differing} <= SEEN_BY_THE_PHARMACIST
