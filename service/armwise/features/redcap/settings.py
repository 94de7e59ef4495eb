"""The settings of a connection to REDCap."""

from collections.abc import Iterator
from typing import Any
from zoneinfo import available_timezones

from marshmallow import ValidationError, fields

from armwise.errors import Invalid
from armwise.features.imports.codes import Codes, Instance, for_outcome
from armwise.features.imports.options import TIME_OPTIONS
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Outcome, Protocol
from armwise.protocol.fields import Count, Label, Named, Strict, Text, suggestion
from armwise.protocol.trial import MOST_FURTHER_OUTCOMES
from armwise.runtime.addresses import WebAddress, matching, without_a_query

# Each setting of a time to event, with the option that a file has for it.
TIME_SETTINGS = {option.replace("_column", "_field"): option for option in TIME_OPTIONS}


def _name(**options: Any) -> Text:
    return matching(r"[a-z0-9_]+\Z", "Give REDCap's own name, in lower case with underscores.", **options)


def _events() -> Text:
    advice = "Give REDCap's own name, in lower case with underscores, or one for each arm with commas."
    return matching(r"[a-z0-9_]+( *, *[a-z0-9_]+)*\Z", advice, 1000)


def _is_time_zone(name: str) -> None:
    if name not in available_timezones():
        raise ValidationError("Give an IANA time zone, such as America/Chicago.")


class WriteBackSchema(Strict):
    field = _name(required=True)
    event = _events()
    arm_codes = Named(
        Label(), 1000, metadata={"description": "In an open trial, what to write for each arm."}
    )


class OutcomeFieldsSchema(Strict):
    field = _name(required=True, metadata={"description": "The outcome's. For a checkbox, `field___code`."})
    event = _events()
    instance = Instance()
    codes = Codes()
    days_field = _name(metadata={"description": "Of a time to event: the days to it, or to a contact."})
    date_field = _name(metadata={"description": "In place of `days_field`: the date."})
    contact_field = _name(metadata={"description": "The last contact's days or date, if it is kept apart."})
    competing_field = _name(metadata={"description": "Whether there was a competing death."})
    competing_time_field = _name(metadata={"description": "That death's days or date, if it is kept apart."})


class RedcapSettingsSchema(OutcomeFieldsSchema):
    url = WebAddress(required=True, validate=without_a_query("https://redcap.example.org/api/"))
    token = matching(r"[0-9A-Za-z]{32}\Z", "A project's API token has 32 letters and digits.")
    outcomes = Named(
        fields.Nested(OutcomeFieldsSchema),
        2 * MOST_FURTHER_OUTCOMES + 1,
        metadata={"description": "The fields of early, secondary and safety outcomes, by their names."},
    )
    timezone = Text(100, validate=_is_time_zone, metadata={"description": "The REDCap server's own."})
    every_minutes = Count(1, 1440, load_default=15)
    write_back = fields.Nested(WriteBackSchema)


def pulled_outcomes(protocol: Protocol, settings: Json) -> dict[int, Json]:
    """Each one's own settings, by its index in the protocol's outcomes."""
    further = settings.get("outcomes", {})
    named = {
        index: further[each.name] for index, each in enumerate(protocol.outcomes) if each.name in further
    }
    return named | {0: settings}


def fields_named(own: Json) -> list[str]:
    return [own[setting] for setting in ("field", *TIME_SETTINGS) if setting in own]


def require_outcomes_fit(protocol: Protocol, settings: Json) -> None:
    """As far as can be told without asking REDCap."""
    further = {each.name: each for each in protocol.outcomes[1:]}
    errors: Json = dict(_problems(protocol.outcome, settings))
    for name, own in settings.get("outcomes", {}).items():
        unknown = f"Not an early, secondary or safety outcome of this trial. {suggestion(name, further)}"
        if problems := dict(_problems(further[name], own)) if name in further else [unknown.strip()]:
            errors.setdefault("outcomes", {})[name] = problems
    if errors:
        raise Invalid(errors)


def _problems(outcome: Outcome, own: Json) -> Iterator[tuple[str, list[str]]]:
    if not outcome.timed:
        for setting in own.keys() & TIME_SETTINGS:
            yield setting, [f"{outcome.name} is not a time to event. Leave this out."]
    elif ("days_field" in own) == ("date_field" in own):
        yield "date_field", [f"{outcome.name} is a time to event. Give this or `days_field`, but not both."]
    elif len(set(named := fields_named(own))) < len(named):
        yield "field", ["One field is named for two things. Give each of them a field of its own."]
    try:
        for_outcome(own.get("codes", {}), outcome)
    except Invalid as refusal:
        yield "codes", refusal.errors["codes"]
