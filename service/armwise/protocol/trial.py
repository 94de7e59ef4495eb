"""A trial's whole design, and the one schema that loads it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import re2
import rfc8785
from marshmallow import fields, validate

from armwise.protocol.analysis import AnalysisSchema, AnalysisSettings, analysis_obstacle
from armwise.protocol.arms import Arm, ArmSchema, description_problems, feature_columns
from armwise.protocol.covariates import MOST_COVARIATES, Covariate, CovariateSchema, model_problems
from armwise.protocol.fields import (
    Choice,
    Count,
    Flag,
    Items,
    Label,
    Named,
    Number,
    Problems,
    Section,
    Slug,
    Text,
    distinct,
    suggestion,
)
from armwise.protocol.outcome import Outcome, OutcomeSchema
from armwise.protocol.policy import PolicySchema, PolicySettings
from armwise.protocol.schedule import LARGEST_TRIAL, Schedule, ScheduleSchema

MOST_ARMS = 200
MOST_SITES = 5000
ALL_SITES = "all"

# RE2 matches in linear time, so no pattern can stall enrolment.
_QUIET = re2.Options()
_QUIET.log_errors = False


@dataclass(frozen=True)
class Protocol:
    id: str
    arms: tuple[Arm, ...]
    outcome: Outcome
    sample_size: int
    title: str | None = None
    control: str | None = None
    schedule: Schedule = field(default_factory=Schedule)
    policy: PolicySettings = field(default_factory=PolicySettings)
    strata: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    covariates: Mapping[str, Covariate] = field(default_factory=dict)
    sites: tuple[str, ...] = ()
    stratify_by_site: bool = False
    eligibility: tuple[str, ...] = ()
    id_pattern: str | None = None
    blinding: str = "open"
    approval: str = "automatic"
    approval_days: float = 14
    analysis: AnalysisSettings = field(default_factory=AnalysisSettings)

    def __post_init__(self) -> None:
        if not self.schedule.type:
            usual = "regular" if self.policy.switches_rarely else "minimax"
            object.__setattr__(self, "schedule", replace(self.schedule, type=usual))
        if not self.analysis.spending:
            spending = "obrien_fleming" if self.control is not None and not self.analysis_obstacle else "none"
            object.__setattr__(self, "analysis", replace(self.analysis, spending=spending))

    @cached_property
    def analysis_obstacle(self) -> str | None:
        return analysis_obstacle(self.policy.type, len(self.arms), self.boundaries)

    @cached_property
    def arm_ids(self) -> tuple[str, ...]:
        return tuple(arm.id for arm in self.arms)

    @property
    def control_index(self) -> int | None:
        return None if self.control is None else self.arm_ids.index(self.control)

    @property
    def blinded(self) -> bool:
        return self.blinding == "blinded"

    @cached_property
    def boundaries(self) -> tuple[int, ...]:
        """The enrolment counts at which batches end. A calendar schedule has only the last."""
        if (self.policy.type, self.policy.rule) == ("g_optimal", "textbook"):
            return self.schedule.counts(1, self.sample_size, self.smallest_batch, fewer_by=1)
        return self.schedule.counts(self.dimension, self.sample_size, self.smallest_batch)

    @cached_property
    def dimension(self) -> int:
        """How many numbers describe the arms' means: one each, or an intercept and one for each feature."""
        if self.policy.type != "g_optimal" or any(description_problems(self.arms, self.policy)):
            return len(self.arms)
        return min(1 + len(feature_columns(self.arms, self.policy)), len(self.arms))

    @property
    def smallest_batch(self) -> int:
        """An optimal design needs at most d(d+1)/2 of the arms."""
        return self.policy.smallest_batch(min(len(self.arms), self.dimension * (self.dimension + 1) // 2))

    def allows_id(self, participant_id: str) -> bool:
        return self.id_pattern is None or bool(re2.fullmatch(self.id_pattern, participant_id, _QUIET))

    def to_json(self) -> dict[str, Any]:
        """The protocol with every default written out, so that no later release can read it differently."""
        written: dict[str, Any] = _SCHEMA.dump(self)
        return written

    def digest(self) -> str:
        """SHA-256 of the protocol's canonical JSON (RFC 8785)."""
        return hashlib.sha256(rfc8785.dumps(self.to_json())).hexdigest()

    def problems(self) -> Problems:
        yield from self._arm_problems()
        yield from self._size_problems()
        yield from self._enrolment_problems()
        yield from self.policy.conflicts(self.outcome, self.schedule, self.control, self.sample_size)
        yield from description_problems(self.arms, self.policy)
        if self.policy.by_covariates:
            yield from self._covariate_policy_problems()
        yield from self.analysis.conflicts(self.control, self.analysis_obstacle)

    def _arm_problems(self) -> Problems:
        owners: dict[str, int] = {}
        for index, arm in enumerate(self.arms):
            for word in dict.fromkeys((arm.id, arm.name)):
                if owners.setdefault(word, index) != index:
                    yield "arms", f"Two arms are called {word!r}. Give each its own id and name."
        if self.control is not None and self.control not in self.arm_ids:
            yield "control", f"{self.control!r} is not an arm's id. {suggestion(self.control, self.arm_ids)}"

    def _size_problems(self) -> Problems:
        arms = len(self.arms)
        if self.sample_size < 2 * arms:
            yield "sample_size", f"Must be at least {2 * arms}, which is two participants for each arm."
        if self.schedule.type == "counts":
            if self.schedule.at[0] < (smallest := self.smallest_batch):
                yield "schedule.at", f"The first boundary must be at least {smallest} for {arms} arms."
            if self.schedule.at[-1] > self.sample_size:
                yield "schedule.at", f"{self.schedule.at[-1]} is past the sample size, {self.sample_size}."

    @property
    def looks_only_to_switch(self) -> bool:
        """Switches thin out as one arm takes over, so a blinded trial publishes at every boundary."""
        return self.policy.switches_rarely and not self.blinded

    def _covariate_policy_problems(self) -> Problems:
        yield from model_problems(self.covariates, len(self.arms), self.policy.type)
        for name in ("strata", "stratify_by_site"):
            if getattr(self, name):
                yield (
                    name,
                    f"{self.policy.type} balances no groups. Make this a covariate.",
                )

    def _enrolment_problems(self) -> Problems:
        if self.blinded and self.policy.on_winner == "continue":
            yield (
                "policy.on_winner",
                "Looks would end, which tells blinded staff what everyone gets. Use stop.",
            )
        if self.stratify_by_site and not self.sites:
            yield "stratify_by_site", "List the trial's `sites`, or remove this."
        if ALL_SITES in self.sites:
            yield "sites", f"{ALL_SITES!r} stands for every site in a grant. Give that site another id."
        try:
            self.allows_id("")
        except re2.error as error:
            yield "id_pattern", f"Not a regular expression in RE2 syntax: {error.args[0].decode()}."


class ProtocolSchema(Section):
    model = Protocol

    id = Slug(required=True)
    title = Text(500)
    arms = Items(fields.Nested(ArmSchema), 2, MOST_ARMS, required=True)
    control = Label()
    outcome = fields.Nested(OutcomeSchema, required=True)
    sample_size = Count(4, LARGEST_TRIAL, required=True)
    schedule = fields.Nested(ScheduleSchema)
    policy = fields.Nested(PolicySchema)
    strata = Named(Items(Label(), 1, 1000, validate=distinct), 20)
    covariates = Named(fields.Nested(CovariateSchema), MOST_COVARIATES)
    sites = Items(Label(), 0, MOST_SITES, validate=distinct)
    stratify_by_site = Flag()
    eligibility = Items(Label(), 0, 100, validate=distinct)
    id_pattern = Text(200)
    blinding = Choice("open", "blinded")
    approval = Choice("automatic", "committee")
    approval_days = Number(validate=validate.Range(0, 3650))
    analysis = fields.Nested(AnalysisSchema)


_SCHEMA = ProtocolSchema()


def load_protocol(data: Any) -> Protocol:
    protocol: Protocol = _SCHEMA.read(data)
    return protocol
