"""Changes such as a later release might make, none of which may touch a stored trial."""

from dataclasses import dataclass, fields, replace

from marshmallow.fields import Nested

from armwise.errors import Invalid
from armwise.ledger import records
from armwise.methods import versions
from armwise.protocol import trial
from armwise.protocol.analysis import AnalysisSchema, AnalysisSettings
from armwise.protocol.fields import Choice, Number
from armwise.trial import events, machine


@dataclass(frozen=True)
class LaterAnalysis(AnalysisSettings):
    alpha: float = 0.01
    wording: str = "old"


class LaterAnalysisSchema(AnalysisSchema):
    model = LaterAnalysis
    wording = Choice("old", "new", load_default="new")


class LaterProtocolSchema(trial.ProtocolSchema):
    analysis = Nested(LaterAnalysisSchema)
    approval_days = Number(load_default=3.0)


def become_a_later_release(patch):
    """A new field, other defaults, a stricter rule, and a method in which every number differs."""
    latest = versions.current_method()
    values = {each.name: getattr(latest, each.name) for each in fields(latest)}
    moved = {name: value + 1 for name, value in values.items() if isinstance(value, int)}
    moved |= {name: value / 2 for name, value in values.items() if isinstance(value, float)}
    patch.setitem(versions.METHODS, latest.number + 1, replace(latest, **moved))
    patch.setattr(trial, "_SCHEMA", LaterProtocolSchema())
    edition, apply = machine.EDITION + 1, machine.apply

    def stricter(state, event, stamp):
        if (
            stamp.edition >= edition
            and isinstance(event, events.Registered)
            and event.protocol.analysis.alpha > 0.02
        ):
            raise Invalid({"alpha": ["Too lax for this release."]})
        return apply(state, event, stamp)

    patch.setattr(machine, "EDITION", edition)
    patch.setattr(records, "REVISED_ACTIONS", records.REVISED_ACTIONS | {records.REGISTERED})
    patch.setattr(machine, "apply", stricter)
