"""What a finished rehearsal came to, against fixed equal allocation."""

import math
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from operator import add

import numpy as np

from armwise.ledger.verifier import Verification
from armwise.methods.numerics.arrays import Flags, Floats, Json
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.cells import MomentCells
from armwise.methods.outcomes.counted import by_participant, sample_of
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.interface import freeze, policy_of
from armwise.planning.simulation.regret import fixed_equal_regret, shortfalls
from armwise.planning.simulation.selection import selected_arms
from armwise.protocol import Protocol
from armwise.protocol.outcome import Observation
from armwise.rehearsal.cases import Cases
from armwise.rehearsal.rows import RealRows, mean_of, merits_of
from armwise.rehearsal.trial import Rehearsal
from armwise.runtime.results import present
from armwise.runtime.views import PlanView
from armwise.trial.roster import Roster


@dataclass(frozen=True)
class ArmSummary:
    id: str
    name: str
    status: str
    participants: int
    mean_outcome: float | None
    true_mean: float


@dataclass(frozen=True)
class LookSummary:
    number: int
    enrolled: int
    explanation: str
    arms: list[Json]  # from the look's stored report
    day: int


@dataclass(frozen=True)
class Summary:
    trial: str
    seed: int
    participants: int
    sample_size: int
    days: int
    mean_outcome: float
    plans: int
    arms: list[ArmSummary]
    looks: list[LookSummary]
    selected: str | None  # a covariate policy has no one arm for everyone
    regret: float
    fixed_equal_regret: float
    regret_avoided: float
    verified: bool
    verification_failure: str | None
    ledger_entries: int
    notes: list[str]


def summarise(
    rehearsal: Rehearsal, plan: PlanView, looks: list[LookSummary], verification: Verification
) -> Summary:
    protocol, roster, truth = rehearsal.protocol, rehearsal.roster(), rehearsal.config.population.means
    values = _seen(protocol, roster)
    # A plan lists these as dropped, so that it tells no result.
    closed = {arm["id"]: "closed" for look in looks for arm in look.arms if arm.get("closed_for_efficacy")}
    arms = [
        ArmSummary(
            arm.id,
            arm.name,
            closed.get(arm.id, arm.status),
            len(seen),
            mean_of(protocol, seen) if seen else None,
            mean,
        )
        for arm, seen, mean in zip(present(plan.arms), values, truth, strict=True)
    ]
    selected = _selected(rehearsal, roster, np.array([arm.status in ("open", "closed") for arm in arms]))
    means = _true_means(rehearsal)
    # After an early stop, the places that were left count as given the selected arm.
    given = rehearsal.arms_given + [selected] * (protocol.sample_size - rehearsal.enrolled)
    regret = math.fsum(shortfalls(protocol, means)[rehearsal.rows, given])
    with_equal_shares = fixed_equal_regret(protocol, means[rehearsal.rows])
    return Summary(
        trial=protocol.id,
        seed=rehearsal.config.seed,
        participants=rehearsal.enrolled,
        sample_size=protocol.sample_size,
        days=rehearsal.day,
        mean_outcome=mean_of(protocol, list(chain(*values))),
        plans=plan.number,
        arms=arms,
        looks=looks,
        selected=None if protocol.policy.kind.personalised else arms[selected].id,
        regret=regret,
        fixed_equal_regret=with_equal_shares,
        regret_avoided=with_equal_shares - regret,
        verified=verification.ok,
        verification_failure=str(verification.failure) if verification.failure else None,
        ledger_entries=verification.entries,
        notes=rehearsal.notes,
    )


def _seen(protocol: Protocol, roster: Roster) -> list[list[Observation]]:
    """By arm, as the service has them. Whoever was lost counts as event-free while they were seen."""
    seen: list[list[Observation]] = [[] for _ in protocol.arms]
    columns = roster.arm, np.nan_to_num(roster.value), np.nan_to_num(roster.days)
    for arm, value, days in zip(*(each.tolist() for each in columns), strict=True):
        seen[arm].append(Observation(value, days))
    return seen


def _true_means(rehearsal: Rehearsal) -> Floats:
    """By kind of participant and arm, in the units of regret, and turned as the outcome's own values are."""
    protocol, population = rehearsal.protocol, rehearsal.config.population
    if isinstance(population, RealRows):
        return protocol.outcome.sign * merits_of(protocol, population.main_outcomes)[None]
    return population.means_by_row if isinstance(population, Cases) else np.array([population.means])


def _selected(rehearsal: Rehearsal, roster: Roster, kept: Flags) -> int:
    """The first of any that tie."""
    protocol, kind = rehearsal.protocol, kind_of(rehearsal.protocol)
    policy = policy_of(freeze(protocol))
    if by_participant(protocol, kind, policy.method):
        counted = roster.counted(kind, rehearsal.now)
        sample = sample_of(counted, kind.compared(counted.value), protocol, policy.method)
        stage = kind.stage_from(sample, 0, policy.method)
        effects = stage.effects([stage])
    else:
        shape = int(roster.plan.max()) + 1, len(protocol.arms)
        cells = MomentCells.of(kind.compared(roster.value), roster.plan * shape[1] + roster.arm, shape)
        effects = reduce(add, (ArmEffects.of(cells.row(index)) for index in range(shape[0])))
    return int(selected_arms(policy, effects, kept[None]).argmax())
