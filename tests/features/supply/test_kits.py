"""Listing, sending and giving kits."""

from collections import Counter

import pytest
from scipy.stats import kendalltau

import armwise
from armwise.ledger import records
from armwise.runtime.access import Grant
from armwise.storage import tables
from tests.support.histories import Forgery
from tests.support.kits import AT_SITES, KITS, WHY, enrol, levels, listed, stock
from tests.support.protocols import ARMS, protocol
from tests.support.restores import Restorer
from tests.support.results import T
from tests.support.visitor import Visitor

OWN = f"{T}/participants/p1/kits"


def test_a_kit_goes_from_the_depot_to_a_participant_of_its_arm(either_clinic):
    clinic = either_clinic
    clinic.start(**AT_SITES)
    assert clinic.pharmacist.post(f"{T}/kits/generate", {"per_arm": 10, "lot": "L1"})["new"] == 30
    shipment = clinic.pharmacist.post(f"{T}/shipments", {"site": "north", "per_arm": 4})
    assert "too few kits" in enrol(clinic, "p1", 409, site="north")["detail"]
    receipt = {"missing": shipment["numbers"][:1]}
    assert clinic.coordinator.post(f"{T}/shipments/1/receive", receipt) == {"kits": 11}
    first = enrol(clinic, "p1", site="north")
    assert enrol(clinic, "p1", 200, site="north") == first and "arm" not in first
    kit = listed(clinic)[first["kit"]]
    assert (kit["arm"], kit["participant"], kit["site"]) == (clinic.arms()["p1"], "p1", "north")
    assert levels(clinic.coordinator)["north"] == {
        "site": "north",
        "usable": 10,
        "in_transit": 0,
        "given": 1,
        "unusable": 1,
    }
    assert sum(levels(clinic.pharmacist)["north"]["by_arm"].values()) == 10
    enrol(clinic, "p2", 409, site="south")
    clinic.assert_history_holds()
    clinic.record(["p1"])
    clinic.manager.post(f"{T}/close", WHY)
    clinic.assert_history_holds()


def test_nobody_is_randomised_while_any_arm_is_short_and_the_refusal_is_alike_for_each(clinic):
    said = set()
    for short in ARMS:
        clinic.start(id=short, **KITS)
        kits = [{"number": arm, "arm": arm} for arm in ARMS if arm != short]
        clinic.pharmacist.post(f"/trials/{short}/kits", {"kits": kits})
        said.add(clinic.coordinator.post(f"/trials/{short}/participants", {"id": "p1"}, expect=409)["detail"])
        assert clinic.manager.get(f"/trials/{short}")["enrolled"] == 0
    assert len(said) == 1


def test_an_arm_that_the_participant_cannot_have_needs_no_kit(clinic):
    clinic.start(**KITS)
    stock(clinic, 1, arms=("alder", "birch"))
    assert enrol(clinic, "p1", exclude_arms=["cedar"])["kit"] in ("K0", "K1")


def test_a_cohort_needs_enough_however_its_draws_fall(clinic):
    clinic.start(**KITS)
    stock(clinic, 2)
    cohort = [{"id": f"p{number}"} for number in (1, 2, 3)]
    assert (
        "Enrol fewer"
        in clinic.coordinator.post(f"{T}/cohorts", {"participants": cohort}, expect=409)["detail"]
    )
    given = clinic.coordinator.post(f"{T}/cohorts", {"participants": cohort[:2]})["items"]
    assert len({each["kit"] for each in given}) == 2


def test_kits_are_not_given_in_order(clinic):
    clinic.start(**KITS)
    stock(clinic, 200)
    given = clinic.coordinator.post(f"{T}/cohorts", {"participants": [{"id": f"p{n}"} for n in range(30)]})
    places = [int(each["kit"][1:]) for each in given["items"]]
    assert kendalltau(range(30), places).pvalue > 0.001 and max(places) > 400


def test_a_kit_must_outlast_its_shelf_days(clinic):
    clinic.start(**KITS, kits={"shelf_days": 28})
    stock(clinic, 3, expires="2030-01-29")
    enrol(clinic, "p1")
    clinic.wait(days=1)
    enrol(clinic, "p2", 409)
    assert levels(clinic.coordinator)[None]["unusable"] == 8
    stock(clinic, 1, "new", expires="2031-01-01")
    assert enrol(clinic, "p2")["kit"].startswith("new")
    clinic.assert_history_holds()


def test_each_visit_has_one_kit_and_each_kit_one_replacement(either_clinic):
    clinic, nurse = either_clinic, either_clinic.coordinator
    clinic.start(**KITS)
    stock(clinic, 5)
    first = enrol(clinic, "p1")["kit"]
    later = nurse.post(OWN, {"visit": "Week 4"}, expect=201)["kit"]
    assert nurse.post(OWN, {"visit": "week 4"}, expect=200)["kit"] == later
    spare = nurse.post(OWN, {"replaces": first.lower(), **WHY}, expect=201)["kit"]
    assert nurse.post(OWN, {"replaces": first, **WHY}, expect=200)["kit"] == spare
    assert enrol(clinic, "p1", 200)["kit"] == spare
    assert [each["kit"] for each in nurse.get(OWN)["items"]] == [first, spare, later]
    assert {listed(clinic)[kit]["arm"] for kit in (first, later, spare)} == {clinic.arms()["p1"]}
    nurse.post(f"{T}/participants/p1/withdraw", WHY | {"from": "treatment"})
    assert "withdrawn" in nurse.post(OWN, {"visit": "week 8"}, expect=409)["detail"]
    clinic.assert_history_holds()


def test_damaged_and_recalled_kits_are_never_given(clinic):
    clinic.start(**KITS)
    stock(clinic, 3, "old", lot="L1")
    held = enrol(clinic, "p1")["kit"]
    stock(clinic, 2, "new", lot="L2")
    recall = WHY | {"lot": "L1"}
    before = listed(clinic)
    assert clinic.pharmacist.post(f"{T}/recalls?dry_run=true", recall)["taken_from_stock"] == 8
    assert listed(clinic) == before
    (found,) = clinic.pharmacist.post(f"{T}/recalls", recall)["with_participants"]
    assert (found["number"], found["participant"]) == (held, "p1")
    assert clinic.coordinator.get(OWN)["items"][0]["recalled"]
    clinic.coordinator.post(f"{T}/kits/set-aside", WHY | {"kits": ["new0", "new1", "new2"]})
    assert clinic.coordinator.post(OWN, WHY | {"replaces": held})["kit"] in ("new3", "new4", "new5")
    again = {"kits": [{"number": "more", "arm": "alder", "lot": "L1"}]}
    assert "has been recalled" in str(clinic.pharmacist.post(f"{T}/kits", again, expect=422))
    clinic.assert_history_holds()


def test_staff_handle_only_their_own_sites_kits(clinic):
    clinic.start(**AT_SITES)
    stock(clinic, 2, site="north")
    clinic.pharmacist.post(f"{T}/shipments", {"site": "south", "kits": ["K0"]})
    enrol(clinic, "p1", site="north")
    nurse = clinic.user("nurse", Grant("coordinator", sites=("north",)))
    chemist = clinic.user("chemist", Grant("pharmacist", sites=("south",)))
    nurse.post(f"{T}/shipments/1/receive", {}, expect=404)
    nurse.post(f"{T}/kits/set-aside", WHY | {"kits": ["K0"]}, expect=422)
    assert [kit["number"] for kit in chemist.items(f"{T}/kits")] == ["K0"]
    chemist.get(OWN, expect=404)
    chemist.post(f"{T}/shipments", {"site": "south", "kits": ["K1"]}, expect=403)
    assert list(levels(nurse)) == ["north"]


@pytest.mark.parametrize(
    ("kit", "said"),
    [
        ({"number": "k0", "arm": "birch"}, "listed already, with other details"),
        ({"number": "fine", "arm": "alder"}, "listed twice"),
        ({"number": "X", "arm": "alderr"}, "Unknown arm"),
        ({"number": "X", "arm": "alder", "site": "nort"}, "Unknown site"),
        ({"number": "X", "arm": "alder", "expires": "31/01/2030"}, "Give a date"),
    ],
)
def test_a_bad_list_is_refused_whole(clinic, kit, said):
    clinic.start(**AT_SITES)
    stock(clinic, 1)
    kits = [{"number": "fine", "arm": "alder"}, kit]
    assert said in str(clinic.pharmacist.post(f"{T}/kits", {"kits": kits}, expect=422))
    assert stock(clinic, 1)["unchanged"] == len(listed(clinic)) == 3


def test_a_file_is_read_as_a_spreadsheet_saves_it(clinic):
    clinic.start(**AT_SITES)
    text = "\ufeffKit number;Arm;Batch;Expiry date;Site\r\n"
    text += "0012;Alder;L1;31.01.2031;North\r\n0013;birch;L1;01.02.2031;\r\n"
    clinic.pharmacist.post(f"{T}/kits", data=text.encode(), content_type="text/csv")
    found = [(kit["number"], kit["arm"], kit["expires"], kit["site"]) for kit in listed(clinic).values()]
    assert found == [("0012", "alder", "2031-01-31", "north"), ("0013", "birch", "2031-02-01", None)]


def test_numbers_that_follow_the_arms_get_a_warning_and_generated_ones_do_not(clinic):
    clinic.start(**KITS, arms=[{"id": "alder", "ratio": 2}, {"id": "birch"}, {"id": "cedar"}])
    assert "follow their arms" in stock(clinic, 20)["warnings"][0]
    made = clinic.pharmacist.post(f"{T}/kits/generate", {"per_arm": 1})
    assert (made["by_arm"], made["warnings"]) == ({"alder": 2, "birch": 1, "cedar": 1}, [])


def test_kits_need_a_blinded_trial_that_asks_for_them(clinic):
    assert "blinded" in str(clinic.manager.post("/trials", protocol(supply="kits"), expect=422))
    clinic.start(blinding="blinded")
    assert "no kits" in clinic.pharmacist.post(f"{T}/kits/generate", {"per_arm": 1}, expect=409)["detail"]


def test_after_a_restore_no_kit_is_given_until_the_shelf_is_counted(clinic, tmp_path):
    clinic.start(**KITS)
    stock(clinic, 2)
    with Restorer(tmp_path) as restorer:
        backup = restorer.back_up(clinic)
        gone = enrol(clinic, "p1")["kit"]
        clinic = restorer.restore(backup, clinic)
        assert levels(clinic.coordinator)[None]["usable"] == 0
        assert "on the shelf" in str(clinic.coordinator.post(f"{T}/shipments/1/receive", {}, expect=422))
        there = sorted(set(listed(clinic)) - {gone})
        clinic.coordinator.post(f"{T}/shipments/1/receive", {"present": there})
        assert Counter(kit["status"] for kit in listed(clinic).values()) == {"at_site": 5, "lost": 1}
        clinic.assert_history_holds()


def _given(forgery, index=0):
    return forgery.find(records.KITS_GIVEN, index)["personal"]["participants"][0]


def _shifted(forgery, by):
    _given(forgery)["kit"] = f"K{(int(_given(forgery)['kit'][1:]) + by) % 60}"


FORGERIES = {
    "another arm's kit": lambda forgery: _shifted(forgery, 1),
    "another kit of the arm": lambda forgery: _shifted(forgery, 3),
    "one kit twice": lambda forgery: _given(forgery, 1).update(_given(forgery)),
    "no kit": lambda forgery: forgery.entries.remove(forgery.find(records.KITS_GIVEN)),
    "no list": lambda forgery: forgery.entries.remove(forgery.find(records.KITS_LISTED)),
    "expired kits": lambda forgery: [
        kit.update(expires="2029-01-01") for kit in forgery.find(records.KITS_LISTED)["arms"]["listed"]
    ],
}


def test_a_history_with_an_altered_kit_fails_verification_though_signed_again(clinic):
    clinic.start(**KITS)
    stock(clinic, 20)
    enrol(clinic, "p1"), enrol(clinic, "p2")
    clinic.record(["p1", "p2"])
    clinic.manager.post(f"{T}/close", WHY)
    bundle = clinic.bundle()
    assert armwise.verify(Forgery(bundle).signed_with(clinic.service.keys))
    for name, alter in FORGERIES.items():
        alter(forgery := Forgery(bundle))
        assert not armwise.verify(forgery.signed_with(clinic.service.keys)), name


def test_the_check_finds_a_kit_that_was_changed_in_the_database(clinic):
    clinic.start(**KITS)
    stock(clinic, 2)
    with clinic.service.database.write() as connection:
        connection.execute(tables.kits.update().where(tables.kits.c.number == "K0").values(arm="birch"))
    assert not clinic.statistician.get(f"{T}/audit/check")["ok"]


def test_a_column_that_would_not_be_read_is_never_dropped_unasked(clinic):
    clinic.start(**KITS)
    file = {"data": "Kit,Arm,Batch No,Best before\nA1,alder,b7,2020-01-01\n", "content_type": "text/csv"}
    assert "'Best before'" in str(clinic.pharmacist.post(f"{T}/kits", **file, expect=(400, 422)))
    clinic.pharmacist.post(f"{T}/kits?other_columns=ignore", **file)
    assert listed(clinic)["A1"]["lot"] == "B7"


def test_a_recall_takes_a_lot_however_it_was_typed_and_tells_the_site_whose_kit_to_replace(clinic):
    clinic.start(**KITS)
    stock(clinic, 1, "A", lot="q1"), stock(clinic, 1, "B", lot="Q1")
    enrol(clinic, "p1")
    assert clinic.pharmacist.post(f"{T}/recalls", WHY | {"lot": "q1"})["taken_from_stock"] == 5
    assert "kit" not in enrol(clinic, "p1", 200)
    assert [each.get(f"{T}/stock")["to_replace"] for each in (clinic.coordinator, clinic.committee)] == [
        ["p1"],
        [],
    ]
    clinic.assert_history_holds()


def test_a_shipment_is_not_sent_twice_by_a_retry(clinic):
    clinic.start(**AT_SITES)
    stock(clinic, 4)
    for status in (201, 409):
        clinic.pharmacist.post(f"{T}/shipments", {"site": "north", "per_arm": 2}, expect=status)


def test_after_a_restore_the_depot_is_counted_too(clinic, tmp_path):
    clinic.start(**AT_SITES)
    stock(clinic, 2)
    with Restorer(tmp_path) as restorer:
        clinic = restorer.restore(restorer.back_up(clinic), clinic)
        clinic.pharmacist.post(f"{T}/shipments", {"site": "north", "per_arm": 1}, expect=409)
        clinic.coordinator.post(f"{T}/shipments/1/receive", {"present": ["K0"]}, expect=404)
        clinic.pharmacist.post(f"{T}/shipments/1/receive", {"present": ["K0", "K1", "K2"]})
        assert Counter(kit["status"] for kit in listed(clinic).values()) == {"depot": 3, "lost": 3}
        clinic.assert_history_holds()


def test_a_kit_given_by_hand_from_a_depot_in_doubt_opens_the_depot_to_no_site_and_may_be_recalled(
    clinic, tmp_path
):
    clinic.start(**AT_SITES)
    stock(clinic, 1, "N", site="north")
    enrol(clinic, "p1", site="north")
    arm = clinic.arms()["p1"]
    stock(clinic, 2, arms=[arm]), stock(clinic, 1, "R", [arm], lot="BAD")
    with Restorer(tmp_path) as restorer:
        clinic = restorer.restore(restorer.back_up(clinic), clinic)
        clinic.pharmacist.post(f"{T}/recalls", WHY | {"lot": "BAD"})
        for kit in ("K0", "R0"):
            clinic.pharmacist.post(OWN, WHY | {"visit": kit, "number": kit})
        nurse = clinic.user("nurse", Grant("coordinator", sites=("north",)))
        nurse.post(f"{T}/shipments/2/receive", {"present": []}, expect=404)
        assert nurse.get(f"{T}/stock")["to_replace"] == ["p1"]
        page = Visitor(clinic, nurse.get("/me")["name"]).get(f"{T}/participant-kits?id=p1&kit=R0").text
        assert "Do not give it" in page and "Give the participant this kit" not in page
        clinic.assert_history_holds()
