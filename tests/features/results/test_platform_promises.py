"""What keeps a platform's error, its shares and its closed arms' results as they were promised."""

import pytest

from tests.support.platforms import amend
from tests.support.results import CONTINUOUS, T, analysis, by_id, record, run_batches

FIXED = {"control": "alder", "outcome": CONTINUOUS, "policy": {"type": "fixed"}}
EVEN = dict.fromkeys(("alder", "birch", "cedar", "damson"), 10)
DAMSON = {"id": "damson"}


def _bound(clinic, arm):
    return by_id(analysis(clinic))[arm]["stages"][-1]["efficacy_bound"]


@pytest.mark.parametrize(
    ("steps", "informed"),
    [
        (["arms/damson/suspend"], True),
        (["arms/alder/suspend"], True),
        (["pause"], True),
        (["arms/birch/suspend"], False),
        (["pause", "resume"], False),
    ],
)
def test_an_arm_that_the_committee_holds_does_not_get_all_its_alpha_when_closed(clinic, steps, informed):
    clinic.start(**FIXED, sample_size=160, schedule={"at": [40]})
    amend(clinic, add_arm=DAMSON)
    run_batches(clinic, EVEN, 40)
    for step in steps:
        clinic.committee.post(f"{T}/{step}", {"reason": "On the look's results."})
    amend(clinic, close_arm="damson")
    # The O'Brien-Fleming-type bound at a quarter of the information, or else that of a single test.
    assert _bound(clinic, "damson") == pytest.approx(4.33 if informed else 1.96, abs=0.01)


@pytest.mark.parametrize(("advised", "bound"), [(True, 4.33), (False, 1.96)])
def test_an_informed_limit_on_a_site_makes_the_arms_closure_informed(clinic, advised, bound):
    clinic.start(**FIXED, sample_size=160, schedule={"at": [40]}, sites=["north"])
    amend(clinic, add_arm=DAMSON)
    record(clinic, clinic.enrol(40, site="north"), EVEN)
    clinic.tick()
    amend(clinic, site_arms={"site": "north", "arms": ["alder", "birch"]}, advised=advised)
    amend(clinic, close_arm="damson")
    assert _bound(clinic, "damson") == pytest.approx(bound, abs=0.01)


def test_an_added_arm_is_not_starved_for_never_having_met_a_bad_one(clinic):
    weighted = FIXED | {"policy": {"allocation": "weighted"}}
    clinic.start(**weighted, sample_size=400, schedule={"at": [90, 180, 300]})
    run_batches(clinic, EVEN | {"cedar": 7}, 90)
    amend(clinic, add_arm=DAMSON)
    run_batches(clinic, EVEN, 90)
    share = {arm["id"]: arm["share"] for arm in clinic.statistician.get(f"{T}/plans/current")["arms"]}
    assert share["cedar"] == 0 and share["damson"] == pytest.approx(share["birch"], abs=0.03)


def test_without_a_control_no_arm_is_selected_once_one_has_been_added(clinic):
    clinic.start(**FIXED | {"control": None}, sample_size=120, schedule={"at": [60]})
    run_batches(clinic, EVEN | {"birch": 10.1}, 60)
    assert analysis(clinic)["selected_arm"] == "birch"
    amend(clinic, add_arm=DAMSON)
    run_batches(clinic, dict.fromkeys(EVEN, 12), 60)
    found = analysis(clinic)
    assert (found["selected_arm"], found["selected_estimate"]) == (None, None)


def test_a_later_amendment_or_exclusion_leaves_a_closed_arms_result_alone(clinic):
    clinic.start(**FIXED, sample_size=120, schedule={"at": [30]})
    run_batches(clinic, EVEN, 30)
    amend(clinic, add_arm=DAMSON)
    run_batches(clinic, EVEN | {"damson": 11}, 60)
    amend(clinic, close_arm="damson", advised=True)
    before = by_id(analysis(clinic))["damson"]
    amend(clinic, sample_size=2000)
    clinic.enrol(1, exclude_arms=["cedar"])
    assert by_id(analysis(clinic))["damson"] == before and before["final"]


def test_another_arms_later_success_does_not_step_down_to_a_closed_arm(clinic):
    clinic.start(**FIXED, sample_size=300, schedule={"at": [150]}, analysis={"spending": "pocock"})
    run_batches(clinic, EVEN | {"birch": 10.4, "cedar": 10.2}, 150)
    amend(clinic, close_arm="birch", advised=True)
    before = by_id(analysis(clinic))["birch"]
    run_batches(clinic, EVEN | {"cedar": 11}, 150)
    found = analysis(clinic)
    assert (
        by_id(found)["cedar"]["rejected"] and before["statistic"] > found["stages"][0]["step_down_bounds"][0]
    )
    assert by_id(found)["birch"] == before and not before["rejected"]


def test_under_listed_bounds_a_closed_arm_reports_their_level(clinic):
    clinic.start(**FIXED, sample_size=120, schedule={"at": [60]}, analysis={"efficacy": [2.797, 1.977]})
    run_batches(clinic, EVEN, 60, 30)
    amend(clinic, close_arm="birch")
    # These are O'Brien and Fleming's bounds for two looks at 0.025.
    assert by_id(analysis(clinic))["birch"]["alpha"] == pytest.approx(0.025, abs=2e-4)
    assert _bound(clinic, "birch") == 1.977


def test_an_arm_that_fills_early_gives_its_last_stage_all_the_weight_that_is_left(clinic):
    clinic.start(**FIXED | {"policy": {"allocation": "weighted"}}, sample_size=600, schedule={"at": [60]})
    amend(clinic, add_arm=DAMSON | {"sample_size": 60})
    run_batches(clinic, EVEN | {"damson": 10.7}, 60, 150)
    damson = by_id(analysis(clinic))["damson"]
    assert damson["n"] == 60 and [stage["information"] for stage in damson["stages"]] == [0.25, 1]


def test_only_those_who_could_have_had_an_arm_count_towards_its_own_size(clinic):
    clinic.start(**FIXED, sample_size=600, schedule={"at": [100]})
    amend(clinic, add_arm=DAMSON | {"sample_size": 30})
    record(clinic, clinic.enrol(40) + clinic.enrol(60, exclude_arms=["damson"]), EVEN)
    clinic.tick()
    (stage,) = by_id(analysis(clinic))["damson"]["stages"]
    assert stage["information"] == pytest.approx(40 / 120)


def test_a_rise_after_a_look_leaves_the_last_stage_the_weight_that_it_would_have_had(clinic):
    clinic.start(**FIXED, sample_size=120, schedule={"at": [60]})
    run_batches(clinic, EVEN, 60)
    amend(clinic, sample_size=240, by="statistician")
    ids = clinic.enrol(180)
    for id in ids[:12]:
        clinic.coordinator.put(f"{T}/participants/{id}/outcome", {"status": "missing", "reason": "Lost."})
    record(clinic, ids[12:], EVEN)
    last = analysis(clinic)["stages"][-1]
    assert (last["information"], last["outcomes"]) == (108 / 120, 168)


@pytest.mark.parametrize(
    ("design", "said"),
    [
        ({"early_outcome": CONTINUOUS | {"name": "early"}, "schedule": {"at": [60]}}, "The early outcome"),
        ({"schedule": {"counting": "control_participants", "at": [20], "final": 40}}, "Under this schedule"),
    ],
)
def test_an_informed_rise_is_refused_where_frozen_weights_would_not_keep_the_error(clinic, design, said):
    clinic.start(**FIXED | design, sample_size=120)
    for how in ({"by": "statistician"}, {"advised": True}):
        assert said in amend(clinic, expect=409, sample_size=240, **how)["detail"]
    assert amend(clinic, sample_size=240)["sample_size"] == 240


def test_an_informed_end_between_the_old_size_and_the_new_is_still_an_early_one(clinic):
    clinic.start(**FIXED, sample_size=120, schedule={"at": [60]})
    run_batches(clinic, EVEN, 60)
    amend(clinic, sample_size=240)
    run_batches(clinic, EVEN, 90)
    amend(clinic, close_arm="birch", advised=True)
    clinic.statistician.post(f"{T}/stop", {"reason": "On the results."})
    found = analysis(clinic)
    for last in (found["stages"][-1], by_id(found)["birch"]["stages"][-1]):
        assert last["information"] == 0.75 and last["efficacy_bound"] > 3


@pytest.mark.parametrize("absent", ["missing", "in follow-up"])
@pytest.mark.parametrize(
    "schedule", [{"at": [100, 200]}, {"counting": "control_participants", "at": [24, 48], "final": 72}]
)
def test_an_added_arms_listed_futility_bound_does_not_wait_for_every_outcome(clinic, absent, schedule):
    design = FIXED | {"outcome": CONTINUOUS | {"follow_up_days": 10}}
    clinic.start(**design, sample_size=300, schedule=schedule, analysis={"futility": [0, 0.5]})
    amend(clinic, add_arm=DAMSON)
    ids = clinic.enrol(92)
    clinic.wait(days=10)
    last = clinic.enrol(8)
    if absent == "missing":
        clinic.wait(days=10)
        rows = [{"participant": id, "status": "missing"} for id in last]
        clinic.coordinator.post(f"{T}/outcomes", {"outcomes": rows})
    record(clinic, ids, EVEN | {"birch": 10.4, "cedar": 9.5, "damson": 9.5})
    clinic.tick()
    assert clinic.committee.get(f"{T}/looks/1")["effect"]["dropped"] == ["cedar", "damson"]
    clinic.assert_history_holds()
