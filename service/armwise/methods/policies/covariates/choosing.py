"""Narrowing down each participant's arms. The arm is the last axis."""

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats

# Values this close, for their widths, are tied. Then neither rounding nor the arms' order picks the winner.
_TIE = 1e-9


def highest(values: Floats, among: Flags, width: Floats) -> Flags:
    return within(values, among, _TIE * width)


def within(values: Floats, among: Flags, allowance: Floats) -> Flags:
    """The arms that are no further than this behind the highest."""
    top: Floats = np.where(among, values, -np.inf).max(axis=-1, keepdims=True)
    return among & (values + allowance >= top)


def not_ruled_out(mean: Floats, width: Floats, among: Flags) -> Flags:
    """The arms whose upper bound reaches every lower bound."""
    return within(mean - width, among, (2 + _TIE) * width)


def not_far_behind(mean: Floats, margin: Floats, among: Flags) -> Flags:
    """The arms within the margin of a difference from the leader, which has the highest lower bound."""
    leader = np.where(among, mean - margin, -np.inf).argmax(axis=-1, keepdims=True)
    lead, its_margin = (np.take_along_axis(each, leader, axis=-1) for each in (mean, margin))
    return among & (lead - mean <= np.sqrt(margin**2 + its_margin**2))
