"""Every pair of arms, and the view of those pairs from each arm."""

from functools import cache

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats


class Pairs:
    """Arrays "by pair" have a column for each (first, second), first before second in the protocol.

    Arrays "by rival" have the axes replicate, arm and rival, with the rivals of each arm in `rivals`.
    """

    def __init__(self, arms: int) -> None:
        self.first, self.second = np.triu_indices(arms, 1)
        count = len(self.first)
        others = ~np.eye(arms, dtype=bool)
        self.rivals = np.nonzero(others)[1].reshape(arms, arms - 1)
        place = np.zeros((arms, arms), dtype=np.int64)
        place[self.second, self.first] = np.arange(count)
        place[self.first, self.second] = np.arange(count) + count
        self._place = place[others].reshape(arms, arms - 1)

    def sides(self, by_arm: Floats) -> tuple[Floats, Floats]:
        return by_arm[:, self.first], by_arm[:, self.second]

    def by_rival(self, first_leads: Floats, second_leads: Floats) -> Floats:
        """From the two directions of each pair to how far each rival leads each arm."""
        by_rival: Floats = np.concatenate([first_leads.T, second_leads.T]).T[:, self._place]
        return by_rival

    def open_rivals(self, is_open: Flags) -> Flags:
        return is_open[:, self.rivals]


@cache
def pairs_of(arms: int) -> Pairs:
    return Pairs(arms)
