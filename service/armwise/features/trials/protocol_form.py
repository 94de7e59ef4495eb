"""A protocol as a form. Whatever the boxes cannot hold exactly stays in a box of JSON, so nothing is lost."""

import copy
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from armwise.errors import Invalid, Refusal, Unreadable
from armwise.methods.numerics.arrays import Json
from armwise.methods.versions import current_method
from armwise.protocol import Protocol, load_protocol
from armwise.protocol.files import parse_json
from armwise.protocol.trial import ProtocolSchema
from armwise.trial.analysis.stages import name_of_test
from armwise.web.forms import choices, listed, number

MORE = "more"
_SCHEMA = ProtocolSchema()


def _pairs(text: str) -> list[tuple[str, str]]:
    split = (line.partition(":") for line in text.splitlines() if line.strip())
    return [(name.strip(), rest.strip()) for name, _, rest in split]


def _range(text: str, path: str) -> list[int | float]:
    ends = text.replace("−", "-").split("to")
    if len(ends) != 2:
        raise Invalid({path: ["Give the lowest and the highest value, as 0 to 52."]})
    return [number(end.strip(), path) for end in ends]


# For each kind of box: from its text to a value, and back.
_KINDS: dict[str, tuple[Callable[[str, str], Any], Callable[[Any], str]]] = {
    "text": (lambda text, path: text, str),
    "choice": (lambda text, path: text, str),
    "number": (number, lambda value: f"{value:.15g}"),
    "flag": (lambda text, path: True, lambda value: "yes" if value else ""),
    "list": (lambda text, path: listed(text), ", ".join),
    "range": (
        _range,
        lambda ends: " to ".join(f"{end:.15g}" for end in ends),
    ),
    "boundaries": (
        lambda text, path: [int(item) if item.isdecimal() else item for item in listed(text)],
        lambda value: ", ".join(map(str, value)),
    ),
    "arms": (
        lambda text, path: [{"id": id, "name": name or id} for id, name in _pairs(text)],
        lambda arms: "\n".join(
            arm["id"] if arm["name"] == arm["id"] else f"{arm['id']}: {arm['name']}" for arm in arms
        ),
    ),
    "strata": (
        lambda text, path: {name: listed(levels) for name, levels in _pairs(text)},
        lambda strata: "\n".join(f"{name}: {', '.join(levels)}" for name, levels in strata.items()),
    ),
}


@dataclass(frozen=True)
class Box:
    path: str
    label: str
    kind: str = "text"
    hint: str = ""

    @property
    def choices(self) -> list[str]:
        return choices(_SCHEMA, self.path)

    @property
    def default(self) -> str:
        return (
            ""
            if self.path.startswith("outcome.") or self.kind != "choice"
            else f"Default ({self.choices[0]})"
        )


SECTIONS = {
    "Trial": [
        Box("id", "Id", hint="Letters, digits and hyphens. It cannot be changed later."),
        Box("title", "Title"),
        Box("arms", "Arms", "arms", "One a line, as id: name."),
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
            "A binary outcome is 1 where the named event happened.",
        ),
        Box("outcome.follow_up_days", "Days of follow-up", "number", "May be 0."),
        Box(
            "outcome.range",
            "Range of a measurement",
            "range",
            "The lowest and highest possible values, as 0 to 52. Give it for a continuous outcome, "
            "so that a slip or a missing-value code such as -99 is refused.",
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
        Box("schedule.timezone", "A calendar's time zone"),
        Box("policy.type", "Policy", "choice"),
        Box("policy.allocation", "Shares of the open arms", "choice"),
        Box("policy.risk", "Risk of dropping a best arm", "number", "0.05 unless given."),
        Box("approval", "Approval of each plan", "choice"),
    ],
    "Analysis": [
        Box(
            "analysis.test",
            "Test",
            "choice",
            "The cumulative test has more power. Choose stagewise if your analysis plan names it.",
        ),
    ],
    "Enrolment": [
        Box("blinding", "Blinding", "choice"),
        Box("sites", "Sites", "list", "Optional. Separate them with commas."),
        Box("stratify_by_site", "Balance inside each site", "flag"),
        Box("strata", "Strata", "strata", "Optional. One a line, as sex: f, m."),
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
            parent[name] = _KINDS[box.kind][0](text, box.path)
    return load_protocol(data)


def as_the_form_has_it(draft: Protocol) -> Protocol:
    """A draft from before there was a choice of test shows the one that activation would give it."""
    return replace(draft, analysis=replace(draft.analysis, test=name_of_test(draft, current_method())))


def form_from(protocol: Protocol) -> dict[str, str]:
    data, form = _without_defaults(as_the_form_has_it(protocol)), {}
    for box in _BOXES:
        (parse, show), (parent, name) = _KINDS[box.kind], _place(data, box.path)
        if (
            name in parent
            and parse(text := show(parent[name]), box.path) == parent[name]
            and text == text.strip()
            and (box.kind in ("arms", "strata") or "\n" not in text)
        ):
            form[box.path] = text
            del parent[name]
    rest = {name: value for name, value in data.items() if value != {}}
    return form | {MORE: json.dumps(rest, indent=2, ensure_ascii=False) if rest else ""}


def _place(data: Any, path: str) -> tuple[Any, str]:
    section, _, name = path.rpartition(".")
    return data.setdefault(section, {}) if section and isinstance(data, dict) else data, name


def _without_defaults(protocol: Protocol) -> Json:
    """A default that was written out would stop following the fields that it depends on."""
    data = protocol.to_json()
    for path in list(_paths(data)):
        shorter = copy.deepcopy(data)
        parent, name = _place(shorter, path)
        del parent[name]
        with suppress(Refusal):
            if load_protocol(shorter) == protocol:
                data = shorter
    return data


def _paths(data: Json) -> Iterator[str]:
    for name, value in data.items():
        if name in ("outcome", "schedule", "policy", "analysis"):
            yield from (f"{name}.{inner}" for inner in value)
        else:
            yield name
