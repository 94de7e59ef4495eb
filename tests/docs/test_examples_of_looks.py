"""The manual's examples of looks and draws are what the code gives from the data that they print."""

import re
import tomllib
from fractions import Fraction

import numpy as np
import pytest

import armwise
from armwise.methods.outcomes.binary.stages import RateCells
from armwise.methods.plan import Plan
from armwise.methods.policies.covariates.encoding import encode
from armwise.methods.policies.interface import freeze, policy_of
from armwise.methods.policies.state import LookContext
from armwise.methods.policies.weighting import chance_of_leading
from armwise.methods.randomisers.minimisation import Minimisation
from armwise.methods.randomisers.urn import urn_masses
from armwise.methods.step import take_step
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from armwise.protocol.participant import Participant
from tests.support.manual_pages import Section
from tests.support.protocols import protocol

ALL_OPEN = np.ones(3, dtype=bool)


def first_look(example, **settings):
    design = protocol(sample_size=600, schedule={"at": [180, 360]}, policy=settings)
    policy, n = policy_of(freeze(load_protocol(design))), example.numbers("Outcomes")
    summary = policy.summarise(RateCells(n[None], example.numbers("Responses")[None] / n))
    look = LookContext(1, 1, int(n.sum()), int(n.sum()), ALL_OPEN)
    return policy, summary, take_step(policy, policy.first_state(1), summary, look, None).decision


def test_the_example_of_dropping_an_arm():
    example = Section("methods", "Example: dropping an arm")
    policy, summary, decision = first_look(example)
    planned = policy.constants["planned_bound"]
    example.assert_says(
        f"constant bound is {planned:.3f}.",
        f"raises that to {decision.bound:.3f}.",
        f"nominally {planned:.3f}.",
    )
    _, a_less_c, b_less_c = summary.score[0]
    example.assert_column("$U$", [-a_less_c, -b_less_c, b_less_c])
    example.assert_column("$V$", summary.variance[0, [1, 2, 2]])
    example.assert_column("`statistic`", decision.statistic[0])
    assert example.column("Decision") == [
        "Kept" if kept else "Dropped" for kept in decision.state.remaining[0]
    ]
    assert policy.shares(decision.state, ALL_OPEN).tolist() == [[0, 0.5, 0.5]]


def test_the_example_of_weighted_shares():
    example = Section("methods", "Example: weighted shares")
    policy, summary, decision = first_look(example, allocation="weighted")
    mean, variance = summary.beliefs()
    chances = chance_of_leading(mean, variance, ALL_OPEN[None], policy.method.largest_z_for_shares)
    example.assert_column("$m_k$", mean[0])
    example.assert_column("$v_k$", variance[0])
    example.assert_column("$c_k$", chances[0])
    example.assert_column("Share", policy.shares(decision.state, ALL_OPEN)[0])


def test_the_example_of_the_textbook_threshold():
    *_, decision = first_look(Section("methods", "Example: dropping an arm"), rule="textbook")
    Section("methods", "The textbook rule").assert_says(f"the threshold is {decision.bound[0, 0]:.2f}.")


def test_the_example_of_a_bayesian_look():
    example = Section("bayesian", "Example: a Bayesian look")
    (settings,) = re.findall(r"```toml(.*?)```", Section("bayesian", "Bayesian rules").text, re.DOTALL)
    policy, summary, decision = first_look(example, **tomllib.loads(settings)["policy"])
    arms, arrays = policy.findings(summary, policy.first_state(1), decision)[0]["arms"], decision.state.arrays
    assert example.column("Posterior") == [
        f"Beta({good:.0f}, {bad:.0f})" for good, bad in zip(arrays["good"][0], arrays["bad"][0], strict=True)
    ]
    assert example.column("95% credible interval") == [
        "{:.3f} to {:.3f}".format(*arm["credible_interval"]) for arm in arms
    ]
    example.assert_column("Median", [arm["median"] for arm in arms])
    example.assert_column("$P_k$", [arm["chance_of_best"] for arm in arms])
    example.assert_column("Share", policy.shares(decision.state, ALL_OPEN)[0])
    example.assert_says("the chances are {:.4f} and {:.4f}.".format(*arrays["best"][0, 1:]))


def test_the_example_of_the_urn():
    example = Section("randomisation", "Example: the urn")
    counts = np.c_[example.numbers("$n_A$"), example.numbers("$n_B$")].astype(int).tolist()
    masses = np.array([urn_masses((2, 1), each, current_method().urn_balls_per_arm) for each in counts])
    for heading, own in zip(("$m_A$", "$m_B$"), masses.T, strict=True):
        assert [3 * Fraction(cell) for cell in example.column(heading)] == own.tolist()
    example.assert_column("The next is A with probability", masses[:, 0] / masses.sum(axis=1))


def test_the_example_of_minimisation():
    example = Section("randomisation", "Example: minimisation")
    strata = {"sex": ["f", "m"], "age": ["under 65", "65 or over"]}
    design = load_protocol(protocol(strata=strata, randomisation={"method": "minimisation", "chance": 0.8}))
    randomiser, plan = Minimisation(design, current_method()), Plan(("open",) * 3, (1, 1, 1))
    who = Participant("p", strata={"sex": "f", "age": "65 or over"})

    def probabilities(rows):
        counts = dict(zip(randomiser.keys(who), rows.tolist(), strict=True))
        masses = np.array(randomiser.weights(plan, who, plan.open_arms, counts).masses)
        return masses / masses.sum()

    rows = np.array([example.numbers(heading) for heading in ("In all", "Women", "Aged 65 or over")], int)
    example.assert_column("Score", rows.sum(axis=0))
    example.assert_column("Probability", probabilities(rows))
    rows[1, 1] -= 1
    example.assert_says(f"each would have the probability {probabilities(rows)[1]:.2f}.")


def test_the_example_of_an_optimal_design():
    Section("arms-with-features", "Shares").assert_says(
        "0, 25, 50, 75 and 100", "a third each to 0, 50 and 100"
    )
    weights = armwise.optimal_design([[1, dose, dose**2] for dose in range(0, 101, 25)], efficiency=0.999999)
    assert weights == pytest.approx([1 / 3, 0, 1 / 3, 0, 1 / 3], abs=1e-3)


def test_the_example_of_a_context():
    (settings,) = re.findall(
        r"```toml(.*?)```", Section("covariates", "Allocating by covariates").text, re.DOTALL
    )
    policy = policy_of(freeze(load_protocol(protocol(**tomllib.loads(settings)))))
    (context,) = encode(policy.encoding, [{"age": 61, "genotype": "AG"}]) * np.sqrt(3)
    printed = ", ".join(f"{each:.2g}" for each in context)
    Section("covariates", "The context").assert_says(f"$({printed}) / \\sqrt{{3}}$")
