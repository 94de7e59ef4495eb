"""What happens in a trial, once and for good. The tables store these, and the verifier rebuilds them.

`entry` is the sequence number of the ledger entry that recorded the fact.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from armwise.methods.numerics.arrays import Json
from armwise.methods.plan import Plan
from armwise.methods.randomisers.interface import DrawWeights
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant

PENDING, RECORDED, MISSING, WITHDRAWN = OUTCOME_STATUSES = ("pending", "recorded", "missing", "withdrawn")


class Said(NamedTuple):
    """What is recorded of one outcome of one participant."""

    status: str
    value: float | None = None
    # Of a timed outcome. Someone who is missing or withdrawn keeps those for which they were seen event-free.
    days: float | None = None


NOTHING_SAID = Said(PENDING)


class Assignment(NamedTuple):
    sequence: int
    id: str
    site: str | None
    strata: Mapping[str, str]
    covariates: Mapping[str, Any]
    plan: int
    arm: int  # index into the protocol's arms
    masses: tuple[int, ...]  # each arm's chance in this draw is its mass over their sum; none without a draw
    code: str | None
    assigned_at: datetime
    entry: int
    layer: int | None = None  # of the covariate policy's rule, in which the outcome counts
    virtual_arm: int | None = None  # which of the arm's was drawn, under minimisation
    exclude_arms: tuple[str, ...] = ()
    eligibility_group: int = 0  # arms are compared only inside one: see `DrawWeights`

    @classmethod
    def of(
        cls,
        who: Participant,
        sequence: int,
        plan: int,
        arm: int,
        weights: DrawWeights,
        code: str | None,
        at: datetime,
        entry: int,
        virtual_arm: int | None = None,
    ) -> "Assignment":
        person = who.id, who.site, who.strata, who.covariates
        drawn = weights.layer, virtual_arm, who.exclude_arms, weights.eligibility_group
        return cls(sequence, *person, plan, arm, weights.masses, code, at, entry, *drawn)

    @property
    def possible_arms(self) -> list[int]:
        """Those that the draw could have given. The plan says which were open."""
        return [arm for arm, mass in enumerate(self.masses) if mass] or [self.arm]

    @property
    def randomised(self) -> bool:
        return bool(self.masses)

    @property
    def left_to_chance(self) -> bool:
        """False too where a covariate rule left one arm, although that outcome counts in the looks."""
        return self.randomised and (self.layer is None or len(self.possible_arms) > 1)


class OutcomeVersion(NamedTuple):
    """A participant's outcome from `entry` onward. A correction adds a version and keeps the old one."""

    entry: int
    sequence: int
    status: str
    value: float | None
    recorded_at: datetime
    recorded_by: str
    reason: str | None
    approval_reference: str | None = None  # only for a correction made after closure had unblinded the trial
    days: float | None = None
    outcome: int = 0  # index into the protocol's outcomes

    @property
    def said(self) -> Said:
        return Said(self.status, self.value, self.days)


def version_width(protocol: Protocol) -> int:
    """How many of a roster's `VERSION_COLUMNS` this trial needs. Reading fewer is faster."""
    return 6 if protocol.outcome.timed or len(protocol.outcomes) > 1 else 3


class Incident(NamedTuple):
    """A mistake or a withdrawal: see `incidents`."""

    entry: int
    sequence: int
    kind: str
    details: Json
    reason: str
    recorded_at: datetime
    recorded_by: str


class RefusedEnrolment(NamedTuple):
    """In a blinded trial, of someone who had fewer than two arms left, or was in a cohort with such a one."""

    number: int
    id: str
    site: str | None
    site_arms: tuple[str, ...]  # none if the site had them all
    exclude_arms: tuple[str, ...]
    arms: int  # how many the trial had
    cohort: int  # how many were in the request
    plan: int
    refused_at: datetime
    asked_by: str
    entry: int


class PublishedPlan(NamedTuple):
    number: int
    plan: Plan
    look: int | None
    published_at: datetime
    entry: int


class TakenLook(NamedTuple):
    number: int
    boundary: int
    position: int  # the last ledger entry that the look saw
    as_of: datetime  # the time against which follow-up was measured
    enrolled: int
    report: Json
    state: Json
    ending: str | None
    taken_at: datetime
    entry: int


Fact = Assignment | OutcomeVersion | Incident | RefusedEnrolment | PublishedPlan | TakenLook
