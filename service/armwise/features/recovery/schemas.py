"""What the API takes and says of restores and lost assignments."""

from typing import Any
from zoneinfo import ZoneInfo

from marshmallow import ValidationError, fields

from armwise.features.imports.options import PeopleOptions
from armwise.features.participants.schemas import EnrolmentSchema
from armwise.features.recovery.record_files import MOST_RECORDS
from armwise.protocol.fields import Choice, Count, Flag, Items, Label, Strict, Text
from armwise.protocol.schedule import LARGEST_TRIAL
from armwise.trial.recovery import WAYS
from armwise.web.schemas import ResultSchema, Time, described


class _Zone(Text):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return ZoneInfo(super()._deserialize(value, *args, **kwargs))
        except (KeyError, ValueError, OSError):
            raise ValidationError("Name a time zone, such as Europe/London or UTC.") from None


class ConfirmQuery(Strict):
    confirm = Text(64, **described("From the preview. Without it nothing is entered."))


class RecordsQuery(ConfirmQuery):
    same_plan_until = Time(
        **described(
            "When the next plan was published. Unless given, the first moment at which it could have been."
        )
    )
    despite_gaps = fields.Boolean(**described("Go on although someone's record is missing."))
    despite_unknown_codes = fields.Boolean(**described("Take codes that no secret of the trial's gives."))


class RecordsFileQuery(RecordsQuery, PeopleOptions):
    zone = _Zone(100, **described("In a file, the zone of any time that names none."))


class LostRecordSchema(Strict):
    participant = fields.Nested(EnrolmentSchema, required=True)
    arm = Label(required=True)
    code = Label(load_default=None, **described("Required in a blinded trial."))
    assigned_at = Time(required=True)
    by_hand = Flag(**described("True for an emergency allocation."))
    sequence = Count(1, 2 * LARGEST_TRIAL, **described("Their number at the time. A code tells it."))


class LostRecordsSchema(Strict):
    assignments = Items(fields.Nested(LostRecordSchema), 1, MOST_RECORDS, required=True)


class LostAssignmentSchema(ResultSchema):
    id = fields.String(required=True)
    sequence = fields.Integer(required=True)
    site = fields.String(allow_none=True)
    strata = fields.Dict()
    covariates = fields.Dict()
    code = fields.String(allow_none=True)
    assigned_at = Time(required=True)
    follow_up_from = Time(
        required=True, **described("Later than `assigned_at` if someone later was entered first.")
    )
    arm = fields.String(required=True)
    way = Choice(*WAYS, required=True, **described("Only `redrawn` counts in looks and comparisons."))


class LeftOutSchema(ResultSchema):
    id = fields.String(required=True)
    why = fields.String(required=True)


class LostAssignmentsSchema(ResultSchema):
    entered = fields.Boolean(required=True, **described("False for a preview."))
    confirm = fields.String(**described("Send the same request with this to enter just what is shown."))
    assignments = fields.List(fields.Nested(LostAssignmentSchema), required=True)
    already_known = fields.Integer(required=True)
    left_out = fields.List(fields.Nested(LeftOutSchema), required=True)
    ends_enrolment = fields.Boolean(required=True, **described("They fill the trial."))
    also_lost = fields.Dict(**described("For a bundle: its other entries that the trial lacks, by action."))


class RestoreSchema(ResultSchema):
    entry = fields.Integer(required=True)
    at = Time(required=True)
    backup_ends_at = Time(required=True, **described("The time of the last entry that the backup had."))
    enrolled = fields.Integer(required=True, **described("In the backup."))


class RestoresSchema(ResultSchema):
    restores = fields.List(fields.Nested(RestoreSchema), required=True)
    shut = fields.Boolean(required=True, **described("Enrolment and looks wait for a manager to resume."))
    entered = fields.Integer(required=True, **described("How many lost assignments have been entered."))
    columns = fields.List(fields.String(), required=True, **described("Those that a file of records needs."))
