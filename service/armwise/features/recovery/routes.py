"""The routes for restores and the assignments that they lost."""

from collections.abc import Sequence
from typing import Any

from flask import request

from armwise.features.imports.files.limits import LARGEST_FILE_BYTES
from armwise.features.recovery import entering, restores, schemas
from armwise.features.recovery.bundles import LARGEST_BUNDLE_BYTES
from armwise.features.recovery.evidence import Lost
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.endpoint import TRIAL, Answer, Endpoint, Upload, read_whole_body


def _answer(done: entering.LostAssignments) -> Answer:
    return Answer(done, 201 if done.entered else 200)


def _from_rows(
    service: Service, actor: Actor, trial_id: str, assignments: Sequence[Json], **options: Any
) -> Answer:
    rows = [
        Lost(f"assignments[{index}]", row.pop("participant"), **row) for index, row in enumerate(assignments)
    ]
    return _answer(entering.enter_from_records(service, actor, trial_id, rows, **options))


def _from_file(service: Service, actor: Actor, trial_id: str, **options: Any) -> Answer:
    return _answer(entering.enter_from_file(service, actor, trial_id, **options))


def _from_bundle(service: Service, actor: Actor, trial_id: str, **options: Any) -> Answer:
    request.max_content_length = LARGEST_BUNDLE_BYTES
    return _answer(entering.enter_from_bundle(service, actor, trial_id, read_whole_body(), **options))


ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/restores",
        Right.READ_TRIAL,
        restores.list_restores,
        "List the times that the trial was restored from a backup",
        schemas.RestoresSchema(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/lost-assignments",
        Right.ENTER_LOST,
        _from_rows,
        "Preview, then enter, lost assignments from the pharmacy's records in JSON, CSV or xlsx",
        schemas.LostAssignmentsSchema(),
        query=schemas.RecordsQuery(),
        body=schemas.LostRecordsSchema(),
        largest_body=16 * 2**20,
        upload=Upload(_from_file, schemas.RecordsFileQuery(), LARGEST_FILE_BYTES),
        statuses=(200, 201),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/lost-assignments/bundle",
        Right.ENTER_LOST,
        _from_bundle,
        "Preview, then enter, lost assignments from a later bundle, sent as the body",
        schemas.LostAssignmentsSchema(),
        query=schemas.ConfirmQuery(),
        takes_file=True,
        statuses=(200, 201),
    ),
]
