"""Doubly robust scores of the learned rule against single arms, with weights that stabilise their variance.

Each participant is scored by a fit to outcomes as they stood before their draw. So the errors of the scores
form a martingale whatever the policy did, and whether or not the linear model is right (Hadad and others,
2021; Zhan and others, 2021; Bibaut and others, 2021).
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, ratio
from armwise.methods.policies.covariates.choosing import highest
from armwise.methods.policies.covariates.ridge import Moments, Rows
from armwise.methods.versions import Method
from armwise.protocol import Protocol

NEVER = np.iinfo(np.int64).max


@dataclass(frozen=True)
class Draws:
    """Randomised participants who are past follow-up, by replicate and in order. Higher values are better."""

    sequence: Integers  # the same for every replicate, as is the next
    known_from: Integers  # the first sequence that was drawn with this value known; NEVER if it is missing
    contexts: Floats
    chances: Floats  # of each arm, in the draw
    arm: Integers
    value: Floats  # ignored where the outcome is missing
    scale: float  # of the encoding
    origin: float  # from which the values are measured, on the scale of comparison
    history: "History | None" = None  # not needed where no outcome is ever corrected

    @property
    def observed(self) -> Flags:
        return np.not_equal(self.known_from, NEVER)

    def moments(self, rows: Integers) -> Moments:
        arm = self.arm[:, rows]
        some = Rows(self.sequence[rows], self.contexts[:, rows], arm, 0 * arm, self.value[:, rows])
        return Moments.of(some, 1, self.chances.shape[2])


@dataclass(frozen=True)
class History:
    """Every value that was recorded, so that a fit can use those that stood when it was due."""

    versions: Draws  # a participant has a row for each of their values
    known_until: Integers  # the first sequence that was drawn after it had been changed, or NEVER


@dataclass(frozen=True)
class Scored:
    """The participants who share one fit. Arrays are by replicate, participant and compared arm."""

    rows: slice
    compared: list[int]
    rule: Floats  # by every arm: 1 for the rule's choice, or an even part of that for arms that tie
    expected: Floats  # by replicate and participant: the fit's prediction on the arm that was drawn
    possible: Flags  # the draw could have given the compared arm
    predicted_gain: Floats
    balance: Floats  # the score is the predicted gain, plus this times the residual
    variance: Floats  # of `balance` over the draw; 0 where the rule's choice is the compared arm
    weight: Floats


def compared_arms(protocol: Protocol) -> list[int]:
    control = protocol.control_index
    return list(range(len(protocol.arms))) if control is None else [control]


def best_of(fitted: Floats, among: Flags) -> Floats:
    """The rule: the arm with the highest prediction. Arms that tie share the choice."""
    best = highest(fitted, among, np.abs(fitted))
    return np.asarray(best / best.sum(axis=-1, keepdims=True))


def gain_over(rule: Floats, means: Floats, compared: list[int]) -> Floats:
    """The last axis goes from every arm to the compared ones."""
    return np.asarray((rule * means).sum(axis=-1, keepdims=True) - means[..., compared])


def score(draws: Draws, compared: list[int], method: Method) -> Iterator[Scored]:
    """Those who were drawn before enough outcomes were known have no rule, and are left out.

    The fits are at places fixed in advance and ever further apart, so the work is linear in the participants.
    """
    history = draws.history or History(draws, np.full_like(draws.known_from, NEVER))
    versions = history.versions
    order = np.argsort(versions.known_from, kind="stable")
    known_from, arrived = versions.known_from[order], 0
    known, moments = order[:0], versions.moments(order[:0])
    for first, after in _stretches(int(draws.sequence.max(initial=0)), method):
        rows = slice(*np.searchsorted(draws.sequence, (first, after)).tolist())
        earlier, arrived = arrived, int(np.searchsorted(known_from, first, side="right"))
        known = np.concatenate([known, order[earlier:arrived]])
        if (stands := history.known_until[known] > first).all():
            moments += versions.moments(order[earlier:arrived])
        else:
            # Summed afresh, since subtracting a wild value would leave its rounding error behind.
            known = known[stands]
            moments = versions.moments(known)
        if len(known) >= method.outcomes_for_a_fit and rows.start < rows.stop:
            recent = known[-method.recent_for_a_weight :]
            lately = versions.contexts[:, recent], versions.chances[:, recent]
            yield _scored(draws, rows, lately, moments, compared, method)


def _stretches(last: int, method: Method) -> Iterator[tuple[int, int]]:
    """Each one's first sequence, and that of the next."""
    done = 0
    while done < last:
        length = max(int(done * method.growth_between_fits), method.outcomes_for_a_fit)
        yield done + 1, done + length + 1
        done += length


def _scored(
    draws: Draws,
    rows: slice,
    recent: tuple[Floats, Floats],
    moments: Moments,
    compared: list[int],
    method: Method,
) -> Scored:
    """`recent` has the contexts and chances of the latest participants in the fit."""
    estimate = moments.pooled_estimate(draws.scale)
    fitted, chances = draws.contexts[:, rows] @ estimate.mT, draws.chances[:, rows]
    rule, variance = _contrast(fitted, chances, compared)
    drawn = draws.arm[:, rows, None] == np.arange(chances.shape[2])
    # With equal arms the rule can come to agree with one of them for most people, just when the scores have
    # run against it. Weighting up the few that are left keeps that from acting as an early stop.
    _, lately = _contrast(recent[0] @ estimate.mT, recent[1], compared)
    differing = np.maximum((lately > 0).mean(axis=1, keepdims=True), method.least_share_differing)
    return Scored(
        rows,
        compared,
        rule,
        (fitted * drawn).sum(axis=2) + (moments.total / moments.n)[:, None],
        chances[..., compared] > 0,
        gain_over(rule, fitted, compared),
        gain_over(rule, ratio(drawn.astype(float), chances), compared),
        variance,
        ratio(np.sqrt(variance / differing), variance),
    )


def _contrast(fitted: Floats, chances: Floats, compared: list[int]) -> tuple[Floats, Floats]:
    """The rule among the possible arms, and Σ (rule − compared arm)² / chance, or 0 if that is impossible."""
    possible = chances > 0
    rule, inverse = best_of(fitted, possible), ratio(possible.astype(float), chances)
    variance = (rule**2 * inverse).sum(axis=2, keepdims=True) + ((1 - 2 * rule) * inverse)[..., compared]
    return rule, variance * (possible & (rule < 1))[..., compared]
