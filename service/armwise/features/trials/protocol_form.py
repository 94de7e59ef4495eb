"""A protocol as a form, with a box for every field."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from marshmallow import ValidationError

from armwise.errors import Refusal
from armwise.features.trials.form import applicability
from armwise.features.trials.form.boxes import Box, Form, Rows, Values
from armwise.features.trials.form.derivation import derived_form
from armwise.methods.numerics.arrays import Json
from armwise.methods.versions import current_method
from armwise.protocol import Protocol, load_protocol
from armwise.protocol.outcome import OUTCOMES
from armwise.protocol.policy import POLICIES
from armwise.protocol.randomisation import RANDOMISERS
from armwise.protocol.trial import ProtocolSchema
from armwise.trial.analysis.stages import name_of_test


def protocol_form() -> Form:
    return _form_with(*OUTCOMES, *POLICIES, *RANDOMISERS)


@lru_cache(1)
def _form_with(*kinds: str) -> Form:
    """Registering a kind makes a new one."""
    return derived_form("protocol", ProtocolSchema().fields, Protocol, applicability.of_a_protocol())


def protocol_from(values: Values) -> Protocol:
    form = protocol_form()
    document = form.read(values)
    document.setdefault("outcome", {})  # so that each of its empty boxes is marked
    with form.blaming_boxes(values):
        return load_protocol(document)


def as_the_form_has_it(draft: Protocol) -> Protocol:
    """A draft from before there was a choice of test shows the one that activation would give it."""
    return replace(draft, analysis=replace(draft.analysis, test=name_of_test(draft, current_method())))


def values_of(protocol: Protocol) -> dict[str, str]:
    """Defaults are left empty. Written out, they would stop following the choices that they depend on."""
    form, protocol = protocol_form(), as_the_form_has_it(protocol)
    document = protocol.to_json()
    for part in form.parts:
        if isinstance(part, Rows) and (items := document.get(part.path)):
            for item in items.values() if part.named else items:
                _drop_defaults(item, part.item.deserialize)
    values = form.write(document)
    optional = [
        part for part in form.parts if isinstance(part, Box) and not part.required and part.name in values
    ]
    # Its boundaries imply a schedule's type, but the box would then have to be guessed at.
    if protocol.schedule.type != protocol.policy.kind.usual_schedule:
        optional = [box for box in optional if box.name != "schedule.type"]
    usual = [box.name for box in optional if values[box.name] == box.default]
    for names in (usual, *([box.name] for box in optional)):  # most go at the first try
        shorter = {name: text for name, text in values.items() if name not in names}
        with suppress(Refusal):
            if shorter != values and protocol_from(shorter) == protocol:
                values = shorter
    return values


def _drop_defaults(item: Any, load: Callable[[Json], Any]) -> None:
    if not isinstance(item, dict):
        return
    with suppress(ValidationError):
        whole = load(item)
        for name in list(item):
            with suppress(ValidationError):
                if load({each: value for each, value in item.items() if each != name}) == whole:
                    del item[name]
