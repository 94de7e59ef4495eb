"""What a finished rehearsal came to, against fixed equal allocation."""

import math
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from operator import add
from statistics import fmean

import numpy as np

from armwise.ledger.verifier import Verification
from armwise.methods.numerics.arrays import Flags, Json
from armwise.methods.outcomes.arm_effects import ArmEffects
from armwise.methods.outcomes.cells import MomentCells
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.interface import freeze, policy_of
from armwise.planning.simulation.regret import fixed_equal_regret, shortfalls
from armwise.planning.simulation.selection import selected_arms
from armwise.rehearsal.cases import Cases
from armwise.rehearsal.trial import Rehearsal
from armwise.runtime.results import present
from armwise.runtime.views import PlanView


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
    protocol, values, truth = rehearsal.protocol, rehearsal.values, rehearsal.config.population.means
    arms = [
        ArmSummary(arm.id, arm.name, arm.status, len(seen), fmean(seen) if seen else None, mean)
        for arm, seen, mean in zip(present(plan.arms), values, truth, strict=True)
    ]
    selected = _selected(rehearsal, np.array([arm.status == "open" for arm in arms]))
    population = rehearsal.config.population
    means = population.means_by_row if isinstance(population, Cases) else np.array([truth])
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
        mean_outcome=fmean(chain(*values)),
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


def _selected(rehearsal: Rehearsal, still_open: Flags) -> int:
    """The first of any that tie."""
    protocol, kind = rehearsal.protocol, kind_of(rehearsal.protocol)
    arm = np.repeat(np.arange(len(protocol.arms)), list(map(len, rehearsal.values)))
    period = np.array(list(chain(*rehearsal.periods)))
    shape = int(period.max()) + 1, len(protocol.arms)
    values = kind.compared(np.array(list(chain(*rehearsal.values))))
    cells = MomentCells.of(values, period * shape[1] + arm, shape)
    effects = reduce(add, (ArmEffects.of(cells.row(index)) for index in range(shape[0])))
    return int(selected_arms(policy_of(freeze(protocol)), effects, still_open[None]).argmax())
