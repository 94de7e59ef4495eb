"""Amendments and files at the edges of a platform's rules."""

import pytest

from tests.support.platforms import CONTROLLED, amend
from tests.support.protocols import ARMS
from tests.support.results import T, analysis, by_id, record, run_batches

FIXED = CONTROLLED | {"policy": {"type": "fixed"}}
EVEN = dict.fromkeys([*ARMS, "damson", "elm"], 0.4)


def test_a_cut_that_is_taken_back_costs_the_last_stage_nothing(clinic):
    clinic.start(**FIXED | {"sample_size": 400, "schedule": {"at": [60, 150]}})
    run_batches(clinic, EVEN, 60)
    amend(clinic, sample_size=100), amend(clinic, sample_size=400)
    run_batches(clinic, EVEN, 90)
    run_batches(clinic, EVEN | {"birch": 0.8}, 250)
    found = analysis(clinic)
    assert [stage["information"] for stage in found["stages"]] == [0.15, 0.375, 1]
    assert by_id(found)["birch"]["rejected"]


def test_an_informed_closure_short_of_an_arms_own_size_has_a_stricter_bound(clinic):
    clinic.start(**FIXED | {"sample_size": 900, "schedule": {"at": [60, 800]}})
    amend(clinic, add_arm={"id": "damson", "sample_size": 60})
    run_batches(clinic, EVEN, 60)
    amend(clinic, add_arm={"id": "elm", "ratio": 4})
    record(clinic, clinic.enrol(190), EVEN)
    amend(clinic, close_arm="damson", advised=True)
    damson = by_id(analysis(clinic))["damson"]
    assert damson["stages"][-1]["information"] == pytest.approx(damson["n"] / 60, abs=0.03)
    assert damson["stages"][-1]["efficacy_bound"] > 3


def send(clinic, heading, cell):
    file = {"data": f"id,{heading}\nx,{cell}\n", "content_type": "text/csv"}
    return clinic.coordinator.send("POST", f"{T}/cohorts?dry_run=true", **file)


@pytest.mark.parametrize("design", [FIXED, {"policy": {"type": "ucb"}}], ids=["takes them", "takes none"])
def test_exclusions_in_other_forms_are_refused_and_other_columns_are_not(clinic, design):
    clinic.start(**design)
    meant = {"exclude_arms___2": 1, "contraindicated_arm": 2, "no_birch": 1, "Not for": "birch/cedar"}
    meant |= {"Do not randomise to": "birch and cedar", "Updated exclusions": "brich", "omit": "birch"}
    meant |= {"ineligible_arms___2": 1, "Ineligible arm": 2, "avoid_arm": 2, "Cannot have arm": "brich"}
    meant |= {"ExcludeBirch": "yes", "NoBirch": 1, "BirchAllergy": "yes", "excludebirch": 1, "AvoidArm2": 1}
    meant |= {"can_have_birch": "No", "birch_ok": "N", "Don't give": "birch and cedar"}
    meant |= {"Comments": "must not have birch", "BirchNotAllowed": "yes"}
    harmless = {"exclusions_checked_on": "2030-01-01", "Exclusion criteria": "none met", "notes": "well"}
    harmless |= {"exclusive_breastfeeding": "partial", "contraindications": "NKDA", "Cannot raise arm": "yes"}
    harmless |= {"ExclusionDate": "1 May 2030", "exclusionsUpdated": "2030-01-01", "CanLiftLeftArm": "no"}
    harmless |= {"arm_exclusions_complete": 2, "No. of birch doses": 2, "can_have_birch": "yes"}
    harmless |= {"Exclusions reviewed by": "Dr X", "vomiting_arm": 1}
    assert [
        name for name, cell in meant.items() if "would not be read" not in send(clinic, name, cell).text
    ] == []
    assert [name for name, cell in harmless.items() if send(clinic, name, cell).status_code != 200] == []


def test_a_trial_that_takes_no_exclusions_refuses_a_file_that_has_some(clinic):
    clinic.start(policy={"type": "ucb"})
    assert "cannot exclude arms" in send(clinic, "Contraindicated arms", "birch").text
    assert "cannot exclude arms" in send(clinic, "Exclude Birch", "yes").text
    assert send(clinic, "allergies", "nuts").status_code == 200


def test_an_arm_added_at_the_start_meets_the_same_futility_bound_as_the_others(clinic):
    death = {"name": "death", "type": "time_to_event", "better": "later", "follow_up_days": 100}
    bounds = {"futility": [0, 0.5], "expected_events": 300}
    clinic.start(
        **FIXED | {"outcome": death, "sample_size": 400, "schedule": {"at": [200, 300]}, "analysis": bounds}
    )
    amend(clinic, add_arm={"id": "damson"})
    ids, arms = clinic.enrol(200), clinic.arms()
    clinic.wait(days=100)
    rows = [
        {"participant": id, "event": arms[id] == "damson" or not place % 5, "days": 1 + place % 99}
        for place, id in enumerate(ids)
    ]
    rows = [row if row["event"] else row | {"days": 100} for row in rows]
    clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
    clinic.tick()
    assert "damson" in clinic.committee.get(f"{T}/looks/1")["effect"]["dropped"]
