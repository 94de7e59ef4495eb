"""What a trial's readers are told of its restores."""

from datetime import datetime
from typing import Annotated

from armwise.features.recovery.record_files import headings
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service


class RestoreView(Result, frozen=True):
    entry: Open[int]
    at: Open[datetime]
    backup_ends_at: Open[datetime]
    enrolled: Annotated[int, Reveals.ENROLMENT_COUNT]


class Restores(Result, frozen=True):
    restores: Open[list[RestoreView]]
    shut: Annotated[bool, Reveals.TRIAL_STATUS]
    entered: Annotated[int, Reveals.ENROLMENT_COUNT]
    columns: Open[list[str]]


def list_restores(service: Service, actor: Actor, trial_id: str) -> Restores:
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        recovery = context.trial.recovery
        restores = [
            RestoreView(each.entry, each.at, each.backup_ends_at, each.enrolled) for each in recovery.restores
        ]
        found = Restores(
            restores, context.trial.shut_by_restore, recovery.entered, ["id", *headings(context.protocol)]
        )
        return disclose(context, found, "restores")
