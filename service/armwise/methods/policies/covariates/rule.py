"""The randomiser of a covariate policy: each participant has odds of their own, so there is no urn."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from armwise.methods.numerics.arrays import Flags, Floats, Integers, Json
from armwise.methods.plan import Plan
from armwise.methods.policies.covariates.encoding import encode
from armwise.methods.randomisers.interface import Counts, DrawWeights, Randomiser
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant

TOTAL_MASS = 1_000_000


class CovariateRule(Randomiser):
    source = "the odds for their covariates"
    tolerance = 1

    def __init__(
        self,
        protocol: Protocol,
        method: Method,
        encoding: Json,
        offer: Callable[[Floats, Flags], tuple[Floats, Integers]],
    ) -> None:
        """`offer` is the policy's, with its state given."""
        super().__init__(protocol, method)
        self._encoding, self._offer = encoding, offer

    def weights(self, plan: Plan, who: Participant, open_arms: Sequence[bool], counts: Counts) -> DrawWeights:
        return next(self.cohort_weights(plan, [who], open_arms, counts))

    def cohort_weights(
        self, plan: Plan, cohort: Sequence[Participant], open_arms: Sequence[bool], counts: Counts
    ) -> Iterator[DrawWeights]:
        contexts = encode(self._encoding, [who.covariates for who in cohort])
        shares, layer = self._offer(contexts[None], np.array(open_arms))
        masses = np.rint(shares[0] * TOTAL_MASS).astype(np.int64).tolist()
        return map(DrawWeights, map(tuple, masses), layer[0].tolist())
