"""A statistician proposes the shares, from a model of their own, and the committee approves them."""

from dataclasses import replace

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, proportions
from armwise.methods.policies.fixed import Fixed
from armwise.methods.policies.state import State
from armwise.protocol import Protocol

_SIMULATED = (
    "Under the external policy people choose the shares, which no simulation can foresee. A simulation or "
    "a rehearsal assumes that the protocol's ratios hold throughout."
)


class External(Fixed):
    allocations = ("weighted",)  # so that the tests assume nothing of how they are correlated
    takes_proposals = True

    @classmethod
    def warnings(cls, protocol: Protocol) -> list[str]:
        return [*super().warnings(protocol), _SIMULATED]

    @classmethod
    def how_it_shares(cls, protocol: Protocol, favoured: str = "") -> str:
        return (
            "A statistician may propose new shares from the interim results, and they take effect if the "
            f"committee approves. Every open arm keeps at least {100 * protocol.policy.equal_part:g}% of "
            "the share that the protocol's ratios give it. A simulation assumes those ratios throughout."
        )

    @classmethod
    def what_looks_did(cls, protocol: Protocol) -> str:
        return f"{super().what_looks_did(protocol)} Shares changed by proposals that the committee approved."

    @classmethod
    def what_open_arms_had(cls, protocol: Protocol) -> str:
        return "the protocol's ratios, and then any shares that the committee approved"

    def shares(self, state: State, available: Flags) -> Floats:
        """Just as approved. If the open arms have changed since, any that falls short gets its floor."""
        usual = super().shares(replace(state, preference=None), available)
        if state.preference is None:
            return usual
        floors = self.protocol.policy.equal_part * usual
        if (control := self.protocol.control_index) is not None:
            floors[:, control] = usual[:, control]
        wanted, held = state.preference * (usual > 0) + 1e-200 * usual, np.zeros(usual.shape, dtype=bool)
        while True:
            left = 1 - (floors * held).sum(axis=1, keepdims=True)
            shares = np.where(held, floors, left * proportions(wanted * ~held))
            if not (short := shares < floors).any():
                return shares
            held |= short
