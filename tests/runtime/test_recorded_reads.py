"""What a write or its refusal tells is recorded as a read, just as if it had been asked for."""

import pytest

from armwise.runtime.access import Grant
from tests.support.linear import personalised
from tests.support.visitor import visitor

T, P1, WHY = "/trials/t", "/trials/t/participants/p1", {"reason": "Found at monitoring."}
GUESS = "comparison of outcomes"


def reads(clinic):
    found = clinic.auditor.items(f"{T}/audit?action=unblinded_data.read")
    return [(entry["actor"], *entry["details"].values()) for entry in found]


@pytest.fixture
def recorded(either_clinic):
    """p1's outcome is 0, and p2's is pending."""
    either_clinic.start()
    either_clinic.record(either_clinic.enrol(2)[:1])
    return either_clinic


@pytest.mark.parametrize(
    ("said", "status"),
    [({"value": 0}, 200), ({"value": 0} | WHY, 200), ({"value": 1}, 409), ({"status": "missing"}, 409)],
)
def test_a_guess_at_one_value_is_recorded_whether_it_is_right_or_wrong(recorded, said, status):
    recorded.coordinator.put(f"{P1}/outcome", said, expect=status)
    assert reads(recorded) == [("coordinator", GUESS, 1)]
    recorded.assert_history_holds()


@pytest.mark.parametrize(
    ("values", "query", "status"),
    [
        ([0], "", 200),
        ([1], "", 409),
        ([0, 1], "", 200),
        ([1, 1], "", 409),
        ([1], "?dry_run=true&reason=x", 200),
    ],
)
def test_a_guess_in_bulk_or_in_a_file_is_recorded(recorded, values, query, status):
    rows = [{"participant": f"p{number}", "value": value} for number, value in enumerate(values, 1)]
    recorded.coordinator.post(f"{T}/outcomes{query}", {"outcomes": rows}, expect=status)
    file = "id,responded\n" + "".join(f"{row['participant']},{row['value']}\n" for row in rows)
    recorded.coordinator.post(f"{T}/outcomes{query}", data=file, expect=status)
    assert reads(recorded) == [("coordinator", GUESS, None)] * 2
    recorded.assert_history_holds()


def test_entering_or_correcting_a_value_is_no_read(recorded):
    assert recorded.coordinator.put(f"{T}/participants/p2/outcome", {"value": 1})["outcome"]["value"] == 1
    recorded.coordinator.put(f"{P1}/outcome", {"value": 1} | WHY)
    recorded.coordinator.post(f"{T}/outcomes", {"outcomes": [{"participant": "p2", "value": 0}]} | WHY)
    recorded.coordinator.post(f"{P1}/withdraw", WHY | {"from": "data_use"})
    assert reads(recorded) == []


def test_repeating_an_incident_is_a_read_for_whoever_is_shown_the_value(recorded):
    both = recorded.user("both", Grant("statistician"), Grant("coordinator"))
    recorded.coordinator.post(f"{P1}/randomised-in-error", WHY)
    assert both.post(f"{P1}/randomised-in-error", WHY)["outcome"]["value"] == 0
    assert reads(recorded) == [("both", "participants", None)]
    recorded.assert_history_holds()


def test_a_blinded_arm_on_a_receipt_is_recorded(either_clinic):
    clinic = either_clinic
    clinic.start(blinding="blinded")
    clinic.enrol(1)
    clinic.both = clinic.user("both", Grant("statistician"), Grant("coordinator"))
    assert "arm" in clinic.both.post(f"{T}/participants", {"id": "p1"}, expect=200)
    assert "arm" in clinic.both.post(f"{T}/participants", {"id": "p2"}, expect=201)
    visitor(clinic, "both").get(f"{T}/receipt?id=p1")
    assert reads(clinic) == [("both", "enrolment", None)] * 2 + [("both", "receipt", 1)]
    clinic.assert_history_holds()


def test_whether_a_covariate_rule_left_a_draw_is_recorded_on_a_receipt(clinic):
    clinic.start(**personalised("linucb", schedule={"every": 30}))
    both = clinic.user("both", Grant("statistician"), Grant("coordinator"))
    assert "randomised" in both.post(f"{T}/participants", {"id": "p1", "covariates": {"age": 40}})
    assert reads(clinic) == [("both", "enrolment", None)]


def test_a_guess_at_an_arm_that_was_given_by_hand_is_recorded(clinic):
    clinic.start(blinding="blinded")
    said = WHY | {"participant": {"id": "p1"}, "allocated_at": clinic.now.isoformat()}
    for arm, status in (("birch", 201), ("cedar", 409), ("birch", 200)):
        clinic.pharmacist.post(f"{T}/emergency-allocations", said | {"arm": arm}, expect=status)
    assert reads(clinic) == [("pharmacist", "comparison of arms", 1)] * 2


def test_the_plan_that_answers_a_suspension_is_recorded(clinic):
    clinic.start(blinding="blinded")
    assert "arms" in clinic.committee.post(f"{T}/arms/birch/suspend", WHY)
    assert reads(clinic) == [("committee", "plans", None)]


def test_an_unblinding_and_an_export_have_one_entry_each(clinic):
    clinic.start(blinding="blinded")
    clinic.enrol(1)
    clinic.unblinder.post(f"{P1}/unblind", WHY)
    clinic.bundle("statistician")
    actions = [entry["action"] for entry in clinic.auditor.items(f"{T}/audit")]
    assert actions[-3:] == ["participants.enrolled", "participant.unblinded", "ledger.exported"]
