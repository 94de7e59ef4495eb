"""Enrolling a cohort from a file, all or nothing, in the order of its rows."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from marshmallow import ValidationError

from armwise.errors import Invalid, Unreadable
from armwise.features.imports import id_columns
from armwise.features.imports.checks import check_cohort
from armwise.features.imports.files.columns import NOT_KNOWN, Column, Reading, folded, quoted, refuse_rows
from armwise.features.imports.files.tables import Table, read_table
from armwise.features.imports.id_columns import ID_NAMES, ROWS_PREVIEWED, by_row, read_id
from armwise.features.imports.previews import PreviewedFileOptions, SkippedRow
from armwise.features.participants.enrolment import LARGEST_COHORT, enrol_cohort
from armwise.features.participants.views import AssignmentView
from armwise.protocol import Protocol
from armwise.protocol.covariates import Covariate
from armwise.protocol.fields import Text
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, open_context, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.previews import fingerprint_of, require_as_previewed
from armwise.runtime.results import ABSENT, Absent, Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.trial.retyping import as_retyped

_SITE_NAMES = ("site", "site id", "centre", "center", "redcap_data_access_group")
# An assignment cannot be taken back, so a footer, or what a spreadsheet made of an id, is never enrolled.
_NOT_AN_ID = re.compile(
    r"(grand )?(totals?|sum|count|mean|average)\b(?![-_]).*|n ?= ?\d+"
    r"|(exported|generated|printed|source|notes?)[ :].*"
    r"|#.+[!?]|\d([.,]\d+)?e\+\d+|\d+[.,]00?|\d{4}-\d\d-\d\d(t.*)?"
    r"|\d\d?-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
)


class _Renamings(Text):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        pairs = [pair.partition("=") for pair in super()._deserialize(value, *args, **kwargs).split(",")]
        if not all(name.strip() and column.strip() for name, _, column in pairs):
            raise ValidationError(
                "Give the protocol's name and then the file's, as in site=Hospital,sex=Gender."
            )
        return {name.strip(): column.strip() for name, _, column in pairs}


class CohortFileOptions(PreviewedFileOptions):
    columns = _Renamings(
        metadata={"description": "In a file, other headings, as in `site=Hospital,sex=Gender`."}
    )


class CohortRow(Result, frozen=True):
    row: Open[int]
    id: Open[str]


class CohortFileReading(Result, frozen=True):
    """How the reader's own file was understood."""

    header_row: Open[int]
    id_column: Open[str]
    columns: Open[dict[str, str]]
    first_rows: Open[list[CohortRow] | Absent]  # in a dry run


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
    sheet: str | None = None,
    id_column: str | None = None,
    columns: Mapping[str, str] | None = None,
    decimal_mark: str | None = None,
) -> CohortImport:
    """`CohortFileOptions` reads the options from text. A refusal lists every bad row under `Row N`."""
    # First, so that no stranger's file is ever parsed.
    context = open_context(service, actor, trial_id, Right.ENROL)
    protocol, sites = context.rules.protocol, context.trial.amendments.sites(context.protocol)
    names, columns = (
        [*(["site"] if sites else []), *protocol.strata, *protocol.eligibility, *protocol.covariates],
        columns or {},
    )
    if unknown := [name for name in columns if name not in names]:
        raise Invalid({"columns": [f"An enrolment in this trial has no {unknown[0]!r}."]})
    expected = [*([id_column] if id_column else ID_NAMES), *(columns.get(name, name) for name in names)]
    table = read_table(content, expected, sheet)
    if not 0 < len(table.rows) <= LARGEST_COHORT:
        raise Unreadable(
            f"A cohort has 1 to {LARGEST_COHORT:,} participants, but the file lists {len(table.rows):,}."
        )
    ids, reader = id_columns.id_column(table, id_column), _Reader(table, columns, decimal_mark)
    cohort = reader.cohort(ids, protocol, sites)
    with reading(service, actor, trial_id, Right.ENROL) as checked:
        known = _check(checked, cohort, reader.problems)

    def require_as_shown(locked: TrialContext) -> None:
        enrolled = known if locked.trial.enrolled == checked.trial.enrolled else _check(locked, cohort, {})
        # A file that would draw nothing is let through, so that sending it twice shows the assignments again.
        if len(enrolled) < len(cohort):
            require_as_previewed(fingerprint, _preview(locked, cohort, enrolled).fingerprint)

    assignments, new = list[AssignmentView](), len(cohort) - len(known)
    if not dry_run:
        done = enrol_cohort(service, actor, trial_id, list(cohort.values()), require_as_shown)
        assignments, new = done.assignments, done.new
    first_rows = [CohortRow(row, each.id) for row, each in list(cohort.items())[:ROWS_PREVIEWED]]
    read_as = CohortFileReading(table.header.number, ids.name, reader.used, first_rows if dry_run else ABSENT)
    preview = _preview(checked, cohort, known) if dry_run else ABSENT
    imported = CohortImport(assignments, new, len(cohort) - new, dry_run, read_as, preview)
    return disclose(context, imported, "enrolment")


def _check(context: TrialContext, cohort: Mapping[int, Participant], problems: dict[int, str]) -> set[str]:
    """Who is enrolled already. A refusal lists the rows' own `problems` too."""
    known = set[str]()
    try:
        known = check_cohort(context, list(cohort.values()))
    except Invalid as refusal:
        problems = by_row(refusal.errors["participants"], list(cohort)) | problems
    refuse_rows(problems)
    return known


def _preview(
    context: TrialContext, cohort: Mapping[int, Participant], known: Collection[str]
) -> CohortPreview:
    return CohortPreview(
        [SkippedRow(row, each.id, "already_enrolled") for row, each in cohort.items() if each.id in known],
        fingerprint_of(context, [each for each in cohort.values() if each.id not in known]),
    )


@dataclass
class _Reader:
    table: Table
    renamed: Mapping[str, str]
    decimal_mark: str | None
    used: dict[str, str] = field(default_factory=dict)
    problems: dict[int, str] = field(default_factory=dict)

    def cohort(self, ids: Column, protocol: Protocol, sites: Collection[str]) -> dict[int, Participant]:
        """By row number, without the rows that could not be read."""
        site = self._site_column().levels(sites) if sites else [None] * len(ids.rows)
        strata = {name: self._column(name).levels(levels) for name, levels in protocol.strata.items()}
        confirmed = {name: self._noted(self._column(name).yes_or_no()) for name in protocol.eligibility}
        covariates = {name: self._covariate(name, each) for name, each in protocol.covariates.items()}
        return {
            row: Participant(
                id,
                site[place],
                _at(strata, place),
                {name: bool(said[place]) for name, said in confirmed.items()},
                _at(covariates, place),
            )
            for place, (row, id) in enumerate(zip(ids.rows, self._ids(ids), strict=True))
            if row not in self.problems
        }

    def _ids(self, column: Column) -> list[str]:
        ids, first_rows = [], dict[str, int]()
        one_word_ids = 2 * sum(" " in cell for cell in column.cells) <= len(column.cells)
        for row, cell in zip(column.rows, column.cells, strict=True):
            id, problem = read_id(cell)
            is_note = folded(id) in NOT_KNOWN or id_columns.is_id_heading(id) or (" " in id and one_word_ids)
            if not problem and (is_note or _NOT_AN_ID.fullmatch(folded(id))):
                problem = (
                    f"{quoted(id)} looks like a note, or like an id that a spreadsheet has retyped. "
                    "If it is an id, enrol it on its own."
                )
            if not problem and (first := first_rows.setdefault(as_retyped(id), row)) != row:
                problem = f"{quoted(id)} is also in row {first}. List each participant once."
            if problem:
                self.problems[row] = problem
            ids.append(id)
        return ids

    def _column(self, name: str, other_name: str | None = None) -> Column:
        try:
            column = self.table.column(self.renamed.get(name, other_name or name))
        except Unreadable as refusal:
            raise Unreadable(f"{refusal} To use another heading, give `columns` as {name}=HEADING.") from None
        self.used[name] = column.name
        return column

    def _covariate(self, name: str, covariate: Covariate) -> list[Any]:
        """Even an optional one needs its column, or a misspelt heading would go unnoticed."""
        column = self._column(name)
        if covariate.levels:
            return column.levels(covariate.levels)
        return self._noted(column.numbers(self.decimal_mark))

    def _site_column(self) -> Column:
        return self._column("site", next((name for name in _SITE_NAMES if self.table.find(name)), None))

    def _noted(self, reading: Reading) -> list[float | None]:
        self.problems |= reading.problems
        return reading.values


def _at(columns: Mapping[str, list[Any]], place: int) -> dict[str, Any]:
    return {name: cells[place] for name, cells in columns.items() if cells[place] is not None}
