"""Entering the assignments that a restore lost, as they really were. A preview always comes first."""

from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from typing import Annotated, Any

import msgspec

from armwise.errors import Conflict
from armwise.features.imports.options import PeopleOptions
from armwise.features.participants.enrolment import LARGEST_COHORT
from armwise.features.recovery.bundles import read_bundle
from armwise.features.recovery.evidence import Bundle, Evidence, Lost, Records
from armwise.features.recovery.record_files import read_records
from armwise.features.recovery.redrawing import Placed, place
from armwise.features.recovery.screening import screen
from armwise.ledger.entry import digest
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, TrialTransaction, changing, open_context, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import counts
from armwise.trial import events
from armwise.trial.recovery import FROM_BUNDLE, FROM_RECORDS

_WHAT = "lost assignments"


class LostAssignment(Result, frozen=True):
    id: Annotated[str, Reveals.PARTICIPANT]
    sequence: Annotated[int, Reveals.ENROLMENT_COUNT]
    site: Annotated[str | None, Reveals.PARTICIPANT]
    strata: Annotated[Mapping[str, str], Reveals.PARTICIPANT]
    covariates: Annotated[Mapping[str, Any], Reveals.PARTICIPANT]
    code: Annotated[str | None, Reveals.PARTICIPANT]
    assigned_at: Annotated[datetime, Reveals.PARTICIPANT]
    follow_up_from: Annotated[datetime, Reveals.PARTICIPANT]
    arm: Annotated[str, Reveals.ARM_TO_GIVE]
    way: Annotated[str, Reveals.PARTICIPANT]


class LeftOut(Result, frozen=True):
    id: Annotated[str, Reveals.PARTICIPANT]
    why: Open[str]


class LostAssignments(Result, frozen=True):
    entered: Open[bool]
    confirm: Annotated[str | Absent, Reveals.ARM_TO_GIVE]  # a hash of this preview, if it has anyone to enter
    assignments: Open[list[LostAssignment]]
    already_known: Annotated[int, Reveals.ENROLMENT_COUNT]
    left_out: Open[list[LeftOut]]
    ends_enrolment: Annotated[bool, Reveals.TRIAL_STATUS]
    also_lost: Open[dict[str, int] | Absent]  # it comes from the reader's own bundle


def enter_from_bundle(
    service: Service, actor: Actor, trial_id: str, content: bytes, confirm: str | None = None
) -> LostAssignments:
    return _enter(service, actor, trial_id, read_bundle(_opened(service, actor, trial_id), content), confirm)


def enter_from_file(
    service: Service,
    actor: Actor,
    trial_id: str,
    /,
    content: bytes,
    zone: tzinfo | None = None,
    decimal_mark: str | None = None,
    **options: Any,
) -> LostAssignments:
    reading = {name: options.pop(name) for name in PeopleOptions().fields if name in options}
    rows = read_records(_opened(service, actor, trial_id), content, zone, decimal_mark, **reading)
    return enter_from_records(service, actor, trial_id, rows, **options)


def enter_from_records(
    service: Service,
    actor: Actor,
    trial_id: str,
    rows: Sequence[Lost],
    confirm: str | None = None,
    **options: Any,
) -> LostAssignments:
    """`options` are those of `Records`."""
    return _enter(service, actor, trial_id, Records(rows, **options), confirm)


def _opened(service: Service, actor: Actor, trial_id: str) -> TrialContext:
    """Before a file is read."""
    context = open_context(service, actor, trial_id, Right.ENTER_LOST)
    _require_shut(context)
    return context


def _require_shut(context: TrialContext) -> None:
    trial = context.trial
    trial.recovery.require_restored()
    trial.require_activated()
    trial.require_unlocked()
    if not trial.obstacle(context.now):
        raise Conflict(
            "Lost assignments are entered while nobody can be enrolled. Have the trial paused first."
        )


def _enter(
    service: Service, actor: Actor, trial_id: str, evidence: Evidence, confirm: str | None
) -> LostAssignments:
    """Without `confirm` nothing is stored. With it, just what that preview showed is, or nothing."""
    with reading(service, actor, trial_id, Right.ENTER_LOST) as context:
        # A refusal tells that an arm is not the one given, so it is recorded as a read too.
        disclose(context, [], _WHAT, also=Reveals.ARM_TO_GIVE)
        preview = disclose(context, _previewed(context, evidence)[0], _WHAT)
    if confirm is None or not preview.assignments:
        return preview
    with changing(service, actor, trial_id, Right.ENTER_LOST) as transaction:
        preview, placed = _previewed(transaction, evidence)
        if preview.assignments and preview.confirm != confirm:
            raise Conflict("This is no longer what the preview showed. Preview it again.")
        _store(transaction, placed, FROM_BUNDLE if isinstance(evidence, Bundle) else FROM_RECORDS)
    done = msgspec.structs.replace(preview, entered=bool(preview.assignments), confirm=ABSENT)
    return disclose(transaction, done, _WHAT)


def _previewed(context: TrialContext, evidence: Evidence) -> tuple[LostAssignments, Placed]:
    _require_shut(context)
    trial, screened = context.trial, screen(context, evidence)
    placed = place(context, evidence, screened)
    shown = [
        LostAssignment(
            id=each.id,
            sequence=each.sequence,
            site=each.site,
            strata=each.strata,
            covariates=each.covariates,
            code=each.code,
            assigned_at=original.assigned_at,
            follow_up_from=each.assigned_at,
            arm=trial.arm_ids[each.arm],
            way=original.way,
        )
        for each, original in zip(placed.assignments, placed.originals, strict=True)
    ]
    preview = LostAssignments(
        entered=False,
        confirm=digest(msgspec.json.encode(shown)) if shown else ABSENT,
        assignments=shown,
        already_known=screened.known,
        left_out=[LeftOut(id, why) for id, why in placed.left_out.items()],
        ends_enrolment=trial.recruiting and trial.controls_with(placed.assignments)[1],
        also_lost=evidence.also_lost if isinstance(evidence, Bundle) else ABSENT,
    )
    return preview, placed


def _store(transaction: TrialTransaction, placed: Placed, source: str) -> None:
    connection, trial_id = transaction.connection, transaction.trial.id
    counts.save(connection, trial_id, placed.counts, counts.load(connection, trial_id))
    for start in range(0, len(placed.assignments), LARGEST_COHORT):
        some = slice(start, start + LARGEST_COHORT)
        assignments = [each._replace(entry=transaction.next_entry) for each in placed.assignments[some]]
        transaction.apply(events.LostEntered(assignments, placed.originals[some], source))
