"""Reading a data file as what a rehearsal or a simulation draws from. Options are an import's, as text."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from armwise.errors import Invalid
from armwise.features.imports.files.columns import refuse_rows
from armwise.features.imports.files.tables import Table, heading, read_table_file
from armwise.features.imports.id_columns import is_id_heading
from armwise.features.imports.options import Layout, OutcomeOptions, PeopleOptions
from armwise.features.imports.outcome_tables import read_file_outcomes
from armwise.features.imports.people import SITE_NAMES, People
from armwise.features.imports.row_choice import chosen_rows
from armwise.protocol import Protocol
from armwise.rehearsal import cases
from armwise.rehearsal.population import ARM_COLUMN, RealOutcomes, real_outcomes


class _DataOptions(PeopleOptions, OutcomeOptions):
    pass


def read_source(
    protocol: Protocol, data: Path, outcome: str | None, correct_arm: str | None, **options: str | None
) -> RealOutcomes | cases.Cases:
    """`outcome` and `correct_arm` name columns. Covariates are read only where something depends on them."""
    if correct_arm and outcome:
        raise Invalid({"outcome": ["With a correct arm, it is whether that was given. Leave this out."]})
    if correct_arm:
        people = _people(data, options, [correct_arm, *protocol.covariates])
        return cases.cases_with_a_correct_arm(protocol, people, correct_arm)
    personalised, name = protocol.policy.kind.personalised, outcome or protocol.outcome.name
    people = _people(data, options, [ARM_COLUMN, *(protocol.covariates if personalised else ())], name)
    source = cases.cases_from_a_trial if personalised else real_outcomes
    return source(protocol, people, _outcomes(protocol, people, name))


def read_participants(protocol: Protocol, data: Path, **options: str | None) -> list[cases.Covariates]:
    """Their covariates alone."""
    people = _people(data, options, list(protocol.covariates))
    return sorted(cases.read_covariates(protocol, people, set(people.table.numbers)).values(), key=repr)


def _people(data: Path, given: dict[str, Any], names: Sequence[str], outcome: str | None = None) -> People:
    options = Layout(**_DataOptions().read({name: text for name, text in given.items() if text}))
    expected = [*(options.columns.get(name, name) for name in names), *([outcome] if outcome else ())]
    people = People(read_table_file(data, expected, options.sheet, options.encoding, expected[-1:]), options)
    used = people.find(names)
    if not outcome:
        people.table = chosen_rows(people.table, replace(options, id_column=""), used)
    return people


def _outcomes(protocol: Protocol, people: People, name: str) -> dict[int, float]:
    """By row number. It leaves in `people` the rows that count, and the codes that name another column."""
    table, codes = people.table, people.options.codes
    others = {heading(each) for pair in people.headings.items() for each in pair}
    own = {code: to for code, to in codes.items() if heading(code.rpartition(":")[0]) not in others}
    people.options = replace(people.options, codes={code: codes[code] for code in codes.keys() - own})
    table, ids = _with_ids(table, people.options.id_column)
    meanings = OutcomeOptions().read({"codes": own})["codes"] if own else {}
    layout = replace(people.options, id_column=ids, value_column=name, codes=meanings)
    people.table, found = read_file_outcomes(table, protocol.outcome, layout)
    again = (
        f"Its id in column {ids!r} has an outcome already. Keep one row for each participant or, "
        "if every row is someone else, give `id_column` as none."
    )
    refuse_rows(found.problems | dict.fromkeys(found.repeated, again))
    said = zip(found.rows, found.reports, strict=True)
    return {row: each.value for row, each in said if isinstance(each.value, float)}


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
