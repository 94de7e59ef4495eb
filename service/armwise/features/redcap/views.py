"""What a reader is told of a connection to REDCap. Only a finding is about a participant."""

from datetime import datetime
from typing import Annotated, Any, ClassVar, Self

from armwise.features.redcap.queries import RedcapConnection, SyncJob
from armwise.methods.numerics.arrays import Json
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals


class SyncJobView(Result, frozen=True):
    succeeded_at: Open[datetime | None]
    failure: Open[str | None]
    failures: Open[int]

    @classmethod
    def of(cls, job: SyncJob) -> Self:
        return cls(job.done_at, job.failure, job.failures)


class RedcapHealth(Result, frozen=True):
    approved: Open[bool]
    pull: Open[SyncJobView]
    write: Open[SyncJobView]

    @classmethod
    def of(cls, redcap: RedcapConnection, **more: Any) -> Self:
        """`more` are a subclass's own fields."""
        return cls(redcap.approved, SyncJobView.of(redcap.pulls), SyncJobView.of(redcap.writes), **more)


class ConnectionView(RedcapHealth, frozen=True):
    version: Open[int]
    settings: Open[Json]
    sends: Open[str]


class ConnectionCheck(Result, frozen=True):
    problem: Open[str | None]
    project_id: Open[int | Absent] = ABSENT
    project_title: Open[str | Absent] = ABSENT

    @property
    def ok(self) -> bool:
        return self.problem is None


class OutcomeToConnect(Result, frozen=True):
    name: Open[str]
    timed: Open[bool]


class Finding(Result, frozen=True):
    record: Annotated[str, Reveals.PARTICIPANT]
    kind: Annotated[str, Reveals.OUTCOME_STATUS]
    site: Annotated[str | None, Reveals.PARTICIPANT]
    since: Annotated[datetime, Reveals.OUTCOME_STATUS]
    explanation: Annotated[str, Reveals.OUTCOME_STATUS]
    outcome: Annotated[str | Absent, Reveals.OUTCOME_STATUS]  # unless it is the main one


class StoredOutcomeFinding(Finding, frozen=True):
    """It tells that the participant's outcome is in."""

    presence_reveals: ClassVar[Reveals] = Reveals.OUTCOME_TO_ENTER
