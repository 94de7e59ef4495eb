"""Drug needs allow for the imbalance that the real randomiser leaves."""

from functools import partial
from random import Random

import numpy as np
import pytest

import armwise
from armwise.methods.plan import Plan
from armwise.methods.randomisers.draws import arm_at
from armwise.methods.versions import current_method
from armwise.planning.recruits import recruits
from tests.support.protocols import BINARY

STRATA = {"strata": {"sex": ["f", "m"], "age": ["young", "old"]}}
SITES = {"sites": [f"s{number}" for number in range(40)], "stratify_by_site": True}
TWO_TO_ONE = {"arms": [{"id": "c"}, {"id": "a", "ratio": 2}]}
CASES = {
    "one urn": {},
    "four urns": STRATA,
    "160 urns": STRATA | SITES,
    "40 urns at 2:1": SITES | TWO_TO_ONE | {"sample_size": 900},
    "minimisation": STRATA | SITES | {"randomisation": {"method": "minimisation"}},
    "weak minimisation": STRATA | TWO_TO_ONE | {"randomisation": {"method": "minimisation", "chance": 0.6}},
    "participant by participant": SITES
    | {"outcome": {"type": "ordinal", "better": "higher", "levels": [1, 2, 3], "follow_up_days": 0}},
    "counting controls": SITES
    | {"sample_size": 600, "schedule": {"counting": "control_participants", "at": [50], "final": 100}},
}


def design(**changes):
    plain = {
        "id": "t",
        "arms": [{"id": "c"}, {"id": "a"}, {"id": "b"}],
        "control": "c",
        "outcome": BINARY,
        "sample_size": 300,
        "schedule": {"batches": 1},
        "policy": {"type": "fixed"},
        "analysis": {"spending": "none"},
    }
    return armwise.load_protocol(plain | changes)


def really_drawn(protocol, chance):
    """The number on each arm of one trial."""
    method, ratios = current_method(), protocol.ratios
    randomiser, counts, given = protocol.randomising.kind(protocol, method), {}, [0] * len(ratios)
    plan = Plan.of(["open"] * len(ratios), np.divide(ratios, sum(ratios)), method, ratios=ratios)
    for who in recruits(protocol, map(str, range(protocol.sample_size)), chance):
        weights = randomiser.weights(plan, who, plan.open_arms, counts)
        arm, virtual_arm = weights.choice(partial(arm_at, chance.getrandbits(62), 62))
        randomiser.count(plan, who, arm, counts, virtual_arm)
        given[arm] += 1
        if given[0] == protocol.schedule.final:
            break
    return given


def simulated(protocol, runs=5000):
    return armwise.simulate(protocol, [0.5] * len(protocol.arms), runs=runs, compare=False).arms[1].enrolled


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_an_arms_centiles_are_those_of_real_draws(case):
    protocol, chance = design(**CASES[case]), Random(1)
    real = np.array([really_drawn(protocol, chance)[1] for _ in range(300)])
    # The 95th centile of 300 trials has a standard error of 0.12 standard deviations.
    assert simulated(protocol).p95 == pytest.approx(np.quantile(real, 0.95), abs=1 + 0.4 * real.std())


def test_many_strata_need_nearly_the_drug_of_simple_randomisation():
    """That would need 119. The urns' own variance, from their 960 balls, gives 116."""
    assert 114 <= simulated(design(**STRATA, **SITES)).p99 <= 118
    assert simulated(design()).p99 <= 104


def test_an_arm_needs_no_fewer_than_nobody_and_no_more_than_everyone():
    arms = armwise.simulate(design(**SITES, sample_size=6), [0.5] * 3, runs=500).arms
    assert all(0 <= arm.enrolled.least <= arm.enrolled.most <= 6 for arm in arms)


@pytest.mark.slow
def test_where_the_controls_count_ends_enrolment_the_size_varies_as_with_real_draws():
    protocol, chance = design(**CASES["counting controls"]), Random(3)
    size = armwise.simulate(protocol, [0.5] * 3, runs=5000, compare=False).size
    real = np.array([sum(really_drawn(protocol, chance)) for _ in range(200)])
    inside = ((size.p05 <= real) & (real <= size.p95)).mean()
    assert inside == pytest.approx(0.9, abs=3 * np.sqrt(0.9 * 0.1 / len(real)))
