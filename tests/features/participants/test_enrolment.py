from collections import Counter
from contextlib import closing
from urllib.parse import quote

import pytest

from armwise.runtime.access import Grant
from armwise.storage.home import Home
from tests.support.clinic import Clinic

ENROL, COHORTS = "/trials/t/participants", "/trials/t/cohorts"


def cohort(*ids):
    return {"participants": [{"id": id} for id in ids]}


def test_a_retry_returns_the_same_assignment_even_after_enrolment_ends(either_clinic):
    clinic = either_clinic
    clinic.start()
    first = clinic.coordinator.post(ENROL, {"id": "p1"}, expect=201)
    assert (first["sequence"], first["plan"], first["assigned_at"]) == (1, 1, "2030-01-01T09:00:00Z")
    clinic.wait(days=1)
    assert clinic.coordinator.post(ENROL, {"id": "p1"}, expect=200) == first
    clinic.enrol(119)
    assert clinic.coordinator.post(ENROL, {"id": "p1"}, expect=200) == first
    assert clinic.coordinator.post(ENROL, {"id": "one more"}, expect=409)["places_left"] == 0


def test_the_same_id_with_other_data_is_a_conflict(clinic):
    clinic.start(strata={"sex": ["f", "m"]})
    clinic.coordinator.post(ENROL, {"id": "a", "strata": {"sex": "f"}})
    assert (
        "strata" in clinic.coordinator.post(ENROL, {"id": "a", "strata": {"sex": "m"}}, expect=409)["detail"]
    )


def test_a_cohort_is_all_or_nothing_and_keeps_its_order(either_clinic):
    clinic = either_clinic
    clinic.start()
    coordinator = clinic.coordinator
    assert "2" in coordinator.post(COHORTS, cohort("b", "a", "b"), expect=422)["errors"]["participants"]
    assert coordinator.post(COHORTS, cohort(*map(str, range(121))), expect=409)["places_left"] == 120
    first = coordinator.post(COHORTS, cohort("b", "a"), expect=201)
    assert [(each["id"], each["sequence"]) for each in first["items"]] == [("b", 1), ("a", 2)]
    assert coordinator.post(COHORTS, cohort("b", "a"), expect=200) == first
    longer = coordinator.post(COHORTS, cohort("c", "a"), expect=201)["items"]
    assert (longer[0]["sequence"], longer[1]) == (3, first["items"][1])
    clinic.assert_history_holds()


def test_a_cohort_gets_the_arms_that_single_enrolments_would(clinic, tmp_path):
    clinic.start()
    clinic.enrol(25)
    with closing((twin := Clinic(Home(tmp_path / "twin"))).service):
        twin.start()
        assert [twin.coordinator.post(ENROL, {"id": id})["arm"] for id in clinic.arms()] == [
            *clinic.arms().values()
        ]


def test_live_trials_with_one_protocol_draw_different_sequences(home):
    with closing((clinic := Clinic(home, secret=None)).service):
        for id in "tu":
            clinic.start(id=id)
            clinic.enrol(60, id)
        assert clinic.arms("t") != clinic.arms("u")
        assert not clinic.auditor.items("/trials/t/audit?action=trial.activated")[0]["details"]["rehearsal"]


@pytest.mark.slow
def test_allocation_is_balanced_inside_each_stratum_and_site(either_clinic):
    clinic = either_clinic
    clinic.start(
        sample_size=4000, strata={"sex": ["f", "m"]}, sites=["north", "south"], stratify_by_site=True
    )
    for start in range(0, 3000, 1000):
        people = [
            {"id": str(n), "site": ["north", "south"][n % 2], "strata": {"sex": "fm"[n % 3 > 0]}}
            for n in range(start, start + 1000)
        ]
        clinic.coordinator.post(COHORTS, {"participants": people})
    everyone = clinic.coordinator.items(ENROL + "?limit=1000")
    sizes = Counter((each["site"], each["strata"]["sex"]) for each in everyone)
    counts = Counter((each["site"], each["strata"]["sex"], each["arm"]) for each in everyone)
    assert len(counts) == 12
    assert all(abs(count - sizes[key[:2]] / 3) <= 4 for key, count in counts.items())
    clinic.assert_history_holds()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "X1"}, "does not match"),
        ({"id": "P1\n"}, "U+000A"),
        ({"id": "P1 "}, "space"),
        ({"id": "P\u200b1"}, "U+200B"),
        ({"id": 1}, "text"),
        ({"site": None}, "Required. Use one of: north"),
        ({"site": "North"}, "Did you mean 'north'"),
        ({"strata": {}}, "strata.sex: Required"),
        ({"strata": {"sex": "x"}}, "Unknown level 'x'"),
        ({"strata": {"sex": "f", "age": "old"}}, "Unknown stratum 'age'"),
        ({"eligibility": {}}, "eligibility.consent: Must be confirmed"),
        ({"eligibility": {"consent": False}}, "Must be confirmed"),
        ({"eligibility": {"consent": "no"}}, "true or false"),
        ({"covariates": {"age": 3}}, "covariates"),
        ({"arm": "alder"}, "arm: Unknown field"),
    ],
)
def test_a_participant_who_does_not_fit_the_protocol_is_refused_by_cause(clinic, change, cause):
    clinic.start(strata={"sex": ["f", "m"]}, sites=["north"], eligibility=["consent"], id_pattern=r"P\d+")
    good = {"id": "P1", "site": "north", "strata": {"sex": "f"}, "eligibility": {"consent": True}}
    assert cause in clinic.coordinator.post(ENROL, good | change, expect=422)["detail"]
    assert clinic.coordinator.post(ENROL, good, expect=201)["sequence"] == 1


def test_any_text_works_as_an_id(either_clinic):
    clinic = either_clinic
    clinic.start()
    for id in [
        "001",
        "1",
        "患者 7",
        "12/034",
        "/a//b/",
        "x/outcome",
        "a?b#c%20",
        "=1+1",
        "می\u200cخ",
        "é" * 64,
    ]:
        sequence = clinic.coordinator.post(ENROL, {"id": id}, expect=201)["sequence"]
        path = f"{ENROL}/{quote(id, safe='')}"
        assert clinic.coordinator.put(f"{path}/outcome", {"value": 1})["sequence"] == sequence
        assert clinic.coordinator.get(path)["id"] == id
    clinic.assert_history_holds()


def test_an_accent_typed_two_ways_is_one_participant(clinic):
    clinic.start()
    assert clinic.coordinator.post(ENROL, {"id": "Zo\u00e9"}) == clinic.coordinator.post(
        ENROL, {"id": "Zoe\u0301"}
    )


def test_site_staff_reach_only_their_own_sites(either_clinic):
    clinic = either_clinic
    clinic.start(sites=["north", "south"], blinding="blinded")
    clinic.enrol(2, site="north")
    clinic.enrol(1, site="south")
    roles = ("coordinator", "pharmacist", "unblinder")
    south = clinic.user("south", *(Grant(role, sites=["south"]) for role in roles))
    assert [each["id"] for each in south.items(ENROL)] == ["p3"]
    assert [each["participant"] for each in south.items("/trials/t/codes")] == ["p3"]
    assert south.items(f"{ENROL}?site=north") == []
    south.post(ENROL, {"id": "p1", "site": "north"}, expect=403)
    south.get(f"{ENROL}/p1", expect=404)
    south.put(f"{ENROL}/p1/outcome", {"value": 1}, expect=404)
    south.post(f"{ENROL}/p1/unblind", {"reason": "Overdose."}, expect=404)
    south.get(f"/trials/t/codes/{clinic.coordinator.get(f'{ENROL}/p1')['code']}", expect=404)
    south.post("/trials/t/outcomes", {"outcomes": [{"participant": "p1", "value": 1}]}, expect=422)
    assert "names none" in clinic.user("nowhere", Grant("coordinator")).get(ENROL, expect=403)["detail"]


def test_a_blinded_code_is_resolved_by_the_pharmacist_however_it_is_typed(either_clinic):
    clinic = either_clinic
    clinic.start(blinding="blinded")
    assignment = clinic.coordinator.post(ENROL, {"id": "a"})
    assert "arm" not in assignment
    typed = assignment["code"].lower().replace("-", "").replace("0", "o").replace("1", "l")
    assert clinic.pharmacist.get(f"/trials/t/codes/{typed}")["arm"] == clinic.arms()["a"]


def test_emergency_unblinding_needs_a_reason_and_is_recorded_without_the_arm(clinic):
    clinic.start(blinding="blinded")
    clinic.enrol(2)
    clinic.unblinder.post(f"{ENROL}/p2/unblind", {"reason": " "}, expect=422)
    assert clinic.unblinder.post(f"{ENROL}/p2/unblind", {"reason": "Overdose."})["arm"] == clinic.arms()["p2"]
    entry = clinic.auditor.items("/trials/t/audit?participant=p2")[-1]
    assert (entry["actor"], entry["details"]) == ("unblinder", {"participant": 2, "reason": "Overdose."})
    assert "arm" not in clinic.coordinator.get(f"{ENROL}/p2")
    clinic.assert_history_holds()
