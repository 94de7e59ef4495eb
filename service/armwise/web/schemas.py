"""Fields and schemas that several groups of routes share."""

from datetime import datetime
from typing import Any

from marshmallow import Schema, fields, validate

from armwise.protocol.fields import Label, Strict, Text

_LARGEST_NUMBER = 2**31 - 1


class ResultSchema(Schema):
    """Describes a result, as `plain` gives it."""

    # Marshmallow's own also tries attributes and dotted names, which is a third of the cost of a long list.
    get_attribute = staticmethod(dict.get)  # type: ignore[assignment]


class Time(fields.AwareDateTime):
    """RFC 3339. The JSON encoder writes it, in UTC with a Z."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        advice = "Give a time with its zone, such as 2030-01-31T09:00:00Z. In a query, write + as %2B."
        self.error_messages |= {"invalid": advice, "invalid_awareness": advice}

    def _deserialize(self, *args: Any, **kwargs: Any) -> datetime:
        time = super()._deserialize(*args, **kwargs)
        if not 1 < time.year < 9999:  # at either end, a change of zone would overflow
            raise self.make_error("invalid")
        return time

    def _serialize(self, value: datetime | None, *args: Any, **kwargs: Any) -> Any:
        return value


def position(description: str) -> fields.Integer:
    return fields.Integer(validate=validate.Range(0, _LARGEST_NUMBER), metadata={"description": description})


def described(description: str) -> dict[str, Any]:
    return {"metadata": {"description": description}}


class _Limited(Strict):
    limit = fields.Integer(
        validate=validate.Range(1, 1000), **described("Items in a page; 100 unless given.")
    )


class PageQuery(_Limited):
    after = position("Start after this number. `next` sets it for you.")


class NamedPageQuery(_Limited):
    after = Label(**described("Start after this name. `next` sets it for you."))


class ReasonSchema(Strict):
    reason = Text(required=True, **described("Kept in the ledger."))


class EntrySchema(ResultSchema):
    sequence = fields.Integer(required=True)
    at = Time(required=True)
    actor = fields.String(required=True)
    action = fields.String(required=True)
    details = fields.Dict(required=True)
    withheld = fields.List(fields.String(), required=True, **described("The parts that you may not see yet."))
    hash = fields.String(required=True)
