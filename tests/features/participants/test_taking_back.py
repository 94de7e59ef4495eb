"""A withdrawal that was recorded for the wrong person, or twice."""

import re

import pytest

from tests.support.protocols import BINARY
from tests.support.visitor import visitor

P = "/trials/t/participants/p1"
WHY = {"reason": "It was another participant."}


@pytest.mark.slow
@pytest.mark.parametrize("scope", ["treatment", "follow_up", "data_use"])
@pytest.mark.parametrize("value", [None, 0, 1])
def test_taking_back_a_withdrawal_brings_back_the_outcome_and_the_treatment(either_clinic, scope, value):
    clinic = either_clinic
    clinic.start()
    clinic.enrol(3)
    if value is not None:
        clinic.coordinator.put(f"{P}/outcome", {"value": value})
    clinic.coordinator.post(f"{P}/take-back-withdrawal", WHY, expect=409)
    clinic.coordinator.post(f"{P}/withdraw", {"from": scope, "reason": "Asked to."})
    assert clinic.pharmacist.items("/trials/t/codes")[0]["withdrawn"]
    for _ in range(2):
        found = clinic.coordinator.post(f"{P}/take-back-withdrawal", WHY)
    assert [each["kind"] for each in found["incidents"]] == ["withdrawal", "withdrawal_taken_back"]
    assert (clinic.coordinator.get(P)["outcome"] or {}).get("value") == value
    assert clinic.statistician.get("/trials/t/worklist")["pending_outcomes"] == 2 + (value is None)
    assert not clinic.pharmacist.items("/trials/t/codes")[0]["withdrawn"]
    clinic.assert_history_holds()


def test_a_second_withdrawal_is_stored_or_the_page_says_that_it_was_not(clinic):
    clinic.start()
    clinic.enrol(1)
    coordinator, page = visitor(clinic, "coordinator"), "/trials/t/participant?id=p1"
    assert "Take back the withdrawal" not in coordinator.get(page).text
    for reason in ("Side effects.", "Moved away."):
        said = coordinator.submit(page, "withdrawal", {"from": "treatment", "reason": reason})
        assert "It is recorded" in said and reason in said
    again = coordinator.submit(page, "withdrawal", {"from": "treatment", "reason": reason}, expect=409)
    assert "nothing was changed" in again and "coordinator has recorded just this already" in again
    assert "Withdrawal taken back" in coordinator.submit(
        page, "withdrawal_taken_back", WHY | {"from": "treatment"}
    )


def test_taking_back_a_mistaken_withdrawal_leaves_an_earlier_real_one(either_clinic):
    clinic = either_clinic
    clinic.start()
    clinic.enrol(1)
    for scope in ("treatment", "data_use"):
        clinic.coordinator.post(f"{P}/withdraw", {"from": scope, "reason": "Asked to."})
    clinic.coordinator.post(f"{P}/take-back-withdrawal", WHY, expect=409)
    found = clinic.coordinator.post(f"{P}/take-back-withdrawal", WHY | {"from": "data_use"})
    clinic.coordinator.post(
        f"{P}/take-back-withdrawal", {"reason": "Me too.", "from": "data_use"}, expect=409
    )
    assert (found["withdrawn_from"], found["outcome"]) == ("treatment", None)
    assert clinic.pharmacist.items("/trials/t/codes")[0]["withdrawn"]


def test_a_page_cannot_narrow_a_withdrawal_and_narrowing_shows_no_early_death(clinic):
    clinic.start(outcome=BINARY | {"better": "lower", "follow_up_days": 90})
    clinic.enrol(20)
    clinic.coordinator.put(f"{P}/outcome", {"value": 1})
    for id in ("p1", "p2"):
        clinic.coordinator.post(f"/trials/t/participants/{id}/withdraw", {"from": "follow_up", **WHY})
        narrower, page = {"from": "treatment", **WHY}, f"/trials/t/participant?id={id}"
        assert "take it back first" in visitor(clinic, "coordinator").submit(
            page, "withdrawal", narrower, 409
        )
        clinic.coordinator.post(f"/trials/t/participants/{id}/withdraw", narrower)
    died, alive = clinic.manager.items("/trials/t/participants")[:2]
    assert died["outcome"] == alive["outcome"]


def test_the_outcome_form_neither_overwrites_a_colleague_unseen_nor_claims_a_repeat(clinic):
    clinic.start()
    clinic.enrol(1)
    clinic.coordinator.put(f"{P}/outcome", {"value": 1})
    coordinator, page = visitor(clinic, "coordinator"), "/trials/t/participant?id=p1"
    form = {"shown": re.search(r'name="shown" value="([^"]+)"', coordinator.get(page).text)[1], **WHY}
    assert "recorded already" in coordinator.submit(page, "outcome", form | {"outcome": "1"}, 409)
    clinic.wait(minutes=1)
    clinic.coordinator.put(f"{P}/outcome", {"value": 0, **WHY})
    assert "since you opened" in coordinator.submit(page, "outcome", form | {"outcome": "missing"}, 409)


def test_a_withdrawal_of_data_use_that_stands_again_takes_the_value_again(clinic):
    clinic.start()
    clinic.enrol(1)
    for scope in ("data_use", "treatment"):
        clinic.coordinator.post(f"{P}/withdraw", {"from": scope, **WHY})
    clinic.coordinator.put(f"{P}/outcome", {"value": 1, **WHY})
    found = clinic.coordinator.post(f"{P}/take-back-withdrawal", WHY | {"from": "treatment"})
    assert found["outcome"]["status"] == "withdrawn"
    clinic.assert_history_holds()
