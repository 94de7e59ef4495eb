"""Learning a distributional design from a sample of contexts: the core set, then the mixed softmax.

Contexts come as their packed xxᵀ, by replicate and participant, with the arms that are eligible for each. The
arms' blocks are orthogonal, so a context's own G-optimal design is even over its eligible arms.
"""

import math
from typing import NamedTuple

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, ratio
from armwise.methods.policies.covariates.packed import pack, quadratic, unpack
from armwise.methods.policies.covariates.ridge import information

_NEWTON_STEPS = 8


class MixedSoftmax(NamedTuple):
    stages: Floats  # each stage's W⁻¹, packed, by replicate, stage and arm
    lengths: Floats  # by replicate and stage; they add up to 1

    def weights(self, outer: Floats, eligible: Flags) -> Floats:
        """Half the context's own design, and half the stages' softmaxes."""
        by_stage = softmax(quadratic(outer, self.stages), eligible[:, :, None])
        return np.asarray((even(eligible) + np.einsum("rs,rnsk->rnk", self.lengths, by_stage)) / 2)


def even(eligible: Flags) -> Floats:
    return ratio(eligible.astype(float), eligible.sum(axis=-1, keepdims=True))


def softmax(variance: Floats, eligible: Flags) -> Floats:
    """In proportion to (xᵀW⁻¹x)^(ln K)."""
    powers = variance ** math.log(eligible.shape[-1]) * eligible
    return ratio(powers, powers.sum(axis=-1, keepdims=True))


def average_information(outer: Floats, weights: Floats) -> Floats:
    """Packed, by replicate and arm."""
    return np.asarray(weights.mT @ outer / outer.shape[1])


def core_set(outer: Floats, eligible: Flags, ridge: float, extreme: float) -> Flags:
    """By replicate and participant: the contexts left once none has an xᵀW⁻¹x above `extreme`."""
    kept = np.ones(outer.shape[:2], dtype=bool)
    while True:
        own = average_information(outer, even(eligible) * kept[..., None])
        variance = quadratic(outer, pack(np.linalg.inv(information(own, ridge))))
        largest = (variance * eligible).max(axis=2) * kept
        if not (unsettled := largest.max(axis=1, keepdims=True) > extreme).any():
            return kept
        kept &= ~(unsettled & (largest > extreme / 2))


def learn(outer: Floats, eligible: Flags, ridge: float, extreme: float, doublings: int = 1) -> MixedSoftmax:
    """U starts from half the contexts' own designs, and gains the core's expected xxᵀ over one unit of time.

    Inside a stage every pass over the core adds the same, so the time for its `doublings` is solved for.
    """
    in_core = eligible & core_set(outer, eligible, ridge, extreme)[..., None]
    total = information(average_information(outer, even(in_core)) / 2, ridge)
    left, stages, lengths = np.ones(len(outer)), [], []
    while left.any():
        root = np.linalg.inv(np.linalg.cholesky(total))
        stages.append(pack(root.mT @ root))
        gain = unpack(average_information(outer, softmax(quadratic(outer, stages[-1]), in_core)))
        rates = np.maximum(np.linalg.eigvalsh(root @ gain @ root.mT).reshape(len(outer), -1), 0)
        lengths.append(_time_to_grow(rates, doublings * math.log(2), left))
        total, left = total + lengths[-1][:, None, None, None] * gain, left - lengths[-1]
    return MixedSoftmax(np.stack(stages, axis=1), np.stack(lengths, axis=1))


def _time_to_grow(rates: Floats, growth: float, most: Floats) -> Floats:
    """Solves Σ ln(1 + t·rate) = growth. That is concave in t, so Newton's steps rise to it from zero."""
    time = np.zeros(len(rates))
    for _ in range(_NEWTON_STEPS):
        grown = time[:, None] * rates
        short = growth - np.log1p(grown).sum(axis=1)
        time = np.minimum(time + ratio(short, (rates / (1 + grown)).sum(axis=1)), most)
    return time
