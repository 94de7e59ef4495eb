"""Adding and closing arms, limiting them by site, and changing the sample size."""

from collections import Counter

import pytest

import armwise
from armwise.ledger import records
from tests.support.histories import Forgery
from tests.support.platforms import CONTROLLED, amend, given, statuses
from tests.support.protocols import BINARY
from tests.support.results import T, analysis, by_id, close, record, run_batches

EVEN = {"alder": 0.4, "birch": 0.4, "cedar": 0.4, "damson": 0.4}
FIXED = {"policy": {"type": "fixed"}}
DAMSON = {"id": "damson", "name": "Damson"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "design",
    [
        CONTROLLED,
        CONTROLLED | {"policy": {"allocation": "weighted"}, "blinding": "blinded"},
        CONTROLLED | FIXED | {"randomisation": {"method": "minimisation"}},
        CONTROLLED | {"policy": {"type": "external"}},
        CONTROLLED | {"control": None},
    ],
    ids=["default", "weighted and blinded", "minimised", "external", "no control"],
)
def test_a_trial_with_every_kind_of_amendment_runs_to_its_end_and_verifies(either_clinic, design):
    clinic = either_clinic
    digest = clinic.start(**design)["protocol_sha256"]
    run_batches(clinic, EVEN, 150)
    trial = amend(clinic, add_arm=DAMSON)
    assert (trial["protocol_sha256"], trial["boundaries"]) == (digest, [150, 300, 450, 600])
    assert trial["arms"][3]["added_after"] == 150
    amend(clinic, sample_size=700)
    run_batches(clinic, EVEN, 150)
    amend(clinic, close_arm="birch")
    run_batches(clinic, EVEN, 150, 250)
    arms = list(clinic.arms().values())
    assert "damson" in arms[150:300] and "damson" not in arms[:150] and "birch" not in arms[300:]
    assert clinic.manager.get(T)["status"] == "follow_up" and len(arms) == 700
    assert [len(look["arms"]) for look in clinic.committee.items(f"{T}/looks")] == [3, 4, 4]
    assert [len(plan["arms"]) for plan in clinic.committee.items(f"{T}/plans")] == [3, 3, 4, 4, 4, 4]
    assert by_id(analysis(clinic))["damson"]["n"] == arms.count("damson")
    close(clinic)
    clinic.assert_history_holds()


def test_an_added_arm_takes_its_ratio_at_once_and_does_not_catch_up(clinic):
    clinic.start(**CONTROLLED, randomisation={"method": "minimisation"})
    clinic.enrol(90)
    amend(clinic, add_arm=DAMSON | {"ratio": 2})
    counts = Counter(given(clinic, clinic.enrol(50)))
    assert counts == pytest.approx({"alder": 10, "birch": 10, "cedar": 10, "damson": 20}, abs=3)


def test_an_added_arm_is_compared_only_with_the_controls_of_its_own_time(clinic):
    clinic.start(**CONTROLLED | FIXED)
    run_batches(clinic, dict.fromkeys(EVEN, 0.1), 150, 150)
    amend(clinic, add_arm=DAMSON | {"alpha": 0.01})
    run_batches(clinic, dict.fromkeys(EVEN, 0.8), 150, 150)
    found, arms = analysis(clinic), list(clinic.arms().values())
    damson, birch = by_id(found)["damson"], by_id(found)["birch"]
    assert (damson["control_n"], birch["control_n"]) == (arms[300:].count("alder"), arms.count("alder"))
    assert damson["estimate"] == pytest.approx(0, abs=0.03) and not damson["rejected"]
    assert [(stage["look"], stage["information"]) for stage in damson["stages"]] == [(3, 0.5), (None, 1)]
    # The textbook O'Brien-Fleming-type bounds of two equal stages at 0.01.
    assert [stage["efficacy_bound"] for stage in damson["stages"]] == pytest.approx([3.46, 2.33], abs=0.01)
    assert any("covers only the protocol's own arms, and not Damson" in each for each in found["cautions"])


def test_an_added_arm_can_be_dropped_and_can_end_the_trial(clinic):
    clinic.start(**CONTROLLED)
    amend(clinic, add_arm=DAMSON)
    amend(clinic, add_arm={"id": "elder"})
    run_batches(clinic, dict.fromkeys(EVEN, 0.5) | {"damson": 0, "elder": 0.55}, 150)
    assert statuses(clinic)["damson"] == "dropped"
    run_batches(clinic, dict.fromkeys(EVEN, 0.3) | {"elder": 1}, 150)
    found = analysis(clinic)
    assert found["ending"] == "efficacy"
    assert [arm["id"] for arm in found["arms"] if arm["rejected"]] == ["elder"]
    clinic.assert_history_holds()


@pytest.mark.parametrize("blinding", ["open", "blinded"])
def test_an_arm_closes_at_its_own_size_without_a_plan_that_would_tell_of_it(clinic, blinding):
    clinic.start(**CONTROLLED, blinding=blinding)
    plan = amend(clinic, add_arm=DAMSON | {"sample_size": 12})["plan"]
    ids = clinic.enrol(140)
    assert given(clinic, ids).count("damson") == 12
    assert (clinic.manager.get(T)["plan"], statuses(clinic)["damson"]) == (plan, "dropped")
    record(clinic, ids + clinic.enrol(10), EVEN)
    clinic.tick()
    damson = by_id(analysis(clinic))["damson"]
    assert (damson["n"], damson["final"]) == (12, True) and 10 <= damson["control_n"] <= 14
    clinic.assert_history_holds()


def test_a_closed_arm_has_its_final_test_once_its_outcomes_are_in_while_the_rest_go_on(clinic):
    clinic.start(**CONTROLLED | FIXED | {"schedule": {"batches": 1}}, analysis={"multiplicity": "pairwise"})
    ids = clinic.enrol(240)
    amend(clinic, close_arm="birch")
    later = clinic.enrol(100)
    assert not by_id(analysis(clinic))["birch"]["final"]
    record(clinic, ids, EVEN | {"birch": 0.6})
    found = analysis(clinic)
    birch = by_id(found)["birch"]
    assert (found["status"], by_id(found)["cedar"]["rejected"]) == ("interim", None)
    assert birch["final"] and birch["rejected"]
    assert birch["stages"][0]["efficacy_bound"] == pytest.approx(1.96, abs=0.01)
    record(clinic, later + clinic.enrol(260), dict.fromkeys(EVEN, 0.9))
    assert by_id(analysis(clinic))["birch"] == birch


@pytest.mark.parametrize("how", [{"by": "statistician"}, {"advised": True}])
def test_an_arm_that_is_closed_on_sight_of_results_does_not_get_all_the_alpha(clinic, how):
    clinic.start(**CONTROLLED | FIXED)
    record(clinic, clinic.enrol(140), EVEN | {"birch": 0.7})
    amend(clinic, close_arm="birch", **how)
    found = analysis(clinic)
    assert by_id(found)["birch"]["statistic"] > 2.5 and not by_id(found)["birch"]["rejected"]
    assert any("birch ended between looks" in each for each in found["cautions"])


def test_closing_the_last_arm_pauses_enrolment_until_another_is_added(clinic):
    clinic.start(**CONTROLLED)
    amend(clinic, close_arm="birch")
    assert amend(clinic, close_arm="cedar")["status"] == "paused"
    clinic.coordinator.post(f"{T}/participants", {"id": "p1"}, expect=409)
    assert amend(clinic, add_arm=DAMSON)["status"] == "enrolling"
    assert set(given(clinic, clinic.enrol(20))) == {"alder", "damson"}
    clinic.assert_history_holds()


def test_a_site_gives_only_its_arms_until_the_limit_is_lifted(clinic):
    clinic.start(**CONTROLLED, sites=["north", "south"])
    trial = amend(clinic, site_arms={"site": "north", "arms": ["cedar", "alder"]})
    assert [site.get("arms") for site in trial["sites"]] == [["alder", "cedar"], None]
    amend(clinic, add_arm=DAMSON)
    assert Counter(given(clinic, clinic.enrol(40, site="north"))) == pytest.approx(
        {"alder": 20, "cedar": 20}, abs=2
    )
    assert len(set(given(clinic, clinic.enrol(20, site="south")))) == 4
    amend(clinic, site_arms={"site": "north", "arms": None})
    assert len(set(given(clinic, clinic.enrol(20, site="north")))) == 4
    clinic.assert_history_holds()


def test_a_larger_sample_size_leaves_the_weights_as_they_were_frozen(clinic):
    clinic.start(**CONTROLLED | FIXED)
    run_batches(clinic, EVEN, 150, 150, 150)
    amend(clinic, sample_size=1200)
    run_batches(clinic, EVEN, 750)
    stages = analysis(clinic)["stages"]
    assert [(each["information"], each["outcomes"]) for each in stages[2:]] == [(0.75, 150), (1, 750)]


@pytest.mark.parametrize(("by", "rejected"), [("manager", True), ("statistician", False)])
def test_a_cut_in_the_sample_size_gets_the_alpha_that_is_left_only_if_it_was_blind(clinic, by, rejected):
    clinic.start(**CONTROLLED | FIXED)
    amend(clinic, sample_size=140, by=by)
    run_batches(clinic, EVEN | {"birch": 0.7}, 140)
    assert by_id(analysis(clinic))["birch"]["rejected"] is rejected


@pytest.mark.parametrize(
    ("design", "change", "status", "said"),
    [
        ({}, {"add_arm": {"id": "birch"}}, 422, "Two arms are called 'birch'"),
        ({}, {"add_arm": DAMSON | {"dose": 5}}, 422, "differ in `dose`"),
        ({}, {"add_arm": DAMSON | {"sample_size": 590}}, 422, "The trial has 590 places left"),
        ({"control": None}, {"add_arm": DAMSON | {"alpha": 0.01}}, 422, "has no control"),
        ({"policy": {"type": "ucb"}, "control": None}, {"add_arm": DAMSON}, 409, "The ucb policy"),
        ({"analysis": {"test": "stagewise"}}, {"add_arm": DAMSON}, 409, "The stagewise test"),
        ({}, {"close_arm": "alder"}, 409, "The control cannot be closed"),
        ({}, {"close_arm": "birhc"}, 422, "Unknown arm 'birhc'"),
        ({}, {"sample_size": 10}, 422, "more than the 10 who are enrolled"),
        ({}, {"site_arms": {"site": "north", "arms": ["alder", "birch"]}}, 422, "Unknown site"),
        ({}, {"close_arm": "birch", "sample_size": 700}, 422, "Give one of"),
    ],
)
def test_an_amendment_that_cannot_be_honoured_is_refused_by_name(clinic, design, change, status, said):
    clinic.start(**CONTROLLED | design)
    clinic.enrol(10)
    before = clinic.manager.get(T)
    assert said in str(amend(clinic, expect=status, **change))
    assert clinic.manager.get(T) == before


def test_the_arms_stay_as_they_are_while_a_look_waits_for_the_committee(clinic):
    clinic.start(**CONTROLLED, approval="committee")
    run_batches(clinic, EVEN, 150)
    assert "waiting for the committee" in amend(clinic, expect=409, add_arm=DAMSON)["detail"]


def test_an_earlier_look_reads_as_it_did_after_the_arms_have_changed(clinic):
    clinic.start(**CONTROLLED, approval="committee", outcome=BINARY)
    run_batches(clinic, EVEN, 150)
    meeting = {"reason": "Go on.", "meeting_date": "2030-01-01", "keep_arms": ["alder", "birch"]}
    clinic.committee.post(f"{T}/looks/1/override", meeting)
    clinic.coordinator.put(f"{T}/participants/p1/outcome", {"status": "missing", "reason": "Lost."})
    before = clinic.committee.get(f"{T}/looks/1")
    amend(clinic, add_arm=DAMSON)
    amend(clinic, close_arm="birch")
    assert clinic.committee.get(f"{T}/looks/1") == before and before["with_corrections"]


def _change(forgery, index=0):
    return forgery.find(records.AMENDED, index)["details"]["change"]


def _excluding(forgery):
    return forgery.find(records.ENROLLED, 1)["personal"]["participants"][0]


FORGERIES = {
    "the added arm's ratio": lambda forgery: _change(forgery)["add_arm"].update(ratio=2),
    "the added arm's id": lambda forgery: _change(forgery)["add_arm"].update(id="elder"),
    "the added arm's alpha": lambda forgery: _change(forgery)["add_arm"].update(alpha=0.2),
    "the added arm's size": lambda forgery: _change(forgery)["add_arm"].update(sample_size=5),
    "the arm that was closed": lambda forgery: _change(forgery, 1).update(close_arm="cedar"),
    "an exclusion removed": lambda forgery: _excluding(forgery).pop("exclude_arms"),
    "an exclusion changed": lambda forgery: _excluding(forgery).update(exclude_arms=["damson"]),
    "an exclusion added": lambda forgery: _excluding(forgery).update(exclude_arms=["cedar", "damson"]),
}


def test_a_history_that_was_altered_and_signed_again_fails_verification(clinic):
    clinic.start(**CONTROLLED)
    amend(clinic, add_arm=DAMSON)
    record(clinic, clinic.enrol(100) + clinic.enrol(50, exclude_arms=["cedar"]), EVEN)
    clinic.tick()
    amend(clinic, close_arm="birch")
    bundle = clinic.bundle()
    assert armwise.verify(Forgery(bundle).signed_with(clinic.service.keys))
    for name, alter in FORGERIES.items():
        alter(forgery := Forgery(bundle))
        assert not armwise.verify(forgery.signed_with(clinic.service.keys)), name
