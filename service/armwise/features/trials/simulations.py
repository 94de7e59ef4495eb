"""Simulating a protocol for a user of the service, without slowing anyone's enrolment."""

from collections.abc import Callable, Mapping
from functools import partial
from threading import BoundedSemaphore
from typing import Any, TypeVar

from armwise.errors import Busy, Invalid, Unavailable
from armwise.methods.policies.interface import policy_class
from armwise.planning.effort import batches_in, steps_in_a_run
from armwise.planning.search.evaluator import keywords
from armwise.planning.simulation import Scenario, Simulation, simulate
from armwise.planning.simulation.run import usual_runs
from armwise.planning.simulation.scenario import load_scenario
from armwise.protocol import Protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.background import compute, long_request, progress
from armwise.runtime.context import reading
from armwise.runtime.service import Service

Shown = TypeVar("Shown")

MOST_RUNS = 1_000_000
MOST_STEPS = 500_000_000
MOST_BATCHES, MOST_BATCHES_THAT_SPEND_RISK = 2000, 200
MOST_SECONDS = 120
MOST_AT_ONCE = 2  # in each of the server's processes
RETRY_SECONDS = 5

_places = BoundedSemaphore(MOST_AT_ONCE)


def simulate_protocol(
    actor: Actor, protocol: Protocol, settings: Mapping[str, Any], present: Callable[[Simulation], Shown]
) -> Shown:
    """`settings` are `runs`, `seed`, `data` and a scenario's fields.

    `present` is a module's function, such as `tuning.with_warnings`. It runs in the simulation's process,
    since drawing a report takes as long as the simulation.
    """
    actor.require_somewhere(Right.MANAGE_TRIAL)
    assumed = dict(settings)
    runs, seed, data = (
        assumed.pop("runs", usual_runs(protocol)),
        assumed.pop("seed", 0),
        assumed.pop("data", None),
    )
    scenario = load_scenario(protocol, assumed, data)
    _require_within_limits(protocol.with_added(scenario.platform.added), scenario, runs)
    if not _places.acquire(blocking=False):
        raise Busy(
            f"{MOST_AT_ONCE} simulations are running already. Try again in a few seconds.", RETRY_SECONDS
        )
    try:
        with long_request():
            return compute(partial(_simulate, protocol, scenario, runs, seed, present), MOST_SECONDS)
    except TimeoutError:
        raise Unavailable(
            f"The simulation was stopped after {MOST_SECONDS} seconds, as enrolment comes first on a busy "
            "machine. Ask for fewer runs, or try later."
        ) from None
    finally:
        _places.release()


def simulate_trial(
    service: Service,
    actor: Actor,
    trial_id: str,
    settings: Mapping[str, Any],
    present: Callable[[Simulation], Shown],
) -> Shown:
    """Only the protocol is read, so the answer tells nothing of how the trial is going."""
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as context:
        protocol = context.protocol.registered
    return simulate_protocol(actor, protocol, settings, present)


def _require_within_limits(protocol: Protocol, scenario: Scenario, runs: int) -> None:
    elsewhere = "The command `armwise simulate` has no such limit."
    most = MOST_BATCHES_THAT_SPEND_RISK if policy_class(protocol).spends_risk else MOST_BATCHES
    if batches_in(protocol, scenario) > most:
        raise Invalid({"schedule": [f"The service simulates at most {most:,} batches. {elsewhere}"]})
    if runs > (most := min(MOST_STEPS // steps_in_a_run(protocol, scenario), MOST_RUNS)):
        raise Invalid({"runs": [f"The service simulates at most {most:,} runs of this design. {elsewhere}"]})


def _simulate(
    protocol: Protocol, scenario: Scenario, runs: int, seed: int, present: Callable[[Simulation], Shown]
) -> Shown:
    progress.report(0, runs)
    return present(
        simulate(protocol, runs=runs, seed=seed, workers=1, progress=progress.report, **keywords(scenario))
    )
