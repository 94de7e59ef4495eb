"""Reading who is in a table and what the protocol asks of each: for cohorts, lost records and rehearsals."""

from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from armwise.errors import Invalid, Unreadable
from armwise.features.imports.excluded_arms import (
    EXCLUSION_NAMES,
    EXCLUSIONS,
    ArmLists,
    require_none_unread,
    unread_columns,
)
from armwise.features.imports.files.columns import Column, as_code, folded, quoted, refuse_rows
from armwise.features.imports.files.misaligned import misaligned
from armwise.features.imports.files.tables import Table, heading, read_table
from armwise.features.imports.id_columns import ID_NAMES, doubts_about, id_column, read_id
from armwise.features.imports.options import Layout
from armwise.features.imports.row_choice import EVENT_NAMES, chosen_rows, filled_rows
from armwise.protocol import Protocol
from armwise.protocol.participant import Participant

SITE_NAMES = ("site", "site id", "centre", "center", "redcap_data_access_group")
_OTHER_HEADINGS = {"site": SITE_NAMES, EXCLUSIONS: EXCLUSION_NAMES}


@dataclass
class People:
    table: Table
    options: Layout
    headings: dict[str, str] = field(default_factory=dict)  # the file's, by the protocol's names
    problems: dict[int, str] = field(default_factory=dict)  # by row number
    _coded: dict[str, str] = field(default_factory=dict)  # by code, the column that it was used for

    def find(self, names: Sequence[str]) -> list[Column]:
        """Even an optional covariate needs its column, or a misspelt heading would go unnoticed."""
        if EXCLUSIONS in self.options.columns or self.table.find(*EXCLUSION_NAMES):
            names = [*names, EXCLUSIONS]
        if unknown := [name for name in self.options.columns if name not in names]:
            raise Invalid({"columns": [f"No {unknown[0]!r} is read from this file."]})
        for name in names:
            found = self.table.find(*_OTHER_HEADINGS[name]) if name in _OTHER_HEADINGS else None
            usual = found.name if found else name
            try:
                self.headings[name] = self.table.column(self.options.columns.get(name, usual)).name
            except Unreadable as refusal:
                raise Unreadable(
                    f"{refusal} For another heading, give `columns` as {name}=HEADING."
                ) from None
        return [self.table.column(self.headings[name]) for name in names]

    def column(self, name: str, levels: Collection[str] = ()) -> Column:
        """With each code replaced by its meaning. A code that names no column goes with its level."""
        column, codes = self.table.column(self.headings[name]), dict[str, str]()
        present, meanings = set(map(as_code, set(column.cells))), {"missing", *map(folded, levels)}
        for given, meaning in self.options.codes.items():
            owner, _, code = given.partition(":")
            if code and heading(owner) in (heading(name), heading(column.name)):
                codes[as_code(code)], self._coded[given] = str(meaning), ""
            elif folded(str(meaning)) in meanings and not code:
                codes.setdefault(as_code(given), str(meaning))
                earlier, used = self._coded.get(given, ""), as_code(given) in present
                if used and earlier:
                    advice = f"Say which, as in {name}:{given}={meaning}."
                    raise Invalid({"codes": [f"{quoted(given)} could be for {earlier} or {name}. {advice}"]})
                self._coded[given] = name if used else earlier
        self.problems |= misaligned(self.table, column, measured=not levels)
        if levels and any(code.isdecimal() and to not in (code, "missing") for code, to in codes.items()):
            self.problems |= column.without_a_code(codes)
        return replace(column, cells=[codes.get(as_code(cell), cell) for cell in column.cells])

    def arms(self, name: str, protocol: Protocol) -> Column:
        return self.column(name, [label for arm in protocol.arms for label in (arm.id, arm.name)])

    def refuse(self, used: Container[int]) -> None:
        """Only a row that is used can refuse the file."""
        refuse_rows({row: why for row, why in self.problems.items() if row in used})

    def require_codes_used(self) -> None:
        if unused := [code for code in self.options.codes if code not in self._coded]:
            problem = f"{quoted(unused[0])} fits no column's levels. Name its column, as in sex:1=female."
            raise Invalid({"codes": [problem]})

    def covariates(self, protocol: Protocol) -> dict[str, list[Any]]:
        return {
            name: self.levels(name, each.levels) if each.levels else self.numbers(name)
            for name, each in protocol.covariates.items()
        }

    def participants(self, ids: Column, protocol: Protocol, sites: Collection[str]) -> list[Participant]:
        """One for each row, with the confirmations whose columns were asked for."""
        site = self.levels("site", sites) if sites else [None] * len(ids.rows)
        strata = {name: self.levels(name, levels) for name, levels in protocol.strata.items()}
        confirmed = {name: self._confirmed(name) for name in protocol.eligibility if name in self.headings}
        covariates, excluded = self.covariates(protocol), self._excluded(protocol)
        self.require_codes_used()
        return [
            Participant(
                read_id(id)[0],
                site[place],
                row_of(strata, place),
                row_of(confirmed, place),
                row_of(covariates, place),
                excluded[place],
            )
            for place, id in enumerate(ids.cells)
        ]

    def _excluded(self, protocol: Protocol) -> list[tuple[str, ...]]:
        if EXCLUSIONS not in self.headings:
            return [()] * len(self.table.rows)
        column = self.table.column(self.headings[EXCLUSIONS])
        self.problems |= misaligned(self.table, column, measured=False)
        return list(map(ArmLists(protocol).read, column.cells))

    def require_exclusions_read(
        self, ids: Column, protocol: Protocol, takes_exclusions: bool, given: Sequence[str] = ()
    ) -> None:
        """`given` has each row's arm, if the file records that."""
        require_none_unread(self.table, self._read(ids), ArmLists(protocol), takes_exclusions, given)

    def unread(self, ids: Column) -> list[str]:
        return unread_columns(self.table, self._read(ids))

    def _read(self, ids: Column) -> set[str]:
        return {ids.name, *self.headings.values()}

    def levels(self, name: str, levels: Collection[str]) -> list[str | None]:
        return self.column(name, levels).levels(levels)

    def numbers(self, name: str) -> list[float | None]:
        values, problems = self.column(name).numbers(self.options.decimal_mark)
        self.problems = problems | self.problems
        return values

    def _confirmed(self, name: str) -> list[bool]:
        values, problems = self.column(name, ("yes", "no")).yes_or_no()
        self.problems = problems | self.problems
        return list(map(bool, values))


def people_to_assign(content: bytes, options: Layout, names: list[str], most: int) -> tuple[People, Column]:
    """With their ids. An assignment cannot be taken back, so any doubt about who is listed is refused."""
    expected = [options.id_column] if options.id_column else ID_NAMES
    expected = [*expected, *(options.columns.get(name, name) for name in names)]
    table = read_table(content, expected, options.sheet, options.encoding, expected)
    people = People(table, options)
    asked, ids = people.find(names), id_column(table, options.id_column)
    used = {table.names.index(each.name) for each in (ids, *asked)}
    if hidden := [row.number for row in table.rows if row.hidden or used.intersection(row.struck)]:
        count = f"{len(hidden):,} of the rows are hidden, filtered out or struck through"
        raise Unreadable(f"{count}, such as row {hidden[0]}. Copy the rows that you mean to a new file.")
    if table.find(*EVENT_NAMES, "redcap_repeat_instance") and not options.event:
        # REDCap gives a record a row at each event, with its site. One that says no more adds nobody.
        filled = filled_rows([each for each in asked if each.name != SITE_NAMES[-1]])
        kept = {id: row for row, id in sorted(ids.items(), key=lambda at: (at[0] in filled, -at[0]))}
        table = table.without(set(ids.rows) - filled - set(kept.values()), "other_event")
    read = [table.column(each.name) for each in (ids, *asked)]
    table = chosen_rows(table, replace(options, id_column=ids.name), read, cohort=True)
    people.table = table
    if not 0 < len(table.rows) <= most:
        raise Unreadable(f"Give 1 to {most:,} participants. The file lists {len(table.rows):,}.")
    people.problems = doubts_about(table, ids := table.column(ids.name), options.unusual_ids == "keep")
    return people, ids


def row_of(columns: Mapping[str, list[Any]], place: int) -> dict[str, Any]:
    return {name: cells[place] for name, cells in columns.items() if cells[place] is not None}
