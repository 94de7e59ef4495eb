"""What the API takes and says of holds, amendments and decisions."""

from marshmallow import fields

from armwise.protocol.fields import Count, Flag, Items, Label, Strict, Text, distinct
from armwise.protocol.trial import MOST_ARMS
from armwise.web.schemas import ReasonSchema, Time, described


class HoldSchema(ReasonSchema):
    site = Label(**described("Only this site. Without it, the whole trial."))


class ResumeSchema(HoldSchema):
    hold = Count(1, 2**31 - 1, **described("The number of the pause to lift, from the trial's `holds`."))


class MoveSchema(Strict):
    boundary = Count(1, 1000, required=True, **described("Which date, from 1."))
    to = Time(required=True)


class AmendmentSchema(ReasonSchema):
    approval_reference = Text(200, required=True, **described("Such as the ethics committee's letter."))
    add_site = Label()
    close_site = Label()
    move_look = fields.Nested(MoveSchema)


class ApprovalSchema(ReasonSchema):
    meeting_date = fields.Date(required=True, error_messages={"invalid": "Give a date such as 2030-01-31."})
    fingerprint = Text(64, **described("A preview's. If the effect would now differ from it, 409."))


class OverrideSchema(ApprovalSchema):
    keep_arms = Items(
        Label(), 1, MOST_ARMS, required=True, validate=distinct, **described("The rest are dropped.")
    )
    end = Flag(data_key="end_enrolment", **described("Without this, enrolment goes on if two arms remain."))
