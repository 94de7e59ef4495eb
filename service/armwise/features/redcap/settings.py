"""The settings of a connection to REDCap."""

from typing import Any
from zoneinfo import available_timezones

from marshmallow import ValidationError, fields

from armwise.features.imports.codes import Codes, Instance
from armwise.protocol.fields import Count, Label, Named, Strict, Text
from armwise.runtime.addresses import WebAddress, matching, without_a_query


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


class RedcapSettingsSchema(Strict):
    url = WebAddress(required=True, validate=without_a_query("https://redcap.example.org/api/"))
    token = matching(r"[0-9A-Za-z]{32}\Z", "A project's API token has 32 letters and digits.")
    field = _name(required=True, metadata={"description": "The outcome's. For a checkbox, `field___code`."})
    event = _events()
    instance = Instance()
    codes = Codes()
    timezone = Text(100, validate=_is_time_zone, metadata={"description": "The REDCap server's own."})
    every_minutes = Count(1, 1440, load_default=15)
    write_back = fields.Nested(WriteBackSchema)
