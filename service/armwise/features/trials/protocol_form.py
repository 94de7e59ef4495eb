"""A protocol as a form. Whatever the boxes cannot hold exactly stays in a box of JSON, so nothing is lost."""

import copy
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from armwise.errors import Invalid, Refusal, Unreadable
from armwise.features.trials.form_text import KINDS
from armwise.methods.numerics.arrays import Json
from armwise.methods.versions import current_method
from armwise.protocol import Outcome, Protocol, load_protocol
from armwise.protocol.files import parse_json
from armwise.protocol.outcome import OUTCOMES
from armwise.protocol.trial import ProtocolSchema
from armwise.trial.analysis.stages import name_of_test
from armwise.web.forms import choices

MORE = "more"
_SCHEMA = ProtocolSchema()
_DECIDING = ("outcome", "early_outcome")


@dataclass(frozen=True)
class Box:
    path: str
    label: str
    kind: str = "text"
    hint: str = ""

    @property
    def control(self) -> str:
        return KINDS[self.kind].control

    @property
    def choices(self) -> list[str]:
        """A kind of outcome that cannot decide has no box of its own."""
        offered = choices(_SCHEMA, self.path) if self.kind == "choice" else []
        return [each for each in offered if each not in OUTCOMES or OUTCOMES[each].can_decide]

    @property
    def default(self) -> str:
        has_one = self.kind == "choice" and self.path.partition(".")[0] not in _DECIDING
        return f"Default ({self.choices[0]})" if has_one else ""


EARLY, FURTHER = "Early outcome", "Secondary and safety outcomes"
OWN_RULES = "Rules against the control"
# The sections that stay folded while they are empty, with what they are for.
OPTIONAL_SECTIONS = {
    EARLY: "Looks drop arms and set shares by an early outcome. Tests and the analysis use the main one.",
    FURTHER: "These are recorded and summarised by arm, and decide nothing.",
    OWN_RULES: "For a protocol with bounds of its own, or a test of non-inferiority. They need a control.",
}
SECTIONS = {
    "Trial": [
        Box("id", "Id", hint="Letters, digits and hyphens. It cannot be changed later."),
        Box("title", "Title"),
        Box(
            "arms",
            "Arms",
            "arms",
            "One a line, as id: name. For unequal shares, end a line with “; ratio: 2”.",
        ),
        Box("control", "Control arm's id", hint="Optional. The control is never dropped."),
        Box("sample_size", "Sample size", "number"),
    ],
    "Outcome": [
        Box("outcome.name", "Outcome's name"),
        Box("outcome.type", "Type of outcome", "choice"),
        Box(
            "outcome.better",
            "Which is better",
            "choice",
            "A binary outcome is 1 where the named event happened. A time to event takes later or sooner.",
        ),
        Box(
            "outcome.follow_up_days",
            "Days of follow-up",
            "number",
            "May be 0. For a time to event, the longest that anyone is followed.",
        ),
        Box(
            "outcome.range",
            "Range of a measurement",
            "range",
            "The lowest and highest possible values, as 0 to 52. Give it for a continuous outcome, "
            "so that a slip or a missing-value code such as -99 is refused.",
        ),
        Box(
            "outcome.levels",
            "Levels of an ordinal outcome",
            "levels",
            "Whole numbers or names, lowest first, as 0, 1, 2.",
        ),
        Box(
            "outcome.early_levels",
            "Levels that can be known early",
            "levels_or_none",
            "Such as death. The worst level unless given. Type none if there is none.",
        ),
        Box(
            "outcome.contact_days",
            "Days between contacts",
            "number",
            "For a time to event: a look waits until those at risk were heard from this recently. "
            "90 unless given.",
        ),
    ],
    EARLY: [
        Box("early_outcome.name", "Name of the early outcome"),
        Box("early_outcome.type", "Type of the early outcome", "choice"),
        Box("early_outcome.better", "What is better on the early outcome", "choice"),
        Box("early_outcome.follow_up_days", "Days for which the early outcome is followed", "number"),
        Box("early_outcome.range", "Range of the early outcome", "range", "For a measurement."),
        Box("early_outcome.levels", "Levels of the early outcome", "levels", "If it is ordinal."),
        Box(
            "early_outcome.contact_days",
            "Days between the early outcome's contacts",
            "number",
            "For a time to event.",
        ),
    ],
    FURTHER: [
        Box(
            "secondary_outcomes",
            "Secondary outcomes",
            "outcomes",
            "One a line, as name: type, what is better, days. Any settings follow semicolons, "
            "as pain: ordinal, lower, 30; levels: 0, 1, 2",
        ),
        Box(
            "safety_outcomes",
            "Safety outcomes",
            "outcomes",
            "Likewise. A number of episodes is written as falls: count, lower, 90",
        ),
    ],
    "Adapting": [
        Box("schedule.type", "Schedule", "choice"),
        Box("schedule.batches", "Batches", "number", "Optional, for minimax, geometric and even."),
        Box(
            "schedule.at",
            "Boundaries",
            "boundaries",
            "For counts: 100, 300. For a calendar: 2030-01-31T09:00.",
        ),
        Box("schedule.counting", "What the schedule counts", "choice", "Events need a time to event."),
        Box(
            "schedule.final",
            "Final count",
            "number",
            "When counting events, or the control's participants: the trial ends there.",
        ),
        Box("schedule.timezone", "The time zone of dates"),
        Box("policy.type", "Policy", "choice"),
        Box("policy.allocation", "Shares of the open arms", "choice"),
        Box("policy.risk", "Risk of dropping a best arm", "number", "0.05 unless given."),
        Box(
            "policy.keep_best",
            "Most arms kept",
            "by_look",
            "Optional. Besides the control, for each interim look, as none, 2, 1.",
        ),
        Box(
            "policy.superiority",
            "Superiority threshold",
            "one_or_by_look",
            "For bayesian, such as 0.99, or a list by look.",
        ),
        Box(
            "policy.inferiority",
            "Inferiority threshold",
            "one_or_by_look",
            "For bayesian, such as 0.01, or a list by look.",
        ),
        Box("approval", "Approval of each plan", "choice"),
    ],
    "Analysis": [
        Box(
            "analysis.test",
            "Test",
            "choice",
            "The cumulative test has more power. Choose stagewise if your analysis plan names it.",
        ),
        Box(
            "analysis.adjust_for",
            "Adjust for",
            "list_or_none",
            "Names of strata or covariates, or site. The strata unless given. Type none for no adjustment.",
        ),
        Box(
            "analysis.expected_events",
            "Events expected",
            "number",
            "On all arms together. A time to event with a control needs it, "
            "unless it counts events or has one batch.",
        ),
    ],
    OWN_RULES: [
        Box(
            "analysis.efficacy",
            "Efficacy bounds",
            "by_look",
            "In place of alpha spending: a z for each look and one for the end, as none, 2.8, 1.98.",
        ),
        Box(
            "analysis.futility",
            "Futility bounds",
            "one_or_by_look",
            "One z for all looks from a quarter of the way on, or one for each interim look, as none, 0.5. "
            "End a list of one with a comma.",
        ),
        Box(
            "analysis.multiplicity",
            "What alpha covers",
            "choice",
            "All comparisons together (family), or each one (pairwise).",
        ),
        Box(
            "analysis.on_efficacy",
            "When an arm succeeds",
            "choice",
            "End enrolment, or close that arm while the others go on.",
        ),
        Box(
            "analysis.margin",
            "Non-inferiority margin",
            "number",
            "A difference in the outcome's units, as 0.12 for 12 points, or a ratio above 1.",
        ),
    ],
    "Enrolment": [
        Box("blinding", "Blinding", "choice"),
        Box(
            "supply",
            "Supply",
            "choice",
            "For a blinded trial. Codes need a pharmacist at each site, and kits do not.",
        ),
        Box(
            "kits.low_stock", "Low stock", "number", "For kits: so few of one arm at a site. 2 unless given."
        ),
        Box("kits.shelf_days", "Days that a kit must last", "number", "For kits: 0 unless given."),
        Box(
            "randomisation.method",
            "Randomisation",
            "choice",
            "The urn balances each combination of strata. Minimisation balances each factor.",
        ),
        Box(
            "randomisation.chance",
            "Chance of the best-balancing arm",
            "number",
            "For minimisation: 0.6 to 0.9, and 0.8 unless given.",
        ),
        Box("sites", "Sites", "list", "Optional. Separate them with commas."),
        Box("stratify_by_site", "Balance inside each site", "flag"),
        Box("strata", "Strata", "strata", "Optional. One a line, as sex: f, m."),
        Box(
            "covariates",
            "Covariates",
            "covariates",
            "Optional. One a line, as age: 18 to 90 or smoker: yes, no. "
            "End a line with “; optional” if it may be unknown.",
        ),
        Box("eligibility", "Confirmations at enrolment", "list", "Optional, such as consent."),
    ],
}
_BOXES = [box for boxes in SECTIONS.values() for box in boxes]
LABELS = {box.path: box.label for box in _BOXES} | {MORE: "Other fields, as JSON"}


def protocol_from(form: Mapping[str, str]) -> Protocol:
    try:
        data = parse_json(form.get(MORE, "").strip().encode() or b"{}")
    except Unreadable as error:
        raise Invalid({MORE: [str(error)]}) from None
    if isinstance(data, dict):
        data.setdefault("outcome", {})  # so that each of its empty boxes is marked
    for box in _BOXES:
        if text := form.get(box.path, "").strip():
            parent, name = _place(data, box.path)
            if not isinstance(parent, dict) or name in parent:
                raise Invalid({MORE: [f"Give a JSON object, without {box.path}: that has a box of its own."]})
            parent[name] = KINDS[box.kind].parse(text, box.path)
    return load_protocol(data)


def as_the_form_has_it(draft: Protocol) -> Protocol:
    """A draft from before there was a choice of test shows the one that activation would give it."""
    return replace(draft, analysis=replace(draft.analysis, test=name_of_test(draft, current_method())))


def form_from(protocol: Protocol) -> dict[str, str]:
    data, form = _without_defaults(as_the_form_has_it(protocol)), {}
    for box in _BOXES:
        parent, name = _place(data, box.path)
        if name in parent and (text := _exactly(box, parent[name])):
            form[box.path] = text
            del parent[name]
    rest = {name: value for name, value in data.items() if value != {}}
    return form | {MORE: json.dumps(rest, indent=2, ensure_ascii=False) if rest else ""}


def _exactly(box: Box, value: Any) -> str | None:
    """The value as the box's text, if that is read back as the same."""
    kind = KINDS[box.kind]
    text = kind.show(value)
    with suppress(Refusal):
        fits = text == text.strip() and (kind.control == "textarea" or "\n" not in text)
        if fits and kind.parse(text, box.path) == value:
            return text
    return None


def _place(data: Any, path: str) -> tuple[Any, str]:
    section, _, name = path.rpartition(".")
    return data.setdefault(section, {}) if section and isinstance(data, dict) else data, name


def _without_defaults(protocol: Protocol) -> Json:
    """A default that was written out would stop following the fields that it depends on."""
    data = protocol.to_json()
    for name, outcomes in protocol.further_outcomes.items():
        if isinstance(data.get(name), list):
            data[name] = list(map(_briefly, outcomes, data[name]))
    for path in list(_paths(data)):
        shorter = copy.deepcopy(data)
        parent, name = _place(shorter, path)
        del parent[name]
        with suppress(Refusal):
            if load_protocol(shorter) == protocol:
                data = shorter
    return data


def _briefly(outcome: Outcome, written: Json) -> Json:
    """For a line of its own, which starts with its name."""
    usual = {field.name: field.default for field in fields(outcome) if field.name != "name"}
    return {name: value for name, value in written.items() if usual.get(name) != value}


def _paths(data: Json) -> Iterator[str]:
    for name, value in data.items():
        if name in (*_DECIDING, "schedule", "policy", "analysis"):
            yield from (f"{name}.{inner}" for inner in value)
        elif name == "randomisation":  # its method stays, since an empty section is read as none
            yield from (f"{name}.{inner}" for inner in value if inner != "method")
        else:
            yield name
