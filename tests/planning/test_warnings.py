import pytest
from hypothesis import given
from hypothesis import strategies as st

import armwise
from armwise import tuning
from armwise.methods.policies.prospects import HARDLY_EVER, chance_of_dropping
from armwise.protocol import load_protocol
from tests.support.protocols import BINARY, protocol

CONTINUOUS = BINARY | {"type": "continuous"}
TEXTBOOK = {"rule": "textbook"}


def design(size, **changes):
    return load_protocol(protocol(**{"sample_size": size, "schedule": {}} | changes))


@pytest.mark.parametrize(
    ("trial", "advice"),
    [
        (design(929, policy=TEXTBOOK), "Set policy.rule to calibrated"),
        (design(40), "Enrol more participants"),
        (design(2000, schedule={"type": "counts", "at": [24]}), "Add a later boundary"),
        (design(2000, schedule={"type": "counts", "at": [1900]}), "Add an earlier boundary"),
        (design(2000, schedule={"batches": 1}), "more batches"),
    ],
)
def test_a_design_that_could_hardly_drop_an_arm_is_told_what_to_change(trial, advice):
    (warning,) = tuning.warnings(trial)
    assert advice in warning


@pytest.mark.parametrize(
    "trial",
    [
        design(929),
        design(200, outcome=CONTINUOUS),
        design(50_000, policy=TEXTBOOK),
        design(40, policy={"type": "ucb"}),
        design(900, outcome=CONTINUOUS, policy=TEXTBOOK | {"constant": 0.7}),
        design(900, schedule={"type": "calendar", "at": ["2031-01-01T09:00"], "timezone": "UTC"}),
    ],
)
def test_other_designs_get_no_warning(trial):
    assert tuning.warnings(trial) == []


@pytest.mark.slow
@given(
    arms=st.integers(2, 5),
    each=st.sampled_from([8, 15, 30, 60, 120, 400, 1500]),
    changes=st.sampled_from([{}, {"policy": TEXTBOOK}, {"outcome": CONTINUOUS}]),
)
def test_the_formula_agrees_with_simulation_on_what_is_hardly_ever(arms, each, changes):
    trial = design(arms * each, arms=[{"id": f"a{arm}"} for arm in range(arms)], **changes)
    # One arm leads all the others, so each of those has one rival that can drop it.
    gap = trial.outcome.clear_gap * (0.5 if trial.outcome.type == "binary" else 1)
    truth = [0.5 + gap / 2] + [0.5 - gap / 2] * (arms - 1)
    dropped = armwise.simulate(trial, truth, runs=1500, compare=False).by_arm("dropped")[-1]
    if chance_of_dropping(trial) < HARDLY_EVER:
        assert dropped.mean - 3 * dropped.se < 1.5 * HARDLY_EVER
    else:
        assert dropped.mean > HARDLY_EVER / 4


def test_a_simulation_warns_when_enrolment_outruns_every_look():
    trial = design(929, outcome=BINARY | {"follow_up_days": 1000})
    fast, slow = (armwise.simulate(trial, [0.3, 0.3, 0.5], accrual=rate, runs=10) for rate in (5, 0.2))
    assert "never adapts" in tuning.simulation_warnings(fast)[0]
    assert tuning.simulation_warnings(slow) == []


def test_the_manuals_protocol_as_a_dict_gets_the_same_warnings():
    assert (
        tuning.warnings(protocol(schedule={"batches": 1}))
        == tuning.warnings(load_protocol(protocol(schedule={"batches": 1})))
        != []
    )


def test_a_trial_with_an_early_outcome_is_not_told_to_get_one():
    scenario = {"early_truth": [0.1] * 5, "accrual": 50, "runs": 5}
    said = tuning.simulation_warnings(
        armwise.simulate(armwise.template("truncate-tb"), [0.1] * 5, **scenario)
    )
    assert "shorten early_outcome.follow_up_days" in said[-1] and "steer by" not in said[-1]
