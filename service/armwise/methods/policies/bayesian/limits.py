"""Holding shares to the protocol's floors, caps and share for the control."""

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, proportions, ratio
from armwise.methods.policies.bayesian.settings import LIMITS, limits
from armwise.protocol import Protocol
from armwise.protocol.fields import Problems

_ROUNDING = 1e-9
_LEAST_LEFT = 0.01  # of a batch, for each arm that has no floor


def within_limits(shares: Floats, is_open: Flags, protocol: Protocol) -> Floats:
    """The control's share comes first. The other arms keep their proportions as far as the limits allow."""
    if not protocol.policy.own.keys() & LIMITS:
        return shares
    free, fixed = _control_apart(shares, is_open, protocol)
    floors, caps = np.array(limits(protocol, "min_share", 0.0)), np.array(limits(protocol, "max_share", 1.0))
    if protocol.policy.own.get("rescale_limits"):
        growth = len(floors) / np.maximum(is_open.sum(axis=1, keepdims=True), 1)
        floors = floors * growth
        caps = np.maximum(
            1 - (1 - caps) * growth, np.maximum(floors, growth / len(caps)).clip(max=caps * growth)
        )
    if protocol.policy.own.get("control_share") == "match":
        return _matched(shares, is_open, floors * free, caps * free, fixed > 0)
    return fixed + _fill(shares * free, floors * free, caps * free, 1 - fixed.sum(axis=1, keepdims=True))


def limit_problems(protocol: Protocol) -> Problems:
    """The limits must be possible while every arm is open. Paths start at the protocol."""
    floors, caps = np.array(limits(protocol, "min_share", 0.0)), np.array(limits(protocol, "max_share", 1.0))
    if (floors > caps).any():
        yield (
            "policy.min_share",
            f"For {protocol.arm_ids[(floors > caps).argmax()]!r} it is above `max_share`.",
        )
        return
    every = np.ones((1, len(floors)), dtype=bool)
    free, fixed = _control_apart(proportions(every.astype(float)), every, protocol)
    room, least, most = 1 - fixed.sum(), floors[free[0]].sum(), caps[free[0]].sum()
    if least > room + _ROUNDING:
        yield "policy.min_share", f"These add up to {least:g}, but there is only {room:.3g} to share."
    elif least + _LEAST_LEFT * (floors[free[0]] == 0).sum() > room + _ROUNDING:
        yield "policy.min_share", "These leave almost nothing for the arms that have no floor."
    if most < room - _ROUNDING:
        yield "policy.max_share", f"These add up to {most:g}, but there is {room:.3g} to share."


def _control_apart(shares: Floats, is_open: Flags, protocol: Protocol) -> tuple[Flags, Floats]:
    """The open arms whose shares are still to be set, and the share of the one whose is not."""
    rule, control = protocol.policy.own.get("control_share"), protocol.control_index
    free, fixed = is_open.copy(), np.zeros_like(shares)
    if rule is None or control is None:
        return free, fixed
    free[:, control] = False
    others = free.sum(axis=1)
    if rule == "ratio":
        own, rest = protocol.ratios[control], free @ np.array(protocol.ratios)
    elif rule == "square_root":
        own, rest = np.sqrt(others), others
    elif rule == "match":
        own, rest = (shares * free).max(axis=1), (shares * free).sum(axis=1)
    else:
        own, rest = rule, 1 - rule
    fixed[:, control] = np.where(others, ratio(np.asarray(own), own + rest), 1) * is_open[:, control]
    return free, fixed


def _matched(shares: Floats, is_open: Flags, floors: Floats, caps: Floats, control: Flags) -> Floats:
    """The control stands in as a second copy of the leading arm, limits and all."""
    leader = np.where(control, -1, shares).argmax(axis=1)[:, None]
    copied = (
        np.where(control, np.take_along_axis(each, leader, axis=1), each) for each in (shares, floors, caps)
    )
    alone = is_open.sum(axis=1, keepdims=True) < 2
    weights, least, most = copied
    return np.where(alone, shares, _fill(weights, least, most, np.ones((len(shares), 1))))


def _fill(weights: Floats, floors: Floats, caps: Floats, room: Floats) -> Floats:
    """A multiple of the weights, clipped to the limits, that adds up to `room` (Bitran and Hax).

    Where the open arms cannot meet the limits, those give way in proportion, and no arm is left with nothing.
    """
    unfloored = ((weights > 0) & (floors == 0)).sum(axis=1, keepdims=True)
    for_floors = room * np.maximum(1 - _LEAST_LEFT * unfloored / np.maximum(room, _ROUNDING), 0.5)
    floors = floors * np.minimum(ratio(for_floors, floors.sum(axis=1, keepdims=True)), 1)
    caps = caps * np.maximum(ratio(room, caps.sum(axis=1, keepdims=True)), 1)
    settled, shares = np.zeros_like(weights, dtype=bool), np.zeros_like(weights)
    for _ in range(weights.shape[1]):
        left = room - (shares * settled).sum(axis=1, keepdims=True)
        wanted = np.where(settled, shares, proportions(weights * ~settled) * left)
        shares = wanted.clip(floors, caps)
        excess = (shares - wanted).sum(axis=1, keepdims=True)
        # Only the side that outweighs the other is sure to stay at its limit.
        if not (held := (shares - wanted) * excess > 0).any():
            break
        settled |= held
    return shares
