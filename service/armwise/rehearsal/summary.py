"""What a finished rehearsal came to, against fixed equal allocation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean

from armwise.conduct.rules import Json
from armwise.ledger.verifier import Verification
from armwise.protocol import Outcome
from armwise.rehearsal.trial import Rehearsal


@dataclass(frozen=True)
class ArmSummary:
    id: str
    name: str
    status: str
    participants: int
    mean_outcome: float | None
    true_mean: float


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
    looks: list[Json]
    selected: str
    regret: float
    fixed_equal_regret: float
    regret_avoided: float
    verified: bool
    verification_failure: str | None
    ledger_entries: int
    notes: list[str]


def summarise(rehearsal: Rehearsal, plan: Json, looks: list[Json], verification: Verification) -> Summary:
    protocol, values, truth = rehearsal.protocol, rehearsal.values, rehearsal.script.population.means
    arms = [
        ArmSummary(arm["id"], arm["name"], arm["status"], len(seen), fmean(seen) if seen else None, mean)
        for arm, seen, mean in zip(plan["arms"], values, truth, strict=True)
    ]
    still_open = [index for index, arm in enumerate(arms) if arm.status == "open"]
    selected = max(still_open, key=lambda index: _merit(protocol.outcome, values[index]))
    best = max(truth, key=lambda mean: protocol.outcome.sign * mean)
    gaps = [abs(best - mean) for mean in truth]
    # After an early stop, the places that were left count as given the selected arm.
    regret = (protocol.sample_size - rehearsal.enrolled) * gaps[selected]
    regret += sum(arm.participants * gap for arm, gap in zip(arms, gaps, strict=True))
    fixed_equal_regret = protocol.sample_size * fmean(gaps)
    return Summary(
        trial=protocol.id,
        seed=rehearsal.script.seed,
        participants=rehearsal.enrolled,
        sample_size=protocol.sample_size,
        days=rehearsal.day,
        mean_outcome=fmean(chain(*values)),
        plans=plan["number"],
        arms=arms,
        looks=looks,
        selected=arms[selected].id,
        regret=regret,
        fixed_equal_regret=fixed_equal_regret,
        regret_avoided=fixed_equal_regret - regret,
        verified=verification.ok,
        verification_failure=str(verification.failure) if verification.failure else None,
        ledger_entries=verification.entries,
        notes=rehearsal.notes,
    )


def _merit(outcome: Outcome, values: Sequence[float]) -> float:
    if not values:
        return -math.inf
    return outcome.sign * fmean(map(math.log, values) if outcome.scale == "log" else values)
