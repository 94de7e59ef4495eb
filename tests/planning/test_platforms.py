"""Simulated platforms: their promises, and that they are the trials which the service runs."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

import armwise
from armwise.errors import Invalid
from armwise.methods.analysis.substudies import Substudy
from armwise.methods.policies.interface import policy_of
from armwise.methods.policies.state import CLOSED_UNJUDGED
from armwise.planning.report.page import simulation_report
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.scenario import load_scenario
from armwise.protocol import load_protocol
from armwise.trial.analysis.conclusion import Analyst
from armwise.trial.analysis.last_stage import Ending, at_the_end
from armwise.trial.analysis.stages import Staging
from armwise.trial.facts import RECORDED
from armwise.trial.looks import first_state, plan_from, take_look
from armwise.trial.roster import NO_DAYS, STATUS_CODES, Roster
from tests.support.participant_cases import RATE, excess
from tests.support.platform_cases import BUSY, CASES, chunk_of, error_with_all_controls, simulated
from tests.support.protocols import protocol
from tests.support.visitor import words

RUNS = 2000
THREE = protocol(control="alder", sample_size=900, schedule={"at": [300, 600]}, outcome=RATE)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["added, rate drifts", "sickest, rate", "most at the floor", "everything, mean"]
)
def test_errors_hold_where_a_comparison_with_all_controls_fails(name):
    found = simulated(CASES[name], RUNS, seed=5).to_json()
    assert excess(found["registered_arms_error"], 0.025, RUNS) < 3
    for arm in found["arms"][1:]:
        assert excess(arm["rejected"], 0.025, RUNS) < 3 and excess(arm["dropped"], 0.05, RUNS) < 3
        assert excess(1 - arm["coverage"], 0.05, RUNS) < 3
    assert error_with_all_controls(CASES[name], 300) > 0.2


def test_an_added_arm_has_the_power_of_a_plain_trial_of_its_own_participants():
    fixed = THREE | {"policy": {"type": "fixed"}, "schedule": {"batches": 1}}
    timetable = [{"at": 300, "add_arm": {"id": "new"}}]
    new = armwise.simulate(
        fixed, [0.3, 0.3, 0.3, 0.45], timetable=timetable, runs=RUNS, compare=False
    ).to_json()["arms"][3]
    # 150 an arm, by the textbook formula for two proportions.
    assert new["enrolled"] == pytest.approx(150, abs=1) and new["power"] == pytest.approx(
        0.769, abs=3 * new["power_se"]
    )


@pytest.mark.parametrize("exclusions", [{}, {"new": 0.5}])
def test_an_arm_that_fills_about_the_time_of_a_look_keeps_its_power(exclusions):
    at = 800 if exclusions else 400
    design = THREE | {"policy": {"type": "fixed"}, "sample_size": 1000, "schedule": {"at": [100, at - 2]}}
    timetable = [{"at": 1, "add_arm": {"id": "new", "sample_size": 100}}]
    new = armwise.simulate(
        design, [0.3, 0.3, 0.3, 0.48], timetable=timetable, exclusions=exclusions, runs=1000, compare=False
    ).to_json()["arms"][3]
    # 100 an arm, by the textbook formula for two proportions. The looks cost a little.
    assert new["power"] == pytest.approx(0.747, abs=0.02 + 3 * new["power_se"])


def test_the_truth_is_the_effect_among_those_who_could_have_had_the_arm():
    design = load_protocol(THREE)
    world = {"truth": [0.7, 0.7, 0.85], "exclusions": {"cedar": 0.2}, "exclusion_correlation": 1}
    means = Outcomes(design, load_scenario(design, world)).compared_means
    # Without the worst fifth, nobody fails on cedar, and one in eight does on the control.
    assert means - means[0] == pytest.approx([0, 0, 1 / 8], abs=1e-3)
    # Birch is often dropped, and those who cannot have cedar are then refused.
    larger = THREE | {"sample_size": 1600, "analysis": {"spending": "none"}}
    found = armwise.simulate(larger, **world, runs=500, compare=False).to_json()
    assert excess(1 - found["simultaneous_coverage"], 0.05, 500) < 3


def test_virtual_participants_get_only_arms_that_they_may_have():
    _, timeline, trials = chunk_of(CASES["everything, rate"], 20, 1)
    trials.finish(timeline.end)
    arm, excluded = trials._cohort.arm, trials._cohort._excluded
    assert not (arm[:, :150] == 3).any() and not (arm[:, :450] == 4).any() and not (arm[:, 450:] == 1).any()
    assert ((arm == 3).sum(axis=1) == 100).all()
    assert not ((arm == 2) & excluded[2]).any() and excluded[2].mean() == pytest.approx(0.3, abs=0.02)


def test_enrolment_ends_where_closures_leave_only_the_control():
    timetable = [{"at": 200, "close_arm": "birch"}, {"at": 500, "close_arm": "cedar"}]
    design = THREE | {"policy": {"type": "fixed"}, "analysis": {"spending": "none"}}
    found = armwise.simulate(design, [0.3] * 3, timetable=timetable, runs=50).to_json()
    assert found["enrolled"]["mean"] == 500 and found["endings"]["closures"]["mean"] == 1


def _roster(trials):
    """What a live trial would hold of the one virtual trial by now."""
    cohort, sample, size = trials._cohort, trials._sample(0), trials._enrolled[0]
    rows, outcome = np.flatnonzero(sample.counted[0]), trials.policy.protocol.outcome
    plan = cohort.period[0, :size] + cohort._stretch[:size] + 1
    people = cohort.arm[0, :size], plan, cohort.entry[0, :size] * 86_400e6, 1, cohort.group[0, :size]
    versions = rows + 1, STATUS_CODES[RECORDED], sample.value[0, rows], NO_DAYS, 0, 1
    roster = Roster.of(*(np.column_stack(np.broadcast_arrays(*each)) for each in (people, versions)))
    now = datetime(1970, 1, 1, 0, 0, 0, 9, tzinfo=UTC) + timedelta(days=trials._day[0])
    return roster, roster.counted(outcome, now)


@pytest.mark.parametrize("name", ["added, mean drifts, weighted", "everything, rate", "everything, mean"])
def test_a_chunk_of_one_is_a_live_trial(name):
    whole, timeline, trials = chunk_of(CASES[name], 1, 3)
    state, platform = (
        first_state(replace(whole, protocol=whole.protocol.registered)),
        trials.outcomes.scenario.platform,
    )
    for number, stop in enumerate(timeline.looks, 1):
        trials.enrol(stop)
        roster, counted = _roster(trials)
        added = tuple(each for each in platform.added if each.after < len(roster))
        rules = replace(whole, protocol=whole.protocol.with_added(added))
        arms = len(rules.protocol.arms)
        closed = {each.arm for each in platform.closed if each.after < len(roster)}
        closed |= {*np.flatnonzero(trials._cohort.full_at[0] <= len(roster))}
        before = [*state["dropped_at"], 0, 0][:arms]
        state["dropped_at"] = [at or CLOSED_UNJUDGED * (arm in closed) for arm, at in enumerate(before)]
        look, decision = (
            take_look(rules, state, counted, number, stop.boundary, len(roster)),
            trials.look(number, stop),
        )
        state = look.state
        assert state["dropped_at"] == trials.state.dropped_at[0, :arms].tolist()
        assert bool(look.ending) != trials.enrolling[0]
        if look.ending:
            return
        assert plan_from(rules, state).shares == pytest.approx(trials.shares[0, :arms], abs=1e-3)
        for arm, statistic in zip(look.report["arms"], decision.statistic[0], strict=False):
            assert arm["statistic"] is None or arm["statistic"] == pytest.approx(statistic, abs=2e-3)
            assert arm["bound"] in (None, pytest.approx(decision.bound))
    trials.finish(timeline.end)
    (roster, counted), method, last = _roster(trials), policy_of(whole).method, len(whole.protocol.arms) - 1
    study = Substudy.of_added_arm(whole.protocol, last)
    staging = Staging.of_added_arm(state, last, study.after)
    staging = at_the_end(
        study.protocol, method, staging, study.while_open(counted), Ending(False, False, [], False)
    )
    found = Analyst(study.protocol, method, staging, np.ones(2, bool), 0).conclude_briefly(
        study.compared(counted)
    )
    virtual = trials.tests.own[last]
    assert [stage.information for stage in found.stages] == pytest.approx(virtual.information)
    assert (found.arms[0].statistic, found.stages[-1].efficacy_bound) == pytest.approx(
        (virtual.statistic()[0, 0], virtual.bounds[-1]), abs=2e-3
    )


def test_the_report_says_what_was_assumed_of_the_platform():
    timetable = [*BUSY[:1], {"at": 450, "close_arm": "birch"}]
    done = armwise.simulate(
        THREE, [0.3, 0.3, 0.3, 0.5], timetable=timetable, exclusions={"new": 0.2}, runs=100
    )
    report = words(simulation_report(done))
    assert "new is added after 150 participants, and closes once it has 100." in report
    assert "20% cannot have new" in report and "Power for new" in report and "The leader" not in report


@pytest.mark.parametrize(
    ("design", "scenario", "said"),
    [
        (
            {},
            {"timetable": [{"at": 100, "add_arm": {"id": "new"}}]},
            "4 arms, in order, with those of the timetable",
        ),
        ({}, {"timetable": [{"at": 100, "close_arm": "alder"}]}, "The control cannot be closed"),
        ({}, {"timetable": [{"at": 900, "close_arm": "birch"}]}, "all before the sample size"),
        ({}, {"timetable": [{"at": 100}]}, "either add_arm or close_arm"),
        ({}, {"exclusions": {"brich": 0.1}}, "Unknown arm 'brich'"),
        ({}, {"exclusion_correlation": 0.5}, "Give the `exclusions`"),
        ({"policy": {"type": "bayesian"}}, {"exclusions": {"birch": 0.1}}, "cannot exclude arms"),
    ],
)
def test_a_platform_that_could_not_run_is_refused_by_name(design, scenario, said):
    with pytest.raises(Invalid, match=said):
        armwise.simulate(THREE | design, [0.3] * 3, runs=10, **scenario)


def test_an_arm_added_just_before_a_look_is_corrected_only_for_bounds_that_it_could_meet():
    design = THREE | {"policy": {"type": "fixed"}, "analysis": {"futility": [0, 0], "spending": "none"}}
    timetable = [{"at": 285, "add_arm": {"id": "new"}}]
    found = armwise.simulate(design, truth=[0.3, 0.3, 0.3, 0.45], timetable=timetable, runs=600, seed=1)
    new = found.to_json()["arms"][-1]
    assert abs(new["bias"]) < 0.005 + 3 * new["bias_se"]


def test_futility_on_an_early_outcome_is_not_corrected_for_as_if_on_the_main_one():
    early = RATE | {"name": "early"}
    design = THREE | {"outcome": RATE | {"follow_up_days": 100}, "early_outcome": early}
    design |= {"policy": {"type": "fixed"}, "analysis": {"futility": [0, 0], "spending": "none"}}
    alike = {"truth": [0.3] * 3, "early_truth": [0.3] * 3, "early_correlation": 0, "accrual": 2}
    for arm in armwise.simulate(design, **alike, runs=1000, seed=1).to_json()["arms"][1:]:
        assert abs(arm["bias"]) < 3 * arm["bias_se"]


@pytest.mark.parametrize("world", [{"missing": 0.05}, {"accrual": 2}])
def test_an_added_arms_listed_futility_bound_does_not_wait_for_every_outcome(world):
    design = {
        "id": "t",
        "arms": [{"id": "alder"}, {"id": "birch"}],
        "control": "alder",
        "sample_size": 300,
        "outcome": {"name": "y", "type": "binary", "better": "higher", "follow_up_days": 10},
        "policy": {"type": "fixed"},
        "schedule": {"at": [150]},
        "analysis": {"futility": [0]},
    }
    timetable = [{"at": 0, "add_arm": {"id": "damson"}}]
    found = armwise.simulate(
        design, truth=[0.6, 0.6, 0.1], timetable=timetable, runs=50, compare=False, **world
    )
    assert found.to_json()["arms"][2]["dropped"] == 1
