"""A REDCap project's design, which may change at any time, and where in it a setting's field is."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from armwise.features.redcap.api import Api, Event, Field, FormAtEvent, Project, Repeating, choices_in
from armwise.protocol.fields import suggestion
from armwise.runtime.network import Failed

_ARM = re.compile(r"_arm_\d+[a-z]*$")


class Place(NamedTuple):
    field: Field
    events: list[str]  # none in a project without events
    columns: list[str]  # those that an export must have

    @property
    def exported_fields(self) -> list[str]:
        return [self.field.field_name, *self.columns[1:]]


@dataclass(frozen=True)
class ProjectDesign:
    project: Project
    fields: dict[str, Field]
    events: dict[str, Event]
    forms_at_events: list[FormAtEvent]
    repeating: list[Repeating]

    @classmethod
    def fetch(cls, api: Api) -> "ProjectDesign":
        project, fields = api.project(), {field.field_name: field for field in api.fields()}
        if not fields:
            raise Failed("The REDCap project has no fields.")
        return cls(
            project,
            fields,
            {event.unique_event_name: event for event in api.events()} if project.is_longitudinal else {},
            api.forms_at_events() if project.is_longitudinal else [],
            api.repeating() if project.has_repeating_instruments_or_events else [],
        )

    @property
    def id_field(self) -> str:
        return next(iter(self.fields))

    @property
    def missing_codes(self) -> list[str]:
        return list(choices_in(self.project.missing_data_codes))

    def repeats(self, place: Place) -> bool:
        return any(
            each.form_name in ("", place.field.form_name)
            and (not place.events or each.event_name in place.events)
            for each in self.repeating
        )

    def place(self, name: str, event: str | None, setting: str, dated: bool = False) -> Place:
        """`setting` is what the user knows `event` as. What is `dated` may be read at several visits."""
        if name not in self.fields:
            raise Failed(f"The REDCap project has no field {name!r}. Give its variable name, not its label.")
        if name == self.id_field:
            raise Failed(f"The field {name!r} holds the record's id.")
        field = self.fields[name]
        if not self.project.is_longitudinal:
            if event:
                raise Failed(f"The REDCap project has no events. Leave out `{setting}`.")
            return Place(field, [], [name])
        wanted = [each.strip() for each in (event or "").split(",")]
        meant = list(dict.fromkeys(found for each in wanted for found in self._meant(field, each, setting)))
        if not dated and len({self.events[each].arm_num for each in meant}) < len(meant):
            raise self._ambiguous(meant, setting)
        return Place(field, meant, [name])

    def _meant(self, field: Field, wanted: str, setting: str) -> list[str]:
        """`week_12` stands for `week_12_arm_1` and `week_12_arm_2`, if they are the same visit.

        REDCap makes a name from the first 18 characters of a label, so only the labels can show that.
        """
        mapped = {each.unique_event_name for each in self.forms_at_events if each.form == field.form_name}
        having = [name for name in self.events if name in mapped]
        if not (meant := [name for name in having if wanted in (name, _ARM.sub("", name))]):
            advice = suggestion(wanted, [each[:100] for each in having]) if having else "It is at none."
            raise Failed(f"`{setting}` must name an event that has the field {field.field_name!r}. {advice}")
        if len({"".join(self.events[name].event_name.casefold().split()) for name in meant}) > 1:
            raise self._ambiguous(meant, setting)
        return meant

    def _ambiguous(self, names: list[str], setting: str) -> Failed:
        listed = ", ".join(f"{name[:100]!r} is {self.events[name].event_name[:100]!r}" for name in names[:10])
        return Failed(
            f"`{setting}` stands for different visits: {listed}. "
            "Give the whole name of one, or of one in each arm, separated by commas."
        )
