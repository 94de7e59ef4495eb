"""The routes for cohorts and outcomes in bulk."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from flask import Response
from marshmallow import fields

from armwise.features.imports.cohort_files import CohortFileOptions, import_cohort
from armwise.features.imports.files.limits import LARGEST_FILE_BYTES
from armwise.features.imports.outcome_files import OutcomeFileOptions, import_outcomes
from armwise.features.imports.separate_process import LARGE_BYTES, run_import
from armwise.features.participants import enrolment
from armwise.features.participants.outcomes import OutcomeTally, record_outcomes
from armwise.features.participants.pacing import PACING
from armwise.features.participants.review import Report
from armwise.features.participants.schemas import (
    AssignmentsSchema,
    CohortSchema,
    OutcomeRowsQuery,
    OutcomeRowsSchema,
    OutcomeTallySchema,
)
from armwise.methods.numerics.arrays import Json
from armwise.protocol.fields import Choice
from armwise.protocol.files import parse_json
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.endpoint import TRIAL, Answer, Endpoint, Upload
from armwise.web.schemas import ResultSchema, Time, described


class SkippedRowSchema(ResultSchema):
    row = fields.Integer(required=True)
    id = fields.String(required=True)
    why = Choice(
        "no_value",
        "other_event",
        "other_instance",
        "rejected",
        "withdrawn",
        "already_enrolled",
        required=True,
    )


class OverwriteSchema(ResultSchema):
    row = fields.Integer(required=True)
    id = fields.String(required=True)
    outcome = fields.Raw(required=True, **described("The file's value or status."))
    days = fields.Float(**described("The file's, for a time to event."))
    on = fields.Date()
    stored_status = fields.String(**described("This and the rest are left out where you may not see them."))
    stored_value = fields.Raw(allow_none=True)
    stored_days = fields.Float()
    recorded_at = Time()
    recorded_by = fields.String()


class FilePreviewSchema(ResultSchema):
    overwrites = fields.List(fields.Nested(OverwriteSchema), **described("Left out if there are none."))
    skipped_rows = fields.List(fields.Nested(SkippedRowSchema), required=True)
    more_skipped_rows = fields.Integer(**described("Of outcomes: how many there are beyond those listed."))
    fingerprint = fields.String(required=True, **described("Send it with the file to get just this."))


class _Previewed(ResultSchema):
    preview = fields.Nested(FilePreviewSchema, **described("In a file's dry run."))


class CohortAnswerSchema(AssignmentsSchema, _Previewed):
    pass


class OutcomesAnswerSchema(OutcomeTallySchema, _Previewed):
    pass


class _BulkEndpoint(Endpoint):
    def serve(self, service: Service, actor: Actor, arguments: dict[str, Any]) -> Response:
        with PACING.bulk():
            return super().serve(service, actor, arguments)


class _OutcomesEndpoint(_BulkEndpoint):
    def _read_body(self, content: bytes) -> dict[str, Any]:
        """Checking a large body is most of its import's work, so it is left to that."""
        is_large = LARGE_BYTES <= len(content) <= self.largest_body
        return {"content": content} if is_large else super()._read_body(content)


def _record_many(service: Service, actor: Actor, trial_id: str, **given: Any) -> OutcomeTally:
    if "content" in given:
        return run_import(_record_unread, service, actor, trial_id, **given)
    rows: Sequence[Json] = given.pop("outcomes")
    return record_outcomes(service, actor, trial_id, [Report(**row) for row in rows], **given)


def _record_unread(
    service: Service, actor: Actor, trial_id: str, content: bytes, **query: Any
) -> OutcomeTally:
    return _record_many(service, actor, trial_id, **query | OutcomeRowsSchema().read(parse_json(content)))


def _enrol_cohort(
    service: Service, actor: Actor, trial_id: str, participants: Sequence[Participant]
) -> Answer:
    done = enrolment.enrol_cohort(service, actor, trial_id, participants)
    return Answer(done, 201 if done.new else 200)


def _enrol_file(service: Service, actor: Actor, trial_id: str, content: bytes, **options: Any) -> Answer:
    done = run_import(import_cohort, service, actor, trial_id, content, **options)
    return Answer(done, 201 if done.new and not done.dry_run else 200)


COHORT_ENDPOINTS: list[Endpoint] = [
    _BulkEndpoint(
        "POST",
        f"{TRIAL}/cohorts",
        Right.ENROL,
        _enrol_cohort,
        "Enrol up to 1,000 participants from JSON, CSV or xlsx, all or nothing",
        CohortAnswerSchema(),
        body=CohortSchema(),
        upload=Upload(_enrol_file, CohortFileOptions(), LARGEST_FILE_BYTES),
        statuses=(201, 200),
    ),
]
OUTCOME_ENDPOINTS: list[Endpoint] = [
    _OutcomesEndpoint(
        "POST",
        f"{TRIAL}/outcomes",
        Right.RECORD_OUTCOMES,
        _record_many,
        "Record many outcomes from JSON, CSV or xlsx, all or nothing",
        OutcomesAnswerSchema(),
        query=OutcomeRowsQuery(),
        body=OutcomeRowsSchema(),
        largest_body=16 * 2**20,
        upload=Upload(partial(run_import, import_outcomes), OutcomeFileOptions(), LARGEST_FILE_BYTES),
    ),
]
