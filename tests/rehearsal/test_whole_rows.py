"""Replaying and simulating times to event, levels, further outcomes and baselines from a data file."""

import json
import os
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from armwise.errors import Refusal
from armwise.protocol import load_protocol
from armwise.rehearsal.run import rehearse
from armwise.rehearsal.sources import read_source
from armwise.rehearsal.trial import Rehearsal, RehearsalConfig
from armwise.storage import facts
from tests.support.processes import command
from tests.support.protocols import ARMS, BINARY, protocol

RELAPSE = {"name": "relapse", "type": "time_to_event", "better": "later", "follow_up_days": 100}
STATE = {
    "name": "state",
    "type": "ordinal",
    "levels": ["ill", "fair", "well"],
    "better": "higher",
    "follow_up_days": 7,
}
STAGE = {"stage": ["early", "late"]}
AGE = {"age": {"type": "number", "range": [0, 100], "optional": True}}
BY_EVENTS = {"type": "counts", "counting": "events", "at": [20, 40], "final": 55}


@pytest.fixture
def data(tmp_path):
    """The arms are alike. Late disease relapses on the day that the age says, and early never does."""
    rows = ["arm,relapse,relapse_days,state,responded,stage,age"]
    for arm in ARMS:
        rows += [f"{arm},1,{age},{('ill', 'fair')[age % 2]},0,late,{age}" for age in range(21, 61)]
        rows += [f"{arm},0,{days},well,1,early," for days in [150] * 30 + [75] * 10]
    (file := tmp_path / "trial.csv").write_text("\n".join(rows))
    return file


def config(data, accrual=2, visit_days=None, **changes):
    design = load_protocol(protocol(**{"outcome": RELAPSE} | changes))
    return RehearsalConfig(design, read_source(design, data, None, None), 1, accrual, None, visit_days)


def history(config, home):
    """The looks, the assignments by sequence, and each outcome version with its day since assignment."""
    with closing((rehearsal := Rehearsal(config, home)).service):
        looks = [step for step in rehearsal.steps() if step.look]
        with rehearsal.service.database.read() as connection:
            people = {each.sequence: each for each in facts.assignments.page(connection, "t", 0, None)}
            versions = facts.outcomes.page(connection, "t", 0, None)
    return (
        looks,
        people,
        [(each, (each.recorded_at - people[each.sequence].assigned_at).days) for each in versions],
    )


def test_events_are_reported_as_they_happen_and_everyone_is_contacted_for_a_look(data, home):
    looks, people, versions = history(config(data), home)
    assert [(step.day, step.enrolled) for step in looks] == [(14, 30), (29, 60)]
    assert all(each.days == day and each.reason is None for each, day in versions)
    second = {each.sequence for each, _ in versions if (each.recorded_at - people[1].assigned_at).days == 29}
    had_an_event = {each.sequence for each, _ in versions if each.value == 1}
    assert second >= set(range(1, 61)) - had_an_event
    last = {each.sequence: each.said for each, _ in versions}
    assert {said for said in last.values() if said.value != 1} == {
        ("recorded", 0, 100),
        ("missing", None, 75),
    }


def test_with_visits_only_events_are_known_between_them(data, home):
    _, _, versions = history(config(data, accrual=1, visit_days=20), home)
    assert {each.days for each, _ in versions if each.value != 1} == {0, 20, 40, 60, 100}
    assert all(each.days == day for each, day in versions if each.value == 1)


def test_strata_covariates_and_further_outcomes_come_from_the_row_each_at_its_own_time(data, home):
    design = {"strata": STAGE, "covariates": AGE, "analysis": {"adjust_for": ["stage", "age"]}}
    further = {"early_outcome": STATE, "secondary_outcomes": [BINARY | {"follow_up_days": 300}]}
    _, people, versions = history(config(data, **design, **further), home)
    last = {(each.sequence, each.outcome): (each, day) for each, day in versions}
    for sequence, person in people.items():
        (main, _), (early, early_day), (other, other_day) = (last[sequence, index] for index in range(3))
        late = person.strata["stage"] == "late"
        assert (main.value == 1, early.value < 3, other.value == 0) == (late,) * 3
        assert person.covariates.get("age") == (main.days if late else None)
        assert (early_day, other_day) == (7, 300)


def test_ranking_rows_by_prognosis_leaves_each_arms_outcomes_as_they_were(tmp_path):
    chance, rows = Random(1), ["arm,responded,stage"]
    for arm, late in zip(ARMS, (0.2, 0.5, 0.8), strict=True):
        stages = [chance.random() < late for _ in range(50)]
        rows += [f"{arm},{int(chance.random() < 0.8 - 0.6 * each)},{STAGE['stage'][each]}" for each in stages]
    (data := tmp_path / "uneven.csv").write_text("\n".join(rows))
    real = config(data, outcome=BINARY, strata=STAGE).population
    drawn = [sum(real.fate_at(arm, (rank + 0.5) / 50)[0].value for rank in range(50)) for arm in range(3)]
    assert drawn == [sum(row.startswith(f"{arm},1") for row in rows) for arm in ARMS]


def test_looks_by_events_outlast_enrolment_and_the_last_ends_the_trial(data):
    summary = rehearse(config(data, accrual=20, schedule=BY_EVENTS | {"final": 50}, control="alder"))
    assert [look.enrolled for look in summary.looks] == [120] * 3
    events = [sum(arm["events"] for arm in look.arms) for look in summary.looks]
    assert all(wanted <= seen < wanted + 8 for seen, wanted in zip(events, (20, 40, 50), strict=True))
    assert (summary.days, summary.verified, summary.notes) == (summary.looks[-1].day, True, [])


def test_a_trial_whose_events_never_come_closes_and_says_so(data):
    summary = rehearse(config(data, schedule=BY_EVENTS | {"final": 110}))
    assert summary.verified
    assert "Follow-up ran out" in summary.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "accrual"),
    [
        ({}, None),
        ({"outcome": RELAPSE | {"better": "sooner"}, "approval": "committee", "blinding": "blinded"}, 2),
        (
            {
                "schedule": {
                    "type": "calendar",
                    "at": ["2031-03-01T09:00", "2031-03-20T09:00"],
                    "timezone": "UTC",
                }
            },
            2,
        ),
        ({"schedule": BY_EVENTS, "approval": "committee", "policy": {"allocation": "weighted"}}, 2),
        ({"outcome": STATE, "strata": STAGE, "control": "alder"}, 2),
        ({"outcome": BINARY | {"follow_up_days": 200}, "early_outcome": RELAPSE, "control": "alder"}, None),
        ({"early_outcome": STATE, "control": "alder", "analysis": {"expected_events": 60}}, 2),
    ],
)
def test_each_kind_runs_to_a_verified_bundle_and_a_final_report(data, tmp_path, changes, accrual):
    summary = rehearse(config(data, accrual, **changes), report=tmp_path / "final.html")
    assert summary.verified, summary.verification_failure
    assert len(summary.looks) >= 2
    assert "cedar" in (tmp_path / "final.html").read_text()


@pytest.mark.parametrize(("better", "worst"), [("later", 2), ("sooner", 0)])
def test_regret_is_in_events_by_the_end_of_follow_up(tmp_path, better, worst):
    # By Kaplan and Meier, birch's chance is 1 − 3/4 × 1/2. Its last event is after follow-up.
    rows = "alder,0,100\nbirch,1,10\nbirch,0,20\nbirch,1,30\nbirch,1,101\ncedar,1,5"
    (data := tmp_path / "few.csv").write_text(f"arm,relapse,relapse_days\n{rows}")
    summary = rehearse(config(data, outcome=RELAPSE | {"better": better}, schedule={"batches": 1}))
    assert [arm.true_mean for arm in summary.arms] == pytest.approx([0, 0.625, 1])
    counts = [arm.participants for arm in summary.arms]
    assert summary.regret == pytest.approx(counts[worst] + counts[1] * (0.625 if worst else 0.375))
    assert summary.selected == ARMS[2 - worst]


def test_the_simulator_is_given_only_the_terms_that_the_file_has(tmp_path):
    rows = "alder,2,5,1,f\nbirch,1,6,2,\ncedar,3,7,1,m\ncedar,9,8,1,m"
    (data := tmp_path / "coded.csv").write_text(f"arm,status,time,Stage,sex\n{rows}")
    strata = STAGE | {"sex": ["f", "m"], "smoker": ["yes", "no"]}
    design, codes = (
        load_protocol(protocol(outcome=RELAPSE, strata=strata)),
        "1=no,2=yes,3=competing,9=missing",
    )
    real = read_source(design, data, "status", None, days_column="time", codes=codes)
    assert real.columns()[1:] == [
        {"relapse": [0], "relapse_days": [6], "sex": [None]},
        {"relapse": [2], "relapse_days": [7], "sex": ["m"]},
    ]
    assert "stage is left out" in real.notes[0]
    real = read_source(
        design, data, "status", None, days_column="time", codes=f"{codes},stage:1=early,stage:2=late"
    )
    assert [each["stage"] for each in real.columns()] == [["early"], ["late"], ["early"]]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"strata": {"sex": ["f", "m"]}, "analysis": {"adjust_for": ["sex"]}}, "no column 'sex'"),
        ({"strata": {"stage": ["I", "II"]}, "analysis": {"adjust_for": ["stage"]}}, "'late' is not one of"),
        (
            {
                "covariates": {"age": {"type": "number", "range": [0, 50]}},
                "analysis": {"adjust_for": ["age"]},
            },
            "0 to 50",
        ),
        ({"early_outcome": STATE | {"name": "scan"}}, "no column 'scan'"),
        ({"outcome": RELAPSE | {"name": "responded"}}, "in a column 'responded_days'"),
        ({"outcome": STATE, "visit_days": 30}, "for a protocol with a time to event"),
        ({"visit_days": 91}, "every 90 days"),
        ({"schedule": BY_EVENTS, "accrual": None}, "enrolled a day"),
    ],
)
def test_what_a_replay_lacks_is_refused_by_name(data, changes, cause):
    with pytest.raises(Refusal, match=cause):
        config(data, **changes)


@pytest.mark.slow
def test_the_commands_take_every_setting_of_the_new_kinds(data, home, tmp_path):
    (file := tmp_path / "protocol.json").write_text(
        json.dumps(protocol(outcome=RELAPSE, early_outcome=STATE, strata=STAGE))
    )
    given = {
        "shape": 1.5,
        "correlation": 0.3,
        "early_correlation": 0.6,
        "loss": 0.1,
        "delay_days": 5,
        "visit_days": 30,
        "accrual": 2,
        "arrivals": "random",
    }
    lists = {"truth": [50, 50, 90], "levels": [0.2, 0.3, 0.5], "early_truth": [1, 1, 2]}
    typed = given | {name: ",".join(map(str, each)) for name, each in lists.items()}
    options = [f"--{name.replace('_', '-')}={value}" for name, value in typed.items()]
    scenario = json.loads(command(home, "simulate", file, *options, "--runs=50", "--json"))["scenario"]
    assert scenario.items() >= (given | lists).items()
    found = json.loads(command(home, "simulate", file, "--data", data, "--accrual=2", "--runs=50", "--json"))
    assert found["scenario"]["resampled_from"] == [80] * 3
    assert "true median times" in command(home, "simulate", file, expect=2)
    told = command(home, "replay", file, data, "--accrual=2")
    assert all(
        words in " ".join(told.split()) for words in ("Looks go by state", "Mean level", "events by day 100")
    )


@pytest.mark.parametrize(
    ("name", "arms", "outcome", "means"),
    [
        (
            "colon",
            ["Observation", "Levamisole", "Levamisole+5FU"],
            RELAPSE | {"name": "recurrence_or_death", "follow_up_days": 1096},
            [0.506, 0.506, 0.362],
        ),
        (
            "strep_tb",
            ["Control", "Streptomycin"],
            STATE | {"name": "radiology_6m", "levels": [1, 2, 3, 4, 5, 6]},
            [3.135, 4.673],
        ),
    ],
)
def test_real_trials_replay(name, arms, outcome, means):
    if not (folder := os.environ.get("ARMWISE_TRIAL_DATA")):
        pytest.skip("ARMWISE_TRIAL_DATA does not name a folder of real trials' data.")
    named = [{"id": f"a{place}", "name": each} for place, each in enumerate(arms)]
    summary = rehearse(config(Path(folder, f"{name}.csv"), 0.7, arms=named, outcome=outcome))
    assert summary.verified
    assert [arm.true_mean for arm in summary.arms] == pytest.approx(means, abs=0.001)


def test_looks_by_the_controls_events_are_rehearsed_to_a_history_that_verifies(data):
    schedule = {"counting": "control_events", "at": [6], "final": 12}
    summary = rehearse(config(data, control="alder", policy={"type": "external"}, schedule=schedule))
    first, last = ([arm["events"] for arm in look.arms] for look in summary.looks)
    assert summary.verified and first[0] >= 6 and last[0] >= 12 and sum(first) >= 10
