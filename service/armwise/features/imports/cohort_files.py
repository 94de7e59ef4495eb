"""Enrolling a cohort from a file, all or nothing, in the order of its rows."""

from collections.abc import Collection, Mapping
from itertools import islice
from typing import Annotated, Any

from armwise.errors import Conflict, Invalid
from armwise.features.imports.files.columns import quoted, refuse_rows
from armwise.features.imports.id_columns import in_words
from armwise.features.imports.options import Layout, PeopleOptions
from armwise.features.imports.people import people_to_assign
from armwise.features.imports.previews import (
    MOST_ROWS_LISTED,
    ROWS_PREVIEWED,
    FileReading,
    Previewed,
    SkippedRow,
)
from armwise.features.participants.enrolment import LARGEST_COHORT, already_enrolled, check_one, enrol_cohort
from armwise.features.participants.exclusions import check_arms
from armwise.features.participants.lookalikes import lookalikes
from armwise.features.participants.views import AssignmentView
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, open_context, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.previews import fingerprint_of, require_as_previewed
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.storage.ids import among
from armwise.trial.retyping import as_retyped

_HOW_TO_MAP = " If it is a code, say what it means with `codes`, as in 1=female,2=male."


class CohortFileOptions(Previewed, PeopleOptions):
    pass


class CohortRow(Result, frozen=True):
    row: Open[int]
    id: Open[str]


class ExcludingRow(CohortRow, frozen=True):
    exclude_arms: Open[list[str]]


class CohortFileReading(FileReading, frozen=True):
    columns: Open[dict[str, str]]
    unread_columns: Open[list[str]]
    first_rows: Open[list[CohortRow] | Absent]  # in a dry run
    exclusions: Open[
        list[ExcludingRow] | Absent
    ]  # every row with any, in a dry run where the trial takes them


class CohortPreview(Result, frozen=True):
    skipped_rows: Annotated[list[SkippedRow], Reveals.PARTICIPANT]
    fingerprint: Open[str]


class CohortImport(Result, frozen=True):
    assignments: Open[list[AssignmentView]]
    new: Annotated[int, Reveals.ENROLMENT_COUNT]
    unchanged: Annotated[int, Reveals.ENROLMENT_COUNT]
    dry_run: Open[bool]
    read_as: Open[CohortFileReading]
    preview: Open[CohortPreview | Absent]  # in a dry run


def import_cohort(
    service: Service,
    actor: Actor,
    trial_id: str,
    content: bytes,
    *,
    dry_run: bool = False,
    fingerprint: str | None = None,
    **options: Any,
) -> CohortImport:
    """`CohortFileOptions` reads the options from text. A refusal lists every bad row under `Row N`."""
    # First, so that no stranger's file is ever parsed.
    context = open_context(service, actor, trial_id, Right.ENROL)
    protocol, sites = context.rules.protocol, context.trial.amendments.sites(context.protocol)
    names = [*(["site"] if sites else []), *protocol.strata, *protocol.eligibility, *protocol.covariates]
    people, ids = people_to_assign(content, Layout(**options), names, LARGEST_COHORT)
    people.require_exclusions_read(ids, protocol, context.trial.takes_exclusions)
    cohort = dict(zip(ids.rows, people.participants(ids, protocol, sites), strict=True))
    with reading(service, actor, trial_id, Right.ENROL) as checked:
        known = _check(checked, cohort, people.problems)

    def require_as_shown(locked: TrialContext) -> None:
        enrolled = known if locked.trial.enrolled == checked.trial.enrolled else _check(locked, cohort, {})
        # A file that would draw nothing is let through, so that sending it twice shows the assignments again.
        if len(enrolled) < len(cohort):
            require_as_previewed(fingerprint, _fingerprint(locked, cohort, enrolled))

    assignments, new = list[AssignmentView](), len(cohort) - len(known)
    if not dry_run:
        done = enrol_cohort(service, actor, trial_id, list(cohort.values()), require_as_shown)
        assignments, new = done.assignments, done.new
    shown = [CohortRow(row, each.id) for row, each in list(cohort.items())[:ROWS_PREVIEWED]]
    sheet, header = people.table.sheet or ABSENT, people.table.header.number
    excluding = [
        ExcludingRow(row, who.id, [*who.exclude_arms]) for row, who in cohort.items() if who.exclude_arms
    ]
    exclusions = excluding if dry_run and context.trial.takes_exclusions else ABSENT
    read_as = CohortFileReading(
        sheet, header, ids.name, people.headings, people.unread(ids), shown if dry_run else ABSENT, exclusions
    )
    skipped = [(row, each.id, "already_enrolled") for row, each in cohort.items() if each.id in known]
    skipped += islice(people.table.taken_out(ids.name), MOST_ROWS_LISTED)
    listed = [SkippedRow(*each) for each in sorted(skipped)]
    preview = CohortPreview(listed, _fingerprint(checked, cohort, known)) if dry_run else ABSENT
    imported = CohortImport(assignments, new, len(cohort) - new, dry_run, read_as, preview)
    return disclose(context, imported, "enrolment")


def _check(context: TrialContext, cohort: Mapping[int, Participant], problems: dict[int, str]) -> set[str]:
    """Who is enrolled already. Nothing is drawn, since a preview of an assignment would give it away.

    A refusal lists the rows' own `problems` too, and each id that would have one person randomised twice.
    """
    ids, first_rows = {each.id for row, each in cohort.items() if row not in problems}, dict[str, int]()
    known = set(among(context.connection, context.trial.id, ids))
    similar = lookalikes(context, Right.ENROL, ids - known)
    for row, each in cohort.items():
        if (first := first_rows.setdefault(as_retyped(each.id), row)) != row:
            problems.setdefault(row, f"{quoted(each.id)} is also in row {first}. List each participant once.")
        if row in problems:
            continue
        try:
            check_one(context, each, Right.ENROL)
            if each.id in known:
                already_enrolled(context, [each])
            elif original := similar.get(each.id):
                advice = "Correct the id or, if this is someone else, enrol them on their own."
                problems[row] = f"{each.id!r} looks like {original!r}, who is enrolled already. {advice}"
            elif obstacle := context.trial.site_obstacle(each.site):
                problems[row] = obstacle
            else:
                check_arms(context, [each])
        except Invalid as refusal:
            problems[row] = in_words(refusal.errors)
            problems[row] += _HOW_TO_MAP if "Unknown level" in problems[row] else ""
        except Conflict as refusal:
            problems[row] = str(refusal)
    refuse_rows(problems)
    context.trial.require_places([each.site for each in cohort.values() if each.id not in known], context.now)
    return known


def _fingerprint(context: TrialContext, cohort: Mapping[int, Participant], known: Collection[str]) -> str:
    return fingerprint_of(context, [each for each in cohort.values() if each.id not in known])
