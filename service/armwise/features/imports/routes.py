"""The routes for cohorts and outcomes in bulk."""

from collections.abc import Sequence
from typing import Any

from armwise.features.imports.cohort_files import CohortFileOptions, import_cohort
from armwise.features.imports.files.limits import LARGEST_FILE_BYTES
from armwise.features.imports.outcome_files import OutcomeFileOptions, import_outcomes
from armwise.features.participants import enrolment
from armwise.features.participants.outcomes import OutcomeTally, record_outcomes
from armwise.features.participants.review import Report
from armwise.features.participants.schemas import (
    AssignmentsSchema,
    CohortSchema,
    OutcomeRowsQuery,
    OutcomeRowsSchema,
    OutcomeTallySchema,
)
from armwise.methods.numerics.arrays import Json
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.endpoint import TRIAL, Answer, Endpoint, Upload


def _record_many(
    service: Service, actor: Actor, trial_id: str, outcomes: Sequence[Json], **options: Any
) -> OutcomeTally:
    return record_outcomes(service, actor, trial_id, [Report(**row) for row in outcomes], **options)


def _enrol_cohort(
    service: Service, actor: Actor, trial_id: str, participants: Sequence[Participant]
) -> Answer:
    done = enrolment.enrol_cohort(service, actor, trial_id, participants)
    return Answer(done, 201 if done.new else 200)


def _enrol_file(service: Service, actor: Actor, trial_id: str, content: bytes, **options: Any) -> Answer:
    done = import_cohort(service, actor, trial_id, content, **options)
    return Answer(done, 201 if done.new and not done.dry_run else 200)


COHORT_ENDPOINTS = [
    Endpoint(
        "POST",
        f"{TRIAL}/cohorts",
        Right.ENROL,
        _enrol_cohort,
        "Enrol up to 1,000 participants from JSON, CSV or xlsx, all or nothing",
        AssignmentsSchema(),
        body=CohortSchema(),
        upload=Upload(_enrol_file, CohortFileOptions(), LARGEST_FILE_BYTES),
        statuses=(201, 200),
    ),
]
OUTCOME_ENDPOINTS = [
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
        upload=Upload(import_outcomes, OutcomeFileOptions(), LARGEST_FILE_BYTES),
    ),
]
