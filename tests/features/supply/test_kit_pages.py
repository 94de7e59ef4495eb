"""What the console tells a site of recalled kits, repeats, and kits that were given by hand."""

from datetime import timedelta

import pytest

from armwise.runtime.access import Grant
from tests.support.kits import AT_SITES, WHY, enrol, listed, stock
from tests.support.restores import Restorer
from tests.support.results import T
from tests.support.visitor import Visitor, visitor, words

OWN, PAGE = f"{T}/participants/p1/kits", f"{T}/participant-kits?id=p1"
GIVE = "Give the participant this kit"


@pytest.fixture
def first(clinic):
    """The kit of p1, which is of the lot OLD."""
    clinic.start(**AT_SITES)
    stock(clinic, 1, site="north", lot="OLD")
    kit = enrol(clinic, "p1", site="north")["kit"]
    stock(clinic, 2, "N", [clinic.arms()["p1"]], site="north")
    return kit


def withdraw(clinic):
    clinic.coordinator.post(f"{T}/participants/p1/withdraw", WHY | {"from": "treatment"})


def notices(someone):
    return [words(someone.get(page).text) for page in (T, f"{T}/kits", f"{T}/participant?id=p1", PAGE)]


def test_a_recalled_kit_is_shown_to_its_own_site_until_it_is_replaced(clinic, first):
    clinic.pharmacist.post(f"{T}/recalls", WHY | {"lot": "OLD"})
    shown = notices(nurse := visitor(clinic, "coordinator"))
    assert all("replace it" in each.lower() and "OLD" not in each for each in shown)
    assert f"{first}: randomisation, recalled" in shown[-1]
    other = clinic.user("other", Grant("coordinator", sites=("south",)))
    assert "recalled" not in Visitor(clinic, other.get("/me")["name"]).get(T).text
    assert GIVE in nurse.submit(PAGE, "replace", WHY | {"replaces": first})
    assert not any("etch it back" in each for each in notices(nurse))


def test_a_recalled_kit_that_cannot_be_replaced_is_only_to_be_fetched_back(clinic, first):
    clinic.pharmacist.post(f"{T}/recalls", WHY | {"lot": "OLD"})
    nurse = visitor(clinic, "coordinator")
    clinic.record(["p1"])
    for step, why in (
        (lambda: withdraw(clinic), "they have withdrawn"),
        (lambda: clinic.manager.post(f"{T}/lock", WHY), "the data are locked"),
        (lambda: clinic.manager.post(f"{T}/close", WHY), "the trial is closed"),
    ):
        step()
        for each in notices(nurse):
            assert f"not replaced, since {why}" in each and "replace it" not in each.lower()


def test_a_repeat_gives_no_kit_to_someone_who_has_withdrawn(clinic, first):
    nurse = visitor(clinic, "coordinator")
    assert GIVE in nurse.submit(PAGE, "visit", {"visit": "week 4"})
    assert "only if they have not had it" in nurse.submit(PAGE, "visit", {"visit": "week 4"})
    withdraw(clinic)
    assert GIVE not in nurse.submit(PAGE, "visit", {"visit": "week 4"}, 409)
    assert not any(GIVE in nurse.get(page).text for page in (f"{PAGE}&kit={first}", f"{T}/receipt?id=p1"))
    assert "kit" not in enrol(clinic, "p1", 200, site="north")


def test_a_damaged_kit_given_by_hand_is_recorded_in_place_of_the_allocated_one(clinic, first):
    clinic.coordinator.post(f"{T}/kits/set-aside", WHY | {"kits": ["N0"], "status": "damaged"})
    chemist = visitor(clinic, "pharmacist")
    assert 'id="by_hand-replaces"' in chemist.get(PAGE).text
    said = chemist.submit(PAGE, "by_hand", WHY | {"number": "N0", "replaces": first})
    assert "by hand is recorded" in said and GIVE not in said
    assert [listed(clinic)[kit]["status"] for kit in (first, "N0")] == ["replaced", "given"]
    clinic.assert_history_holds()


def test_a_kit_that_never_left_the_depot_was_not_given_even_if_there_was_a_restore_before(
    clinic, first, tmp_path
):
    def refuse(clinic, lot):
        stock(clinic, 1, lot, [arm], lot=lot)
        clinic.pharmacist.post(f"{T}/recalls", WHY | {"lot": lot})
        said = clinic.pharmacist.post(OWN, WHY | {"visit": "week 4", "number": f"{lot}0"}, expect=409)
        assert "not in stock" in said["detail"]

    arm = clinic.arms()["p1"]
    refuse(clinic, "A")
    with Restorer(tmp_path) as restorer:
        refuse(restorer.restore(restorer.back_up(clinic), clinic), "B")


def test_a_kit_sent_in_a_lost_stretch_comes_back_into_use_as_the_refusal_says(clinic, first, tmp_path):
    stock(clinic, 1, "D")
    with Restorer(tmp_path) as restorer:
        clinic = restorer.restore(restorer.back_up(clinic), clinic)
        counts = {each["site"]: each["number"] for each in clinic.pharmacist.get(f"{T}/stock")["shipments"]}
        said = clinic.coordinator.post(
            f"{T}/shipments/{counts['north']}/receive", {"present": ["D0"]}, expect=422
        )
        assert "Put it aside unused" in said["detail"]
        clinic.pharmacist.post(f"{T}/shipments/{counts[None]}/receive", {"present": ["D0"]})
        again = clinic.pharmacist.post(f"{T}/shipments", {"site": "north", "kits": ["D0"]})
        assert clinic.coordinator.post(f"{T}/shipments/{again['number']}/receive", {}) == {"kits": 1}


def test_a_locked_trial_is_marked_at_home_and_offers_no_form_that_it_would_refuse(clinic, first):
    clinic.record(["p1"])
    clinic.manager.post(f"{T}/lock", WHY)
    nurse = visitor(clinic, "coordinator")
    assert "Locked" in words(nurse.get("/").text)
    assert "Check the file" not in nurse.get(f"{T}/upload").text
    assert "Give or replace" not in nurse.get(f"{T}/kits").text


@pytest.mark.parametrize("obstacle", ["expiry", "lock"])
def test_no_receipt_or_repeat_names_a_kit_that_must_not_be_given(clinic, obstacle):
    clinic.start(**AT_SITES)
    stock(clinic, 2, site="north", expires=(clinic.service.clock() + timedelta(days=400)).date().isoformat())
    assert "kit" in enrol(clinic, "p1", site="north")
    clinic.coordinator.post(OWN, {"visit": "week 4"})
    if obstacle == "expiry":
        for _ in range(14):
            clinic.wait(days=30)
    else:
        clinic.record(["p1"])
        clinic.manager.post(f"{T}/lock", WHY)
    assert "no usable kit" in visitor(clinic, "coordinator").get(f"{T}/receipt?id=p1").text
    said = clinic.coordinator.post(OWN, {"visit": "week 4"}, expect=409)["detail"]
    assert {"expiry": "has expired", "lock": "are locked"}[obstacle] in said
