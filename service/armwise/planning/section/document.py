"""Putting the section together, and writing it as Markdown or HTML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from typing import NamedTuple

from armwise.charts.report import render
from armwise.errors import Invalid
from armwise.methods.policies.interface import freeze
from armwise.planning import report
from armwise.planning.grid import Grid
from armwise.planning.report import grid_words
from armwise.planning.report.words import TextTable
from armwise.planning.section import analysis, conduct
from armwise.planning.section.looks import bounds_table
from armwise.planning.simulation import Simulation
from armwise.protocol import Protocol
from armwise.protocol.files import GivenProtocol, as_protocol
from armwise.tables import markdown_table, markdown_text

_JARGON = re.compile(r"\b(looks?|batch(es)?)\b", re.IGNORECASE)


class Part(NamedTuple):
    heading: str
    blocks: list[str | TextTable]


@dataclass(frozen=True, repr=False)
class StatisticalSection:
    """Text for a trial's protocol: its rules in words, its bounds, and any simulated figures."""

    protocol: Protocol
    parts: list[Part]

    @property
    def _title(self) -> str:
        return f"Statistical considerations: {self.protocol.title or self.protocol.id}"

    def markdown(self) -> str:
        """For Quarto, R Markdown or pandoc."""
        pieces = [f"# {markdown_text(self._title)}"]
        for heading, blocks in self.parts:
            pieces.append(f"## {markdown_text(heading)}")
            pieces += [
                markdown_text(each) if isinstance(each, str) else markdown_table(each.header, each.body)
                for each in blocks
            ]
        return "\n\n".join(pieces) + "\n"

    __str__ = _repr_markdown_ = markdown

    def html(self) -> str:
        """One page that needs no other file, and that a word processor opens."""
        return render(
            report.__name__, "section.html", protocol=self.protocol, title=self._title, parts=self.parts
        )


def statistical_section(
    protocol: GivenProtocol, simulation: Simulation | Grid | None = None
) -> StatisticalSection:
    """Write the statistical section of a protocol.

    With a simulation or a grid of that same protocol, it also has the operating characteristics and their
    seed.
    """
    protocol = as_protocol(protocol).registered
    grid = _of_this_protocol(protocol, simulation) if simulation else None
    simulated = grid.designs[0] if grid else None
    parts = [
        Part("Design", [*conduct.design(protocol)]),
        Part("Outcomes", [*conduct.outcomes(protocol)]),
        Part("Randomisation and blinding", [*conduct.randomisation(protocol)]),
        Part("Interim analyses", [*conduct.looks(protocol)]),
        Part("Boundaries", [*bounds_table(freeze(protocol), simulated)]),
        Part("Final analysis", [*analysis.final_analysis(protocol)]),
        *(_operating_characteristics(grid) if grid else ()),
        Part(
            "Software",
            [
                f"This section was written by Armwise {version('armwise')} from the protocol whose SHA-256 "
                f"hash is {protocol.digest()}. The trial's ledger records the same hash at activation, "
                "which freezes these rules.",
                *conduct.settings(protocol),
            ],
        ),
    ]
    return StatisticalSection(protocol, [part for part in parts if part.blocks])


def _of_this_protocol(protocol: Protocol, simulated: Simulation | Grid) -> Grid:
    grid = simulated if isinstance(simulated, Grid) else Grid.of(simulated)
    own = [design for design in grid.designs if design.protocol.digest() == protocol.digest()]
    if not own:
        raise Invalid(
            {"simulation": ["This is of another protocol, or of an earlier version. Simulate it again."]}
        )
    return Grid(own[:1], grid.scenarios, grid.seconds)


def _operating_characteristics(grid: Grid) -> Iterator[Part]:
    cautions = [f"Caution: {each}" for each in grid_words.grid_warnings(grid)]
    if _JARGON.search(" ".join(cautions)):
        cautions.append("A look is an interim analysis, and a batch is those randomised between two looks.")
    yield Part("Simulation", [grid_words.method(grid), *grid_words.assumptions(grid), *cautions])
    for exhibit in grid_words.exhibits(grid):
        yield Part(exhibit.title, [exhibit.note, exhibit.table])
