"""Reading a data file as what a rehearsal or a simulation draws from. Options are an import's, as text."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from armwise.errors import Invalid, Unreadable
from armwise.features.imports.event_times import with_time_columns
from armwise.features.imports.files.columns import listed, quoted, refuse_rows
from armwise.features.imports.files.tables import Table, heading, read_table_file
from armwise.features.imports.id_columns import is_id_heading
from armwise.features.imports.options import TIME_OPTIONS, Layout, OutcomeOptions, PeopleOptions
from armwise.features.imports.outcome_tables import read_file_outcomes
from armwise.features.imports.people import SITE_NAMES, People, row_of
from armwise.features.imports.row_choice import chosen_rows
from armwise.protocol import Outcome, Protocol
from armwise.protocol.adjustment import Term
from armwise.protocol.outcome import Observation
from armwise.rehearsal import cases
from armwise.rehearsal.population import ARM_COLUMN, RealOutcomes, arms_and_outcomes, real_outcomes
from armwise.rehearsal.rows import RealRow, RealRows

Seen = dict[int, Observation]  # by row number


class _DataOptions(PeopleOptions, OutcomeOptions):
    pass


def read_source(
    protocol: Protocol, data: Path, outcome: str | None, correct_arm: str | None, **options: str | None
) -> RealOutcomes | RealRows | cases.Cases:
    """`outcome` and `correct_arm` name columns. Covariates are read only where something depends on them."""
    if correct_arm and outcome:
        raise Invalid({"outcome": ["With a correct arm, it is whether that was given. Leave this out."]})
    if correct_arm and protocol.early_outcome:
        raise Invalid({"correct_arm": ["It says nothing of the early outcome. Give a trial's own rows."]})
    if correct_arm:
        people = _people(data, options, [correct_arm, *protocol.covariates])
        return cases.cases_with_a_correct_arm(protocol, people, correct_arm)
    personalised, name = protocol.policy.kind.personalised, outcome or protocol.outcome.name
    people = _table(data, options, [ARM_COLUMN, *(protocol.covariates if personalised else ())], name)
    terms = [term for term in protocol.terms if _is_wanted(protocol, people, term)]
    further = {} if personalised else _further_columns(protocol, people)
    names = [ARM_COLUMN, *(protocol.covariates if personalised else (term.name for term in terms))]
    people.find([*names, *further.values()])
    seen = _outcomes(protocol, people, replace(people.options, value_column=name), further)
    values = {row: each.value for row, each in seen[0].items()}
    if personalised:
        return cases.cases_from_a_trial(protocol, people, values)
    if terms or further or protocol.outcome.needs_participants:
        return _whole_rows(protocol, people, seen, terms)
    return real_outcomes(protocol, people, values)


def read_participants(protocol: Protocol, data: Path, **options: str | None) -> list[cases.Covariates]:
    """Their covariates alone."""
    people = _people(data, options, list(protocol.covariates))
    return sorted(cases.read_covariates(protocol, people, set(people.table.numbers)).values(), key=repr)


def _table(data: Path, given: dict[str, Any], names: Sequence[str], *outcome: str) -> People:
    options = Layout(**_DataOptions().read({name: text for name, text in given.items() if text}))
    expected = [*(options.columns.get(name, name) for name in names), *outcome]
    table = read_table_file(data, expected, options.sheet, options.encoding, expected[-1:])
    return People(table, options)


def _people(data: Path, given: dict[str, Any], names: Sequence[str]) -> People:
    people = _table(data, given, names)
    people.table = chosen_rows(people.table, replace(people.options, id_column=""), people.find(names))
    return people


def _is_wanted(protocol: Protocol, people: People, term: Term) -> bool:
    """A term that the protocol names must be in the file. Default strata are left out if they are not."""
    named = protocol.analysis.adjust_for or term.name in people.options.columns
    return bool(named or people.table.find(term.name))


def _further_columns(protocol: Protocol, people: People) -> dict[int, str]:
    """An early outcome must be in the file. The others decide nothing, and are read if they are there."""
    return {
        index: each.name
        for index, each in enumerate(protocol.outcomes)
        if index
        and (
            index == protocol.steering_index
            or each.name in people.options.columns
            or people.table.find(each.name)
        )
    }


def _outcomes(
    protocol: Protocol, people: People, main: Layout, further: Mapping[int, str]
) -> dict[int, Seen]:
    """By index. It leaves in `people` the rows that count, and the codes that name another column."""
    table, ids = _with_ids(people.table, main.id_column)
    main, layouts = replace(main, id_column=ids), dict[int, Layout]()
    plain: Any = dict.fromkeys(TIME_OPTIONS, "")
    for index, name in {0: "", **further}.items():
        layout = replace(main, value_column=people.headings[name], **plain) if index else main
        layout = replace(layout, value_column=table.column(layout.value_column).name)
        layouts[index] = _with_days(table, protocol.outcomes[index], layout)
    theirs = {
        heading(each) for pair in people.headings.items() if pair[0] not in further.values() for each in pair
    }
    left = {code: to for code, to in main.codes.items() if heading(code.rpartition(":")[0]) not in theirs}
    people.options = replace(
        people.options, codes={code: to for code, to in main.codes.items() if code not in left}
    )
    seen = dict[int, Seen]()
    for index in reversed(layouts):
        outcome, layout = protocol.outcomes[index], layouts[index]
        own = _codes_for(outcome, layout, left) | ({} if index else left)
        meanings = OutcomeOptions().read({"codes": own})["codes"] if own else {}
        people.table, seen[index] = _read(table, outcome, replace(layout, codes=meanings))
    return seen


def _with_days(table: Table, outcome: Outcome, layout: Layout) -> Layout:
    """A date says nothing without the day of assignment."""
    if outcome.timed and not layout.days_column:
        if not (days := table.find(f"{layout.value_column}_days", f"{outcome.name}_days")):
            raise Unreadable(
                f"{outcome.name} is a time to event, so the file needs its days since assignment in a column "
                f"'{layout.value_column}_days'. It has {listed(table.names)}."
            )
        layout = replace(layout, days_column=days.name)
    return with_time_columns(table, outcome, layout)


def _codes_for(outcome: Outcome, layout: Layout, codes: dict[str, Any]) -> dict[str, Any]:
    """Takes out of `codes` those that name one of this outcome's columns."""
    values, own = {heading(outcome.name), heading(layout.value_column)}, {}
    for given in list(codes):
        owner, _, code = given.partition(":")
        if code and heading(owner) in values:
            own[code] = codes.pop(given)
        elif code and heading(owner) in map(heading, layout.outcome_columns):
            own[given] = codes.pop(given)
    return own


def _read(table: Table, outcome: Outcome, layout: Layout) -> tuple[Table, Seen]:
    table, found = read_file_outcomes(table, outcome, layout)
    again = (
        f"Its id in column {layout.id_column!r} has an outcome already. Keep one row for each participant "
        "or, if every row is someone else, give `id_column` as none."
    )
    refuse_rows(found.problems | dict.fromkeys(found.repeated, again))
    said = zip(found.rows, found.reports, strict=True)
    return table, {
        row: Observation(each.value, each.days) for row, each in said if isinstance(each.value, float)
    }


def _whole_rows(protocol: Protocol, people: People, seen: dict[int, Seen], terms: Sequence[Term]) -> RealRows:
    used = {row: each.value for row, each in seen[0].items() if row in seen[protocol.steering_index]}
    for index, own in seen.items():
        outcome = protocol.outcomes[index]
        for row, (value, days) in own.items():
            if problem := outcome.value_problem(value) or ((days or 0) < 0 and "Its days are negative."):
                people.problems.setdefault(row, f"{outcome.name}: {problem}")
    notes: list[str] = []
    columns = {term.name: cells for term in terms if (cells := _cells(protocol, people, term, used, notes))}
    arms = arms_and_outcomes(protocol, people, used)
    people.require_codes_used()
    by_arm: list[list[RealRow]] = [[] for _ in protocol.arms]
    for place, row in enumerate(people.table.numbers):
        if row in used:
            fate = {index: seen[index][row] for index in sorted(seen) if row in seen[index]}
            by_arm[arms[row][0]].append(RealRow(fate, dict.fromkeys(columns) | row_of(columns, place)))
    # Sorted, so that the order of the rows does not change what a seed gives.
    return RealRows(
        protocol, [sorted(own, key=repr) for own in by_arm], len(people.table.rows) - len(used), notes
    )


def _cells(
    protocol: Protocol, people: People, term: Term, used: Collection[int], notes: list[str]
) -> list[Any]:
    """None of them, with a note, for a default stratum whose column is written in other words."""
    if not term.levels:
        cells: list[Any] = people.numbers(term.name)
        faults = {cell: protocol.covariates[term.name].fault(cell) for cell in set(cells) - {None}}
    else:
        cells = people.levels(term.name, term.levels)
        strange = sorted(
            {cell for row, cell in zip(people.table.numbers, cells, strict=True) if row in used and cell}
            - {*term.levels}
        )
        advice = f"Give `codes` as {term.name}:{next(iter(strange), '')}=LEVEL."
        coded = any(heading(code.partition(":")[0]) == heading(term.name) for code in people.options.codes)
        if strange and not (protocol.analysis.adjust_for or coded or term.name in people.options.columns):
            notes.append(
                f"The column of {term.name} is left out, since {quoted(strange[0])} is not a level. {advice}"
            )
            return []
        faults = {cell: f"{quoted(cell)} is not one of {listed(term.levels)}. {advice}" for cell in strange}
    for row, cell in zip(people.table.numbers, cells, strict=True):
        if fault := faults.get(cell):
            people.problems.setdefault(row, f"{term.name}: {fault}")
    return cells


def _with_ids(table: Table, given: str) -> tuple[Table, str]:
    """The column of ids, if any. Where sites number their own participants, the site joins the id."""
    # A column such as `study_id` may name the trial.
    named = [each for each in table.matching(is_id_heading) if all(each.cells) and len(set(each.cells)) > 1]
    if given or not named:
        return table, "" if given == "none" else given
    ids, sites = max(named, key=lambda each: len(set(each.cells))), table.find(*SITE_NAMES)
    if sites and all(sites.cells):
        joined = {row: f"{site}-{id}" for (row, id), site in zip(ids.items(), sites.cells, strict=True)}
        table = table.with_cells(ids.name, joined)
    return table, ids.name
