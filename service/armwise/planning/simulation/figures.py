"""What is measured on a chunk of virtual trials, in a form that merges across chunks."""

from dataclasses import dataclass
from itertools import starmap
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from armwise.methods.numerics.arrays import Floats, Json
from armwise.methods.policies.state import Decision
from armwise.planning.simulation.conclusions import conclusions
from armwise.planning.simulation.covariate_trials import CovariateTrials
from armwise.planning.simulation.in_step import TrialsInStep
from armwise.planning.simulation.spread import Runs, runs_to_keep
from armwise.planning.simulation.timeline import Stop, Timeline

EXAMPLE_TRIALS = 5
_MOST_LOOKS_REPORTED = 100


@dataclass(frozen=True)
class Average:
    """Over replicates, of one number or of one for each arm."""

    runs: int
    mean: Floats
    squares: Floats

    @classmethod
    def of(cls, values: NDArray[Any]) -> "Average":
        if values.dtype == bool:
            share = np.array([np.count_nonzero(column) for column in np.atleast_2d(values.T)]) / len(values)
            share = share.reshape(values.shape[1:])
            return cls(len(values), share, len(values) * share * (1 - share))
        mean = values.mean(axis=0)
        distance = values - mean
        return cls(len(values), mean, np.einsum("i...,i...->...", distance, distance))

    def __add__(self, other: "Average") -> "Average":
        runs, gap = self.runs + other.runs, other.mean - self.mean
        squares = self.squares + other.squares + gap * gap * (self.runs * other.runs / runs)
        return Average(runs, self.mean + gap * (other.runs / runs), squares)

    @property
    def se(self) -> Floats:
        return np.sqrt(self.squares / (self.runs * max(self.runs - 1, 1)))

    def among(self, known: "Average") -> tuple[Floats, Floats]:
        """The mean and its standard error in the runs that are `known`, of values that are 0 in the rest.

        Both are NaN where there are no such runs.
        """
        share = np.where(known.mean > 0, known.mean, np.nan)
        mean, runs = self.mean / share, self.runs * share
        squares = np.maximum(self.squares + self.runs * self.mean**2 - runs * mean**2, 0)
        return mean, np.sqrt(squares / (runs * np.maximum(runs - 1, 1)))


Figures = dict[str, Average]


class Measured(NamedTuple):
    figures: Figures
    examples: list[Json]  # the stories of the first few runs
    runs: Runs  # those of which percentiles are taken


def reported_looks(timeline: Timeline) -> list[int]:
    """Their numbers: all of them, or an even spread of very many."""
    count = len(timeline.looks)
    return [round(number) for number in np.linspace(1, count, min(count, _MOST_LOOKS_REPORTED))]


def run_and_measure(trials: TrialsInStep | CovariateTrials, timeline: Timeline, first: int) -> Measured:
    """Of a chunk that starts at the run `first`."""
    examples = 0 if first else min(EXAMPLE_TRIALS, len(trials.enrolling))
    reported, in_step = set(reported_looks(timeline)), isinstance(trials, TrialsInStep)
    figures: Figures = {}
    stories: list[Json] = [{"looks": []} for _ in range(examples)]
    last_day, share_changes = np.zeros((2, len(trials.enrolling)))
    for number, at in enumerate(timeline.looks, 1):
        trials.enrol(at)
        was_enrolling, shares = trials.enrolling, trials.shares if in_step else None
        decision = trials.look(number, at)
        if in_step:
            share_changes += trials.enrolling & (trials.shares != shares).any(axis=1)
        if at.day is not None:
            last_day[was_enrolling] = at.day
        if number in reported:
            figures[f"ended {number}"] = Average.of(~trials.enrolling)
            figures[f"dropped {number}"] = Average.of(~trials.kept)
            figures[f"share {number}"] = Average.of(trials.shares)
            for row in np.flatnonzero(was_enrolling[:examples]).tolist():
                stories[row]["looks"].append(_tell_look(trials, decision, number, row))
    trials.finish(timeline.end)
    results = trials.results()
    if isinstance(trials, TrialsInStep) and (tests := trials.tests):
        results |= conclusions(tests, trials.kept, trials.outcomes.compared_means)
    if timeline.end.day is not None:
        results.setdefault("enrolment_days", np.where(trials.enrolling, timeline.end.day, last_day))
        followed_up = timeline.end.day + trials.policy.protocol.outcome.follow_up_days
        results.setdefault("trial_days", np.where(trials.enrolling, followed_up, last_day))
    for row, story in enumerate(stories):
        story["ending"] = next((reason for reason, ended in trials.endings.items() if ended[row]), None)
        story |= {
            name: results[name][row].tolist() for name in ("regret", "enrolled", "participants", "selected")
        }
        story["enrolled_by_arm"] = results["arm enrolled"][row].tolist()
    figures |= {name: Average.of(values) for name, values in results.items()}
    return Measured(figures, stories, runs_to_keep(results | {"share changes": share_changes}, first))


def _tell_look(trials: TrialsInStep | CovariateTrials, decision: Decision, number: int, row: int) -> Json:
    """Lists are by arm."""
    judged = np.isin(trials.state.dropped_at[row], (0, number))
    bound = np.broadcast_to(decision.bound, decision.statistic.shape)

    def numbers(values: Floats) -> list[float | None]:
        known = judged & np.isfinite(values)
        return [value if shown else None for value, shown in zip(values.tolist(), known, strict=True)]

    return {
        "number": number,
        "participants": trials.assigned[row].astype(int).tolist(),
        "statistic": numbers(decision.statistic[row]),
        "bound": numbers(bound[row]),
        "dropped": (trials.state.dropped_at[row] > 0).tolist(),
        "share": trials.shares[row].tolist(),
    }


def as_measured(timeline: Timeline, figures: Figures) -> Timeline:
    """With each look where it fell on average, in the replicates that took it, if they differ."""

    def measured(number: int, stop: Stop) -> Stop:
        if not (ran := figures.get(f"ran at {number}")) or not ran.mean:
            return stop
        day, enrolled, outcomes = (
            float(figures[f"{name} at {number}"].mean / ran.mean) for name in ("day", "enrolled", "outcomes")
        )
        return Stop(stop.boundary, round(enrolled), round(outcomes), None if stop.day is None else day)

    return Timeline(tuple(starmap(measured, enumerate(timeline.looks, 1))), timeline.end)
