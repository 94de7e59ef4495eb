"""The manual's examples of tests and estimates are what the code gives from the data that they print."""

from dataclasses import replace

import numpy as np

from armwise.methods.analysis.choice import comparisons_for
from armwise.methods.analysis.monitoring import information_at
from armwise.methods.analysis.substudies import Substudy
from armwise.methods.outcomes.binary.fourfold_tables import hypergeometric_moments, rates_at
from armwise.methods.outcomes.cells import MeasuredCells
from armwise.methods.outcomes.ordinal.proportional_odds import rank_scores, wilcoxon
from armwise.methods.outcomes.sample import Sample
from armwise.methods.outcomes.survival.cox import CoxScore
from armwise.methods.outcomes.survival.log_rank import risk_tables
from armwise.methods.outcomes.tails import Shapes, Side, Support, Tail, guarded
from armwise.methods.versions import current_method
from armwise.protocol import load_protocol
from armwise.protocol.arms import AddedArm, Arm
from tests.support.manual_pages import Section
from tests.support.one_batch import TIME, analyse, one_batch
from tests.support.protocols import BINARY
from tests.support.virtual import design, stage_of


def participants(example, successes):
    """Each one's row of the example's table, and their outcome."""
    n, successes = example.numbers("Outcomes").astype(int), example.numbers(successes)
    values = [np.arange(size) < count for size, count in zip(n, successes, strict=True)]
    return np.repeat(np.arange(len(n)), n), np.concatenate(values).astype(float)


def test_the_example_of_a_skewed_rate():
    example = Section("skewness", "Example: a rare response")
    arm, value = participants(example, "Responses")
    (found,) = analyse(one_batch(BINARY, 2, len(arm)), arm, value).arms
    n = example.numbers("Outcomes")
    rates = example.numbers("Responses") / n
    score, variance, third = hypergeometric_moments(rates[1], n[1], rates[0], n[0])
    example.assert_says(
        f"= {score:.1f}$, with $v = {variance:.3f}$ and $\\mu = {third:.3f}$",
        f"$x = {found.raw_statistic:.3f}$ and $\\gamma = {third / variance**1.5:.3f}$",
        f"$Z = {found.statistic:.3f}$",
        f"from {found.nominal_p_value:.4f} to {found.p_value:.4f}",
    )


def test_the_example_of_the_guard_against_long_tails():
    example, method = Section("skewness", "Example: a positive measurement"), current_method()
    n, means, sds = (example.numbers(heading) for heading in ("Outcomes", "Mean", "SD"))
    even = np.linspace(-1, 1, int(n[0]))
    arm, value = (
        np.repeat([0, 1], len(even)),
        np.ravel(means[:, None] + sds[:, None] * even / even.std(ddof=1)),
    )
    protocol = one_batch(BINARY | {"type": "continuous"}, 2, len(arm))
    (found,), (moved,) = (analyse(protocol, arm, each).arms for each in (value, value - 11))

    upward, downward = Shapes.of(MeasuredCells.of(value, arm, (1, 2))).tails(Support(), method, arm_axis=1)
    control, drug = (Tail(*(part[0, row] for part in tail)) for row, tail in enumerate((upward, downward)))
    example.assert_column("$f$", np.sqrt([control.variance, drug.variance]))
    example.assert_column("$\\kappa$", [control.third_moment, drug.third_moment])
    variance, cubed = sds**2 / n, sds**3 / n**2
    sides = Side(variance[1], cubed[1], drug, drug), Side(variance[0], cubed[0], control, control)
    corrected = guarded(means[1] - means[0], *sides, n[0] - 1, method) / np.sqrt(variance.sum())
    example.assert_says(
        f"a z of {found.raw_statistic:.2f}.",
        f"$t' = {corrected:.3f}$ and $Z = {found.statistic:.2f}$",
        f"$Z$ would be {moved.statistic:.2f}.",
    )


def test_the_example_of_the_log_rank_score_and_hazard_ratio():
    example = Section("outcomes", "Example: the log-rank score and hazard ratio")
    on_drug = np.array(example.column("The relapse is on")) == "Drug"
    arm = np.r_[on_drug, np.repeat([0, 1], 5 - np.bincount(on_drug))]
    event = np.arange(len(arm)) < len(on_drug)
    days = np.r_[example.numbers("Day"), np.full((~event).sum(), 365)]
    at_risk = np.array([np.bincount(arm[days >= day]) for day in days[event]])
    example.assert_column("At risk on control", at_risk[:, 0])
    example.assert_column("At risk on drug", at_risk[:, 1])
    example.assert_column("$p$", p := at_risk[:, 1] / at_risk.sum(axis=1))
    example.assert_column("$p (1 - p)$", p * (1 - p))

    sample = Sample(2, 1, arm[None], 0 * arm[None], days[None] > 0, event[None], days=days[None])
    cox = CoxScore(risk_tables(sample), (np.array([1]), np.array([0])), -1, None)
    score, variance, _, surplus = cox.moments.ravel()
    (found,) = analyse(one_batch(TIME, 2, len(arm)), arm, event, days).arms
    example.assert_says(
        f"{found.events} relapses where {cox.events[0].item():.3f} were expected",
        f"$U = {score:.3f}$ and $V = {variance:.3f}$",
        f"log-rank statistic is {found.raw_statistic:.3f}.",
        f"$W = {variance + surplus:.3f}$",
        f"$Z = {found.statistic:.3f}$",
        "is {:.2f}, with a plain 95% interval of {:.2f} to {:.2f}".format(
            found.estimate, *found.raw_interval
        ),
    )


def test_the_example_of_an_ordinal_comparison():
    example = Section("outcomes", "Example: an ordinal comparison")
    levels, control, drug = (example.numbers(heading) for heading in ("Level", "Control", "Drug"))
    counts = np.array([control, drug], int)
    protocol = one_batch(BINARY | {"type": "ordinal", "levels": [1, 2, 3]}, 2, int(counts.sum()))
    arm, value = np.repeat([0, 1], counts.sum(axis=1)), np.repeat(np.tile(levels, 2), counts.ravel())
    (found,) = analyse(protocol, arm, value).arms
    score, variance, *_ = wilcoxon(drug, control)
    example.assert_column("Rank score", rank_scores(control + drug))
    example.assert_says(
        f"$U = {score:.1f}$, and $V = {variance:.3f}$",
        f"$Z = {found.statistic:.3f}$",
        "is {:.2f}, with a 95% interval of {:.2f} to {:.2f}".format(found.estimate, *found.interval),
    )


def test_the_example_of_adjustment():
    example = Section("outcomes", "Example: adjusting a response rate")
    row, value = participants(example, "Responses")
    arm = np.array(example.column("Arm"))[row] == "Drug"
    known = [{"severity": example.column("Severity")[each]} for each in row]
    covariates = {"severity": {"type": "category", "levels": ["mild", "severe"]}}

    def analysed(terms):
        protocol = one_batch(BINARY, 2, len(arm), covariates=covariates, analysis={"adjust_for": terms})
        return analyse(protocol, arm, value, covariates=known).arms[0]

    plain, adjusted = analysed([]), analysed(["severity"])
    weight, df = len(arm) / 4, len(arm) - 2
    score, adjusted_score = weight * plain.estimate, weight * adjusted.estimate
    variance = (score / plain.statistic) ** 2
    # Undoing the page's last step gives the multiple of the variance that the code used.
    lost = (1 / (df - 1) - 1 / df) / 2
    squared = adjusted.statistic**2 * (1 + lost) / (1 - adjusted.statistic**2 * lost)
    example.assert_says(
        f"$U = {score:.1f}$ and $V = {variance:.2f}$",
        f"The difference is {plain.estimate:.2f}, with $Z = {plain.statistic:.3f}$",
        f"$U^* = {adjusted_score:.1f}$",
        f"$\\lambda = {adjusted_score**2 / squared / variance:.3f}$",
        f"The adjusted difference is {adjusted.estimate:.2f}, with $Z = {adjusted.statistic:.3f}$",
    )


def test_the_example_of_non_inferiority():
    example, margin = Section("own-rules", "Example: non-inferiority of a cure rate"), 0.1
    arm, value = participants(example, "Cures")
    (found,) = analyse(one_batch(BINARY, 2, len(arm), analysis={"margin": margin}), arm, value).arms
    n = example.numbers("Outcomes")
    example.assert_column("$\\hat{p}$", rates := example.numbers("Cures") / n)
    example.assert_column("$\\tilde{p}$", rates_at(np.array(-margin), rates[1], n[1], rates[0], n[0])[::-1])
    example.assert_says(
        f"The margin is {margin:.2f}",
        f"the standard error is {(found.raw_estimate + margin) / found.raw_statistic:.4f}.",
        f"$Z = {found.statistic:.2f}$, with a p-value of {found.p_value:.3f}",
        "the difference is {:.3f} to {:.3f}".format(*found.interval),
    )
    assert found.rejected


def test_the_example_of_an_added_arm():
    example, method = Section("platforms", "Example: an added arm"), current_method()
    added = AddedArm(Arm("new"), alpha=0.025, sample_size=None, after=300, span=600)
    registered = load_protocol(design(2, 900, schedule={"at": [300, 600]}))
    own = Substudy.of_added_arm(replace(registered, arms=(*registered.arms, added.arm), added=(added,)), 2)
    found = comparisons_for(own.protocol, method)
    responses = np.c_[example.numbers("Responses on control"), example.numbers("Responses on the new arm")]
    for look, (enrolled, counts) in enumerate(
        zip(example.numbers("Trial's participants"), responses, strict=True)
    ):
        information = information_at(own.protocol, method, look + 2, enrolled - added.after)
        found = found.then(stage_of(np.full((1, 2, 1), 100.0), counts[None, :, None] / 100), information)
    example.assert_column("$t$", found.information)
    example.assert_column("$Z$", found.combined.ravel())
    example.assert_column("Bound", found.bounds)
    example.assert_says(f"a p-value of {found.p_values(found.rejected()).item():.4f}.")
