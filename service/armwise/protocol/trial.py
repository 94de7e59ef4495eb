"""A trial's whole design, and the one schema that loads it."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Any

import re2
import rfc8785
from marshmallow import ValidationError, fields, pre_load, validate, validates_schema

from armwise.errors import Invalid
from armwise.protocol.adjustment import Term, adjustment_problems, terms_of
from armwise.protocol.analysis import AnalysisSchema, AnalysisSettings
from armwise.protocol.arms import AddedArm, Arm, ArmSchema, description_problems
from armwise.protocol.covariates import MOST_COVARIATES, Covariate, CovariateSchema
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
from armwise.protocol.outcome import OUTCOMES, Outcome, outcome_schema
from armwise.protocol.outcome_rules import outcome_problems
from armwise.protocol.own_rules import own_rule_problems
from armwise.protocol.policy import POLICIES, PolicySettings, policy_named, policy_schema
from armwise.protocol.randomisation import (
    RANDOMISERS,
    RandomisationSettings,
    randomisation_schema,
    randomiser_named,
)
from armwise.protocol.registry import Pluggable
from armwise.protocol.schedule import LARGEST_TRIAL, Schedule, ScheduleSchema
from armwise.protocol.supply import KitSettings, KitSettingsSchema

MOST_ARMS = 200
MOST_SITES = 5000
MOST_FURTHER_OUTCOMES = 30
ALL_SITES = "all"

# RE2 matches in linear time, so no pattern can stall enrolment.
_QUIET = re2.Options()
_QUIET.log_errors = False


@dataclass(frozen=True)
class Protocol:
    """A trial's whole design. Its attributes are the fields of a protocol file, and it never changes.

    Get one from `armwise.load_protocol` or `armwise.template`, which check it, and vary it with `changed`.
    """

    # A default here, or in any part, is what a recorded protocol means by leaving the field out.
    # So once a field can be absent from one, its default is fixed. New trials get another by `load_default`.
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
    site_targets: Mapping[str, int] | None = None  # only for reports
    stratify_by_site: bool = False
    eligibility: tuple[str, ...] = ()
    id_pattern: str | None = None
    blinding: str = "open"
    approval: str = "automatic"
    approval_days: float = 14
    analysis: AnalysisSettings = field(default_factory=AnalysisSettings)
    randomisation: RandomisationSettings | None = None
    early_outcome: Outcome | None = None
    secondary_outcomes: tuple[Outcome, ...] = ()
    safety_outcomes: tuple[Outcome, ...] = ()
    supply: str | None = None  # None for codes
    kits: KitSettings | None = None
    added: tuple[AddedArm, ...] = ()  # the last so many of `arms`. They are never part of the document.
    practice: bool = field(default=False, compare=False)  # of the trial, and no part of the document either
    # The JSON that a ledger or a database holds, if this came from one. A changed copy does not inherit it.
    _recorded: bytes | None = field(default=None, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.schedule.type:
            object.__setattr__(self, "schedule", replace(self.schedule, type=self.policy.kind.usual_schedule))
        if not self.analysis.spending:
            tests = self.control is not None and not (self.analysis_obstacle or self.analysis.efficacy)
            spending = "obrien_fleming" if tests else "none"
            object.__setattr__(self, "analysis", replace(self.analysis, spending=spending))

    @cached_property
    def registered(self) -> "Protocol":
        """Without the arms that were added, which move no boundary and no frozen weight."""
        return replace(self, arms=self.arms[: -len(self.added)], added=()) if self.added else self

    def with_added(self, added: tuple[AddedArm, ...]) -> "Protocol":
        """With just these added to the registered arms. It is kept, since every request asks."""
        if added == self.added:
            return self
        base = self.registered
        if added and added not in base._with_added:
            amended = replace(base, arms=(*base.arms, *(each.arm for each in added)), added=added)
            vars(amended)["registered"] = base
            base._with_added[added] = amended
        return base._with_added.get(added, base)

    @cached_property
    def for_practice(self) -> "Protocol":
        marked = replace(self, practice=True)
        object.__setattr__(marked, "_recorded", self._recorded)
        return marked

    @cached_property
    def _with_added(self) -> dict[tuple[AddedArm, ...], "Protocol"]:
        return {}

    @property
    def added_arms(self) -> dict[int, AddedArm]:
        """By index."""
        return dict(enumerate(self.added, len(self.arms) - len(self.added)))

    @cached_property
    def analysis_obstacle(self) -> str | None:
        return self.policy.kind.analysis_obstacle(self.registered)

    @cached_property
    def arm_ids(self) -> tuple[str, ...]:
        return tuple(arm.id for arm in self.arms)

    @cached_property
    def ratios(self) -> tuple[int, ...]:
        return tuple(arm.ratio or 1 for arm in self.arms)

    @property
    def further_outcomes(self) -> dict[str, tuple[Outcome, ...]]:
        """All but the main one, by the field that holds them."""
        return {
            "early_outcome": (self.early_outcome,) if self.early_outcome else (),
            "secondary_outcomes": self.secondary_outcomes,
            "safety_outcomes": self.safety_outcomes,
        }

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """A stored value names its outcome by the place here. The main one is 0, and any early one 1."""
        return (self.outcome, *chain.from_iterable(self.further_outcomes.values()))

    @property
    def steering_index(self) -> int:
        """Of the outcome by which looks drop arms and set shares."""
        return int(self.early_outcome is not None)

    @property
    def steering_outcome(self) -> Outcome:
        return self.early_outcome or self.outcome

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return terms_of(self)

    @property
    def control_index(self) -> int | None:
        return None if self.control is None else self.arm_ids.index(self.control)

    @property
    def randomising(self) -> RandomisationSettings:
        """`randomisation`, or what leaving it out means."""
        return self.randomisation or RandomisationSettings()

    @property
    def uses_kits(self) -> bool:
        return self.supply == "kits"

    @property
    def kit_settings(self) -> KitSettings:
        return self.kits or KitSettings()

    @property
    def blinded(self) -> bool:
        return self.blinding == "blinded"

    @cached_property
    def boundaries(self) -> tuple[int, ...]:
        """The counts, of participants or events, at which batches end. A calendar has only the last."""
        return self.policy.kind.boundaries(self.registered)

    @cached_property
    def dimension(self) -> int:
        return self.policy.kind.dimension(self.registered)

    @property
    def smallest_batch(self) -> int:
        return self.policy.kind.smallest_batch(self.registered)

    @property
    def looks_only_to_switch(self) -> bool:
        return self.policy.kind.looks_only_to_switch(self)

    def is_final_look(self, boundary: int) -> bool:
        """Where events are counted, the last boundary has a look too, which ends the trial."""
        return self.schedule.by_events and boundary == len(self.boundaries)

    def allows_id(self, participant_id: str) -> bool:
        return self.id_pattern is None or bool(re2.fullmatch(self.id_pattern, participant_id, _QUIET))

    def to_json(self) -> dict[str, Any]:
        """As it was recorded or, for a new protocol, with every default written out."""
        base = self.registered
        written: dict[str, Any] = json.loads(base._recorded) if base._recorded else _SCHEMA.dump(base)
        return written

    def changed(self, **fields: Any) -> "Protocol":
        """A checked copy with these fields replaced, as in `changed(sample_size=600)`.

        A section such as `policy` is replaced whole, and None removes a field.
        """
        document = self.to_json()
        # These two defaults follow from other sections, so they must follow the change too.
        for section, name in (("schedule", "type"), ("analysis", "spending")):
            without = document | {section: {**document[section], name: None}}
            with suppress(Invalid):
                document = without if load_protocol(without) == load_protocol(document) else document
        return load_protocol(document | fields)

    def digest(self) -> str:
        """SHA-256 of the protocol's canonical JSON (RFC 8785)."""
        return hashlib.sha256(rfc8785.dumps(self.to_json())).hexdigest()

    def is_valid(self) -> bool:
        """For the verifier, since a recorded protocol is loaded unchecked.

        So `problems` must never refuse what a release accepted. Such a rule goes in the state machine.
        """
        parts: list[Any] = [*self.arms, *self.covariates.values(), *self.outcomes, self.schedule, self.policy]
        return not any(any(part.problems()) for part in (*parts, self.analysis, self.randomising, self))

    def problems(self) -> Problems:
        yield from self.arm_problems()
        yield from self._size_problems()
        yield from self._enrolment_problems()
        yield from self.policy.kind.conflicts(self)
        yield from self.randomising.kind.conflicts(self)
        yield from self.analysis.conflicts(self.control, self.analysis_obstacle)
        yield from outcome_problems(self)
        yield from adjustment_problems(self)
        yield from own_rule_problems(self)

    def arm_problems(self) -> Problems:
        yield from description_problems(self.arms)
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

    def _enrolment_problems(self) -> Problems:
        if self.blinded and self.policy.on_winner == "continue":
            yield (
                "policy.on_winner",
                "Looks would end, which tells blinded staff what everyone gets. Use stop.",
            )
        if self.uses_kits and not self.blinded:
            yield "supply", "Kits are for a blinded trial. Set `blinding` to blinded, or remove this."
        if self.kits and not self.uses_kits:
            yield "kits", "This is for a trial whose `supply` is kits. Set that, or remove this."
        if self.stratify_by_site and not self.sites:
            yield "stratify_by_site", "List the trial's `sites`, or remove this."
        if unknown := [site for site in self.site_targets or () if site not in self.sites]:
            yield "site_targets", f"{unknown[0]!r} is not among the trial's `sites`."
        if ALL_SITES in self.sites:
            yield "sites", f"{ALL_SITES!r} stands for every site in a grant. Give that site another id."
        try:
            self.allows_id("")
        except re2.error as error:
            yield "id_pattern", f"Not a regular expression in RE2 syntax: {error.args[0].decode()}."


def new_arm_problems(new: Arm, existing: Iterable[Arm]) -> Iterator[str]:
    """A file names an arm by its id or its name, without regard to letter case or spacing."""
    taken = {_as_read(word): word for arm in existing for word in (arm.id, arm.name)}
    for word in dict.fromkeys((new.id, new.name)):
        if other := taken.get(_as_read(word)):
            yield f"A file could not tell {word!r} from the arm {other!r}. Give it its own id and name."


def new_site_problems(new: Iterable[str], existing: Iterable[str] = ()) -> Iterator[str]:
    """What is wrong with the ids of sites that are being added. Recorded sites are not held to this."""
    taken = {_as_read(site): site for site in existing}
    for site in new:
        read = _as_read(site)
        if "," in read:
            yield f"{site!r} has a comma, which separates sites in a list. Give each site an id of its own."
        elif read == ALL_SITES:
            yield f"{site!r} stands for every site in a grant. Give that site another id."
        elif (other := taken.setdefault(read, site)) != site:
            yield f"{site!r} would be taken for {other!r}. Sites must differ in more than case or spacing."


def _as_read(site: str) -> str:
    """Without the differences that a person, or an imported file, overlooks."""
    text = unicodedata.normalize("NFKC", site).casefold()
    return " ".join("".join(each for each in text if unicodedata.category(each) != "Cf").split())


def _outcome_field(**options: Any) -> fields.Field[Any]:
    return Pluggable(OUTCOMES, ("type",), OUTCOMES.get, outcome_schema, **options)


class ProtocolSchema(Section):
    model = Protocol

    id = Slug(required=True)
    title = Text(500)
    arms = Items(fields.Nested(ArmSchema), 2, MOST_ARMS, required=True)
    control = Label()
    outcome = _outcome_field(required=True)
    early_outcome = _outcome_field()
    secondary_outcomes = Items(_outcome_field(), 0, MOST_FURTHER_OUTCOMES)
    safety_outcomes = Items(_outcome_field(), 0, MOST_FURTHER_OUTCOMES)
    sample_size = Count(4, LARGEST_TRIAL, required=True)
    schedule = fields.Nested(ScheduleSchema)
    policy = Pluggable(POLICIES, ("type", "rule"), policy_named, policy_schema)
    strata = Named(Items(Label(), 1, 1000, validate=distinct), 20)
    covariates = Named(fields.Nested(CovariateSchema), MOST_COVARIATES)
    sites = Items(Label(), 0, MOST_SITES, validate=distinct)
    site_targets = Named(Count(1, LARGEST_TRIAL), MOST_SITES)
    stratify_by_site = Flag()
    eligibility = Items(Label(), 0, 100, validate=distinct)
    id_pattern = Text(200)
    blinding = Choice("open", "blinded")
    supply = Choice("codes", "kits")
    kits = fields.Nested(KitSettingsSchema)
    approval = Choice("automatic", "committee")
    approval_days = Number(validate=validate.Range(0, 3650))
    analysis = fields.Nested(AnalysisSchema)
    randomisation = Pluggable(RANDOMISERS, ("method",), randomiser_named, randomisation_schema)

    @validates_schema
    def _check_new_sites(self, data: dict[str, Any], partial: Any, **kwargs: Any) -> None:
        """Not among `problems`, since a release accepted such sites and its protocols must stay valid."""
        if not partial and (found := list(new_site_problems(data.get("sites", ())))):
            raise ValidationError(found, "sites")

    @pre_load
    def _with_every_section(self, data: Any, **kwargs: Any) -> Any:
        """So that a section's `load_default` reaches a new protocol which leaves the whole section out."""
        if not isinstance(data, Mapping):
            return data
        data = {name: value for name, value in data.items() if name != "$schema"}  # it is only for editors
        return {**data, **{name: {} for name in ("schedule", "policy", "analysis") if data.get(name) is None}}


_SCHEMA = ProtocolSchema()


def load_protocol(data: Any) -> Protocol:
    """A new protocol, under today's defaults and rules."""
    protocol: Protocol = _SCHEMA.read(data)
    return protocol


def load_recorded(document: Mapping[str, Any]) -> Protocol:
    """A protocol as some release recorded it. Later defaults and rules leave its meaning and hash alone."""
    protocol: Protocol = _SCHEMA.read(document, partial=True)
    object.__setattr__(protocol, "_recorded", json.dumps(document).encode())
    return protocol
