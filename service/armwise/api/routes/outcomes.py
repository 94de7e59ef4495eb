from collections.abc import Sequence
from typing import Any

from marshmallow import Schema, fields

from armwise.api.endpoint import TRIAL, Endpoint, Upload
from armwise.api.routes.common import described
from armwise.api.routes.participants import PARTICIPANT, ParticipantSchema
from armwise.conduct.facts import OUTCOME_STATUSES
from armwise.conduct.rules import Json
from armwise.exchange.outcome_files import OutcomeFileOptions, import_outcomes
from armwise.operations.access import Actor, Right
from armwise.operations.outcomes import MOST_OUTCOMES_AT_ONCE, Report, record_outcome, record_outcomes
from armwise.operations.service import Service
from armwise.protocol.fields import Choice, Items, Label, Number, Strict, Text

_WHY = described("Needed to change an outcome that is not pending.")


class _Said(Strict):
    value = Number(allow_none=True, **described("For a binary outcome, 1 if the named event happened, or 0."))
    status = Choice(*OUTCOME_STATUSES, **described("In place of a value. `pending` takes an outcome back."))


class OutcomeReportSchema(_Said):
    reason = Text(**_WHY)
    approval_reference = Text(200, **described("Needed, with a reason, to correct an outcome after closure."))


class OutcomeRowSchema(_Said):
    participant = Label(required=True)


class OutcomeRowsSchema(Strict):
    outcomes = Items(fields.Nested(OutcomeRowSchema), 0, MOST_OUTCOMES_AT_ONCE, required=True)
    reason = Text(**_WHY)


class OutcomeRowsQuery(Strict):
    dry_run = fields.Boolean(**described("Check everything and record nothing."))
    reason = Text(**_WHY)


class OutcomeTallySchema(Schema):
    recorded = fields.Integer(required=True, **described("New or changed."))
    corrected = fields.Integer(required=True, **described("Of those, how many replaced an earlier outcome."))
    unchanged = fields.Integer(required=True)
    skipped = fields.Integer(required=True, **described("Rows with no value, which stay as they were."))
    left_withdrawn = fields.Integer(
        **described("Of those, how many a file did not bring back from withdrawal.")
    )
    dry_run = fields.Boolean(required=True)
    read_as = fields.Dict(**described("For a file: the header's row, and the columns that were used."))


def _record_one(
    service: Service,
    actor: Actor,
    trial_id: str,
    participant_id: str,
    value: float | None = None,
    status: str | None = None,
    **why: str,
) -> Json:
    return record_outcome(service, actor, trial_id, Report(participant_id, value, status), **why)


def _record_many(
    service: Service, actor: Actor, trial_id: str, outcomes: Sequence[Json], **options: Any
) -> Json:
    return record_outcomes(service, actor, trial_id, [Report(**row) for row in outcomes], **options)


ENDPOINTS = [
    Endpoint(
        "PUT",
        f"{PARTICIPANT}/outcome",
        Right.RECORD_OUTCOMES,
        _record_one,
        "Record or correct one outcome",
        ParticipantSchema(),
        body=OutcomeReportSchema(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/outcomes",
        Right.RECORD_OUTCOMES,
        _record_many,
        "Record many outcomes from JSON, CSV or xlsx, all or nothing",
        OutcomeTallySchema(),
        query=OutcomeRowsQuery(),
        body=OutcomeRowsSchema(),
        largest_body=16 * 2**20,
        upload=Upload(import_outcomes, OutcomeFileOptions()),
    ),
]
