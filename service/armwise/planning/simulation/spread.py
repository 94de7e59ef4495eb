"""How far a trial's size, its length and each arm's numbers vary from one virtual trial to the next."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# Percentiles need the runs themselves, so only this many are kept. The 99th then rests on 200 of them.
MOST_RUNS_KEPT = 20_000
_KEPT = ("enrolled", "arm enrolled", "trial_days", "share changes")
Runs = dict[str, NDArray[Any]]


class Spread(NamedTuple):
    """A figure's mean with its standard error, and its percentiles in the first 20,000 virtual trials."""

    mean: float
    se: float
    least: float
    p05: float
    median: float
    p95: float
    p99: float
    most: float

    @classmethod
    def of(cls, mean: float, se: float, runs: NDArray[Any]) -> "Spread":
        """Each percentile is a value that some trial had."""
        return cls(
            mean, se, *np.quantile(runs, (0, 0.05, 0.5, 0.95, 0.99, 1), method="inverted_cdf").tolist()
        )


def runs_to_keep(results: Mapping[str, NDArray[Any]], first: int) -> Runs:
    """Of a chunk that starts at this run."""
    return {
        name: results[name][: MOST_RUNS_KEPT - first]
        for name in _KEPT
        if name in results and first < MOST_RUNS_KEPT
    }


def joined(chunks: list[Runs]) -> Runs:
    return {name: np.concatenate([chunk[name] for chunk in chunks]) for name in chunks[0]}
