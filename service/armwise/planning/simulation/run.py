"""Running a simulation in chunks, on every core."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from armwise.methods.numerics.arrays import Json
from armwise.methods.policies.interface import Policy, freeze, policy_of
from armwise.planning.simulation.covariate_trials import CovariateTrials
from armwise.planning.simulation.figures import Figures, Measured, as_measured, run_and_measure
from armwise.planning.simulation.outcomes import Outcomes
from armwise.planning.simulation.participants.platform_trials import PlatformTrials
from armwise.planning.simulation.participants.trials import ParticipantTrials
from armwise.planning.simulation.results import Simulation
from armwise.planning.simulation.scenario import load_scenario
from armwise.planning.simulation.spread import Runs, joined
from armwise.planning.simulation.timeline import Timeline, lay_out
from armwise.planning.simulation.trials import Trials
from armwise.protocol import Protocol
from armwise.protocol.fields import Count, Strict
from armwise.protocol.files import GivenProtocol, as_protocol

MOST_RUNS = 1_000_000_000
_MOST_COMPARATOR_RUNS = 50_000
_MOST_WORKERS = 32
_BYTES_KEPT = 31 * 2**20


class _SizeSchema(Strict):
    runs = Count(1, MOST_RUNS)
    seed = Count(0, 2**64 - 1)
    workers = Count(1, 1024)


def simulate(
    protocol: GivenProtocol,
    truth: Iterable[float] | None = None,
    *,
    runs: int | None = None,
    seed: int = 0,
    data: Any = None,
    compare: bool = True,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    **scenario: Any,
) -> Simulation:
    """Run virtual trials of a protocol. The results depend on the seed, and not on the number of workers.

    `protocol` is a `Protocol`, a dictionary of its fields, or the name of its file. `truth` is the arms'
    means in order. Instead, `data` gives real outcomes to resample, as a list for each arm, in order or by
    id. The other keywords describe the scenario, such as `sd` and `accrual`. `compare` also simulates fixed
    equal allocation. `progress` is told the runs done and the runs in all, and may raise to stop.

    >>> protocol = {
    ...     "id": "two",
    ...     "arms": [{"id": "a"}, {"id": "b"}],
    ...     "sample_size": 600,
    ...     "outcome": {"type": "binary", "better": "higher", "follow_up_days": 0},
    ... }
    >>> simulate(protocol, [0.5, 0.65]).regret.mean < 45
    True
    """
    protocol = as_protocol(protocol).registered
    runs = usual_runs(protocol) if runs is None else runs
    workers = min(_cores(), _MOST_WORKERS) if workers is None else workers
    size = _SizeSchema().read({"runs": runs, "seed": seed, "workers": workers})
    world = load_scenario(protocol, {"truth": truth, **scenario}, data)
    started = time.perf_counter()
    rules = replace(freeze(protocol), protocol=protocol.with_added(world.platform.added))
    timeline, outcomes = lay_out(protocol, world), Outcomes(protocol, world)
    figures, examples, kept = _Job(policy_of(rules), timeline, outcomes, **size).run(progress)
    fixed_equal = None
    if compare and not timeline.looks and protocol.policy.kind.keeps_the_ratios(protocol):
        fixed_equal = figures  # it is the same trial
    elif compare:
        fewer = size | {"runs": min(runs, _MOST_COMPARATOR_RUNS)}
        fixed_equal, *_ = _Job(
            policy_of(rules), Timeline((), timeline.end), outcomes, **fewer, equal=True
        ).run(None)
    seconds = time.perf_counter() - started
    return Simulation(
        rules,
        world,
        as_measured(timeline, figures),
        runs,
        seed,
        seconds,
        figures,
        examples,
        fixed_equal,
        kept,
    )


def usual_runs(protocol: Protocol) -> int:
    """A covariate policy is simulated a participant at a time, which is far slower than by batches."""
    return 200 if protocol.policy.kind.personalised else 10_000


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class _Job:
    policy: Policy[Any]
    timeline: Timeline
    outcomes: Outcomes
    runs: int
    seed: int
    workers: int
    equal: bool = False  # shares start equal, whatever the policy

    def run(self, progress: Callable[[int, int], object] | None) -> Measured:
        total: Figures = {}
        examples: list[Json] = []
        kept: list[Runs] = []
        for figures, stories, runs in self._chunks():
            kept += [runs] if runs else []
            total = {name: total[name] + figure for name, figure in figures.items()} if total else figures
            examples += stories
            if progress:
                progress(total["regret"].runs, self.runs)
        return Measured(total, examples, joined(kept))

    def _chunks(self) -> Iterator[Measured]:
        """In order, a few at a time. Threads suffice, since NumPy computes outside the interpreter's lock."""
        size = self._engine.chunk_size(self.policy, self.timeline)
        # Freeing one large block raises the size below which glibc keeps freed memory. Otherwise it returns
        # each temporary array to the system, and faulting the pages in again takes a third of the time.
        np.empty(_BYTES_KEPT, dtype=np.uint8)
        with ThreadPoolExecutor(self.workers) as pool:
            started: deque[Future[Measured]] = deque()
            for first in range(0, self.runs, size):
                started.append(pool.submit(self._chunk, first, min(size, self.runs - first)))
                if len(started) > self.workers:
                    yield started.popleft().result()
            while started:
                yield started.popleft().result()

    @property
    def _engine(self) -> Any:
        if self.policy.personalised:
            return CovariateTrials
        if self.outcomes.scenario.is_platform:
            return PlatformTrials
        return ParticipantTrials if self.outcomes.scenario.by_participant(self.policy.protocol) else Trials

    def _chunk(self, first: int, replicates: int) -> Measured:
        random = np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=(first,)))
        trials = self._engine(self.policy, self.timeline, self.outcomes, random, replicates)
        if self.equal:
            trials.share_equally()
        return run_and_measure(trials, self.timeline, first)
