"""Reading a data file as what a rehearsal or a simulation draws from."""

from pathlib import Path

from armwise.errors import Invalid
from armwise.features.imports.files.columns import refuse_rows
from armwise.features.imports.files.tables import read_table_file
from armwise.protocol import Protocol
from armwise.rehearsal.cases import (
    Cases,
    Covariates,
    cases_from_a_trial,
    cases_with_a_correct_arm,
    read_covariates,
)
from armwise.rehearsal.population import ARM_COLUMN, RealOutcomes, real_outcomes


def read_source(
    protocol: Protocol,
    data: Path,
    outcome: str | None,
    correct_arm: str | None,
    sheet: str | None,
    decimal_mark: str | None,
) -> RealOutcomes | Cases:
    """`outcome` and `correct_arm` name columns. Covariates are read only where something depends on them."""
    if correct_arm and outcome:
        raise Invalid(
            {"outcome": ["With a correct arm, the outcome is whether it was given. Leave this out."]}
        )
    if correct_arm:
        table = read_table_file(data, [correct_arm, *protocol.covariates], sheet)
        return cases_with_a_correct_arm(protocol, table, correct_arm, decimal_mark)
    column = outcome or protocol.outcome.name
    if protocol.policy.kind.personalised:
        table = read_table_file(data, [ARM_COLUMN, column, *protocol.covariates], sheet)
        return cases_from_a_trial(protocol, table, column, decimal_mark)
    return real_outcomes(protocol, read_table_file(data, [ARM_COLUMN, column], sheet), column, decimal_mark)


def read_participants(
    protocol: Protocol, data: Path, sheet: str | None, decimal_mark: str | None
) -> list[Covariates]:
    """Their covariates alone."""
    people, problems = read_covariates(
        protocol, read_table_file(data, list(protocol.covariates), sheet), decimal_mark
    )
    refuse_rows(problems)
    return sorted(people.values(), key=repr)
