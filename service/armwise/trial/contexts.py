"""The encoded covariates of a trial's participants, and whether they call for a switch of rule."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from armwise.methods.numerics.arrays import Floats
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.covariates.encoding import encode
from armwise.methods.policies.covariates.ridge import Rows
from armwise.methods.policies.covariates.switching import RarelySwitching
from armwise.methods.policies.interface import State
from armwise.methods.rules import Json, Rules
from armwise.trial.covariate_rule import covariate_policy

Arrival = tuple[Mapping[str, Any], int, int | None]  # a participant's covariates, arm and layer


class Contexts:
    """Each participant is encoded once and joins Σxxᵀ once, so no boundary repeats that work."""

    def __init__(self, rules: Rules) -> None:
        self._policy = covariate_policy(rules)
        self._count, self._lock = 0, threading.Lock()
        self._contexts, self._places = np.zeros((0, self._policy.size)), np.zeros((0, 2), dtype=np.int64)
        self._in_gram = np.zeros(0, dtype=bool)
        self._gram: Floats | float = 0.0

    def __len__(self) -> int:
        return self._count

    @property
    def bytes_held(self) -> int:
        return self._contexts.nbytes + self._places.nbytes

    def extend(self, after: int, arrivals: Sequence[Arrival]) -> None:
        """The participants who follow the first `after`, some of whom another thread may have added."""
        contexts = encode(self._policy.encoding, [covariates for covariates, _, _ in arrivals])
        places = np.array([(arm, layer or 0) for _, arm, layer in arrivals], dtype=np.int64).reshape(-1, 2)
        with self._lock:
            if (count := after + len(arrivals)) > len(self._contexts):
                room = (0, count), (0, 0)
                self._contexts, self._places = np.pad(self._contexts, room), np.pad(self._places, room)
                self._in_gram = np.pad(self._in_gram, room[0])
            self._contexts[after:count], self._places[after:count] = contexts, places
            self._count = max(self._count, count)

    def added_to(self, counted: Counted) -> Counted:
        rows = counted.sequence - 1
        return replace(counted, contexts=self._contexts[rows], layer=self._places[rows, 1])

    def call_for_a_look(self, state: Json, counted: Counted) -> bool:
        """At a boundary that is due. A rarely switching policy looks only if a determinant has doubled."""
        policy = self._policy
        if not (isinstance(policy, RarelySwitching) and policy.protocol.looks_only_to_switch):
            return True
        with self._lock:
            wanted = np.zeros_like(self._in_gram)
            wanted[counted.sequence - 1] = True
            changed = np.flatnonzero(wanted != self._in_gram)
            # An outcome stops counting if it is withdrawn, or corrected to missing.
            for rows, sign in ((changed[wanted[changed]], 1), (changed[~wanted[changed]], -1)):
                arm, layer = self._places[rows].T[:, None]
                moments = policy.summarise(Rows(rows, self._contexts[None, rows], arm, layer, 0.0 * arm))
                self._gram = gram = self._gram + sign * moments.gram
            self._in_gram = wanted
        return bool(policy.stale(State.from_json(state), policy.doublings(gram)).any())
