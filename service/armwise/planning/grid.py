"""Simulating several designs in several scenarios, for a table of operating characteristics."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Json
from armwise.methods.outcomes.interface import kind_of
from armwise.planning.null import under_the_null
from armwise.planning.scenario_lists import GivenScenario, as_keywords
from armwise.planning.simulation import Simulation, simulate
from armwise.planning.simulation.scenario import load_scenario
from armwise.planning.warnings import with_warnings
from armwise.protocol import Protocol
from armwise.protocol.fields import Strict, Text
from armwise.protocol.files import GivenProtocol, as_protocol
from armwise.tables import Table

MOST_DESIGNS, MOST_SCENARIOS = 24, 200
NULL = "null"
_MOST_ARMS_IN_A_NAME = 2


class _NameSchema(Strict):
    name = Text(100)


class SimulatedDesign(NamedTuple):
    """One design, with its simulation in each scenario.

    In `null` no arm works, and all else is as in the first scenario. It is None if that cannot be simulated.
    """

    name: str
    protocol: Protocol
    simulations: list[Simulation]
    null: Simulation | None

    @property
    def with_the_null(self) -> list[Simulation]:
        return [*self.simulations, *filter(None, [self.null])]


@dataclass(frozen=True, repr=False)
class Grid:
    """What `simulate_grid` found. Each of `designs` has a `Simulation` for each name in `scenarios`."""

    designs: list[SimulatedDesign]
    scenarios: list[str]
    seconds: float

    def __repr__(self) -> str:
        return f"<Grid of {len(self.designs)} designs by {len(self.scenarios)} scenarios>"

    @classmethod
    def of(cls, simulation: Simulation) -> "Grid":
        """A single simulation, to which this adds the null scenario."""
        protocol = simulation.protocol.registered
        design = SimulatedDesign(
            protocol.id, protocol, [simulation], under_the_null(simulation, 1, simulation.runs)
        )
        return cls([design], ["1"], simulation.seconds)

    def table(self) -> Table:
        """A row for each design and scenario, the null included: power, error, size and duration."""
        return self._stacked(Simulation.table)

    def arms_table(self) -> Table:
        """A row for each design, scenario and arm: participants, power and the chance of being dropped."""
        return self._stacked(Simulation.arms_table)

    def _stacked(self, table: Callable[[Simulation], Table]) -> Table:
        return Table.of(
            {"design": design.name, "scenario": name, **record}
            for design in self.designs
            for name, simulation in zip([*self.scenarios, NULL], design.with_the_null, strict=False)
            for record in table(simulation).records()
        )

    def report(self) -> str:
        """One HTML page that needs no other file, with power curves and tables for a grant application."""
        from armwise.planning.report.grid_page import grid_report

        return grid_report(self)

    def to_json(self) -> Json:
        """As `armwise simulate --json` prints it."""
        designs = [
            {
                "name": design.name,
                "scenarios": [
                    with_warnings(each) | {"name": name}
                    for name, each in zip(self.scenarios, design.simulations, strict=True)
                ],
                NULL: design.null and design.null.to_json(),
            }
            for design in self.designs
        ]
        return {"designs": designs} if len(designs) > 1 else designs[0]


def simulate_grid(
    designs: GivenProtocol | Sequence[GivenProtocol],
    scenarios: Iterable[GivenScenario],
    *,
    sample_sizes: Iterable[int] = (),
    runs: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    **shared: Any,
) -> Grid:
    """Simulate one protocol, or a list of them, in each scenario and under the null hypothesis.

    A scenario is a list of the arms' true means, or a dictionary of `simulate`'s keywords, which may also
    have a `name`. One without is named by the true values that differ between scenarios, or else numbered.
    Other keywords, such as `accrual`, apply to every scenario that does not give its own.
    `sample_sizes` tries each design at each of those sizes. Every cell uses the same seed, so `simulate`
    gives the same figures for it alone. `progress` is told the cells done and the cells in all.

    >>> import armwise
    >>> truths = [[0.3, 0.3, 0.3, rate] for rate in (0.4, 0.45, 0.5)]
    >>> grid = armwise.simulate_grid(armwise.template("multi-arm"), truths, runs=1000)
    >>> grid.table()["scenario"]
    ['Treatment C 40%', 'Treatment C 45%', 'Treatment C 50%', 'null']
    """
    started, named = time.perf_counter(), _named(_protocols(designs), list(sample_sizes))
    settings = as_keywords(scenarios, shared, MOST_SCENARIOS)
    given = _given_names(settings)
    names = _distinct([name or str(number) for number, name in enumerate(given, 1)])
    # A mistake in the last cell is found before the first is run.
    for design, protocol in named.items():
        for name, each in zip(names, settings, strict=True):
            with _blamed_on(f"{design}, scenario {name}" if len(named) > 1 else f"scenario {name}"):
                load_scenario(protocol, each | {"data": None}, each.get("data"))
    simulated: list[SimulatedDesign] = []
    for design, protocol in named.items():
        simulations: list[Simulation] = []
        for each in settings:
            simulations.append(simulate(protocol, runs=runs, seed=seed, workers=workers, **each))
            if progress:
                progress(len(simulated) * len(names) + len(simulations), len(named) * len(names))
        simulated.append(
            SimulatedDesign(
                design, protocol, simulations, under_the_null(simulations[0], workers, simulations[0].runs)
            )
        )
    described = [name or own for name, own in zip(given, _by_what_moves(simulated), strict=True)]
    if all(described) and len(set(described)) == len(described):
        names = described
    return Grid(simulated, names, time.perf_counter() - started)


@contextmanager
def _blamed_on(cell: str) -> Iterator[None]:
    try:
        yield
    except Invalid as invalid:
        raise Invalid({cell: invalid.errors}) from None


def _protocols(designs: GivenProtocol | Sequence[GivenProtocol]) -> list[Protocol]:
    listed = designs if isinstance(designs, Sequence) and not isinstance(designs, str) else [designs]
    return [as_protocol(each).registered for each in listed]


def _named(protocols: list[Protocol], sizes: list[int]) -> dict[str, Protocol]:
    if not 1 <= len(protocols) * (len(sizes) or 1) <= MOST_DESIGNS:
        raise Invalid({"designs": [f"Give from 1 to {MOST_DESIGNS}, counting each sample size."]})
    if len(set(sizes)) < len(sizes):
        raise Invalid({"sample_sizes": ["Give each size once."]})
    ids, named = [protocol.id for protocol in protocols], dict[str, Protocol]()
    for number, protocol in enumerate(protocols, 1):
        name = protocol.id if ids.count(protocol.id) == 1 else f"{protocol.id} ({number})"
        named |= {f"{name} with {size:,}": _resized(protocol, size) for size in sizes} or {name: protocol}
    return named


def _resized(protocol: Protocol, size: int) -> Protocol:
    """Looks that the protocol lists stay where they are, and those that it computes move with the size."""
    if protocol.schedule.final or protocol.analysis.expected_events:
        field = "schedule.final" if protocol.schedule.final else "analysis.expected_events"
        message = (
            f"{protocol.id} has `{field}`, which must change with its size. Give a protocol for each size."
        )
        raise Invalid({"sample_sizes": [message]})
    with _blamed_on(f"{protocol.id} with {size:,}"):
        return protocol.changed(sample_size=size)


def _given_names(settings: Sequence[dict[str, Any]]) -> list[str]:
    """Empty where there is none. Also takes each name out of its settings."""
    names = []
    for number, each in enumerate(settings, 1):
        with _blamed_on(f"scenario {number}"):
            names.append(_NameSchema().read({"name": each.pop("name")})["name"] if "name" in each else "")
    return names


def _distinct(names: list[str]) -> list[str]:
    for place, name in enumerate(names):
        if name in (NULL, *names[:place]):
            message = f"{name!r} is taken. Give each scenario a name of its own, other than {NULL!r}."
            raise Invalid({f"scenario {place + 1}": {"name": [message]}})
    return names


def _by_what_moves(designs: list[SimulatedDesign]) -> list[str]:
    """Such as "Treatment C 45%". Empty unless few arms move, and every design gives them the same names."""
    simulations = designs[0].simulations
    arms = {tuple(arm.name for arm in each.protocol.arms) for one in designs for each in one.simulations}
    if len(arms) > 1:
        return [""] * len(simulations)
    write = kind_of(designs[0].protocol).wording.true_mean
    by_arm = zip(arms.pop(), *(map(write, each.scenario.truth) for each in simulations), strict=True)
    moving = [[f"{name} {truth}" for truth in truths] for name, *truths in by_arm if len(set(truths)) > 1]
    if not 1 <= len(moving) <= _MOST_ARMS_IN_A_NAME:
        return [""] * len(simulations)
    return [", ".join(parts) for parts in zip(*moving, strict=True)]
