"""The encoded covariates of a trial's participants, and whether they call for a switch of rule."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from armwise.methods.numerics.arrays import Floats, Json
from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.cache import Arrival, ParticipantCache
from armwise.methods.policies.covariates.encoding import encode
from armwise.methods.policies.covariates.ridge import Moments, Rows
from armwise.methods.policies.state import State


class Contexts(ParticipantCache):
    """Each participant is encoded once."""

    def __init__(self, encoding: Json) -> None:
        self._encoding, self._count, self._lock = encoding, 0, threading.Lock()
        self._contexts = np.zeros((0, 1 + len(encoding["columns"])))
        self._places = np.zeros((0, 2), dtype=np.int64)  # each one's arm and layer

    def __len__(self) -> int:
        return self._count

    @property
    def bytes_held(self) -> int:
        return self._contexts.nbytes + self._places.nbytes

    def extend(self, after: int, arrivals: Sequence[Arrival]) -> None:
        contexts = encode(self._encoding, [covariates for covariates, _, _ in arrivals])
        places = np.array([(arm, layer or 0) for _, arm, layer in arrivals], dtype=np.int64).reshape(-1, 2)
        with self._lock:
            if (count := after + len(arrivals)) > len(self._contexts):
                room = (0, count), (0, 0)
                self._contexts, self._places = np.pad(self._contexts, room), np.pad(self._places, room)
            self._contexts[after:count], self._places[after:count] = contexts, places
            self._count = max(self._count, count)

    def calls_for_a_look(self, state: State, counted: Counted) -> bool:
        return True

    def added_to(self, counted: Counted) -> Counted:
        rows = counted.sequence - 1
        return replace(counted, contexts=self._contexts[rows], layer=self._places[rows, 1])


class WatchedContexts(Contexts):
    """Each participant also joins Σxxᵀ once, and a look is called for only when that makes the rule stale."""

    def __init__(
        self, encoding: Json, summarise: Callable[[Rows], Moments], is_stale: Callable[[State, Floats], bool]
    ) -> None:
        super().__init__(encoding)
        self._summarise, self._is_stale = summarise, is_stale
        self._in_gram = np.zeros(0, dtype=bool)
        self._gram: Floats | float = 0.0

    def calls_for_a_look(self, state: State, counted: Counted) -> bool:
        with self._lock:
            wanted = np.zeros(len(self._contexts), dtype=bool)
            wanted[counted.sequence - 1] = True
            changed = np.flatnonzero(wanted != np.pad(self._in_gram, (0, len(wanted) - len(self._in_gram))))
            # An outcome stops counting if it is withdrawn, or corrected to missing.
            for rows, sign in ((changed[wanted[changed]], 1), (changed[~wanted[changed]], -1)):
                arm, layer = self._places[rows].T[:, None]
                moments = self._summarise(Rows(rows, self._contexts[None, rows], arm, layer, 0.0 * arm))
                self._gram = gram = self._gram + sign * moments.gram
            self._in_gram = wanted
        return self._is_stale(state, gram)
