"""Checking a connection's settings against the REDCap project's design, which may change at any time."""

from dataclasses import dataclass
from typing import NamedTuple

from armwise.features.imports.files.columns import Column
from armwise.features.imports.outcome_cells import as_option
from armwise.features.imports.outcome_tables import Layout, is_event
from armwise.features.redcap.api import Api, Field, FormAtEvent, Project, choices_in
from armwise.features.redcap.write_backs import arm_values
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.protocol.fields import suggestion
from armwise.runtime.network import Failed
from armwise.trial.facts import MISSING


class Place(NamedTuple):
    field: Field
    events: list[str]  # one for each of REDCap's own arms; none in a project without events


@dataclass(frozen=True)
class ProjectDesign:
    project: Project
    fields: dict[str, Field]
    forms_at_events: list[FormAtEvent]

    @classmethod
    def fetch(cls, api: Api) -> "ProjectDesign":
        project, fields = api.project(), {field.field_name: field for field in api.fields()}
        if not fields:
            raise Failed("The REDCap project has no fields.")
        return cls(project, fields, api.forms_at_events() if project.is_longitudinal else [])

    @property
    def id_field(self) -> str:
        return next(iter(self.fields))

    def outcome(self, protocol: Protocol, settings: Json) -> tuple[Place, Layout]:
        name, _, option = settings["field"].partition("___")
        place = self._place(
            settings["field"] if settings["field"] in self.fields else name, settings.get("event"), "event"
        )
        field, given = place.field, settings.get("codes", {})
        if field.field_type == "checkbox":
            if option not in map(as_option, field.choices):
                raise Failed(f"The field {name!r} is a checkbox. Name one of its boxes, as {name}___CODE.")
        elif field.field_name != settings["field"]:
            raise Failed(f"The field {name!r} is not a checkbox.")
        elif protocol.outcome.answered_yes_or_no:
            _require_plain_codes(field, given)
        codes = dict.fromkeys(choices_in(self.project.missing_data_codes or ""), MISSING) | given
        mark = "," if "comma_decimal" in field.text_validation_type_or_show_slider_number else "."
        return place, Layout(self.id_field, settings["field"], None, settings.get("instance"), codes, mark)

    def write_back(self, protocol: Protocol, write_back: Json) -> Place:
        place = self._place(write_back["field"], write_back.get("event"), "write_back.event")
        field = place.field
        if field.field_type in ("radio", "dropdown") and not protocol.blinded:
            if not set(arm_values(protocol, write_back)) <= field.choices.keys():
                raise Failed(f"The field {field.field_name!r} lacks a choice for some arm. Give `arm_codes`.")
        elif field.field_type not in ("text", "notes"):
            raise Failed(f"The field {field.field_name!r} cannot hold an assignment. Use a text field.")
        return place

    def _place(self, name: str, event: str | None, setting: str) -> Place:
        if name not in self.fields:
            raise Failed(f"The REDCap project has no field {name!r}. Give its variable name, not its label.")
        if name == self.id_field:
            raise Failed(f"The field {name!r} holds the record's id.")
        field = self.fields[name]
        if not self.project.is_longitudinal:
            if event:
                raise Failed(f"The REDCap project has no events. Leave out `{setting}`.")
            return Place(field, [])
        events = [each.unique_event_name for each in self.forms_at_events if each.form == field.form_name]
        if not (meant := [each for each in events if event and is_event(each, event)]):
            advice = suggestion(event or "", [each[:100] for each in events]) if events else "It is at none."
            raise Failed(f"`{setting}` must name an event that has the field {name!r}. {advice}")
        return Place(field, meant)


def _require_plain_codes(field: Field, given: Json) -> None:
    """Where the choices are 1 and 2, or 0 is labelled yes, a 1 cannot be taken at its face."""
    unexplained = {code: label for code, label in field.choices.items() if code not in given}
    labelled = Column("", range(len(unexplained)), list(unexplained.values())).yes_or_no().values
    for code, meaning in zip(unexplained, labelled, strict=True):
        if code not in ("0", "1") or meaning not in (None, int(code)):
            raise Failed(
                f"The field {field.field_name!r} is not simply 1 for yes and 0 for no. "
                "Give `codes` for all of its choices."
            )
