"""The charts of a grid's report: power curves, and the spread of size and duration."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from armwise.charts.drawing import MUTED, Chart, arm_style, count_tick, draw, percent_tick, shortened
from armwise.methods.outcomes.interface import kind_of
from armwise.planning.grid import Grid
from armwise.planning.simulation import Estimate, Simulation
from armwise.planning.simulation.spread import Spread

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_LINES = 8
_MOST_SCENARIOS_NAMED = 25
_MOST_TICKS = 15
Chance = Callable[[Simulation], Estimate | None]


class Axis(NamedTuple):
    """Where each scenario stands along the bottom of a chart."""

    label: str
    places: list[float]
    names: list[str] | None  # where the places are only an order, and so are not joined by lines


def scenario_axis(grid: Grid) -> Axis:
    """The best arm's true effect, if the scenarios are steps along one path. Otherwise their names."""
    simulations = grid.designs[0].simulations
    protocol, kind = simulations[0].protocol, kind_of(simulations[0].protocol)
    by_name = Axis("Scenario", list(range(len(simulations))), grid.scenarios)
    others = [{**each.scenario.to_json(), "truth": None, "early_truth": None} for each in simulations]
    if len(simulations) < 2 or others.count(others[0]) < len(others):
        return by_name
    reference, means = (
        protocol.control_index or 0,
        np.array([kind.true_means(each.scenario) for each in simulations]),
    )
    effects = np.delete(means - means[:, [reference]], reference, axis=1)
    best = effects.max(axis=1)
    steps = np.diff(effects[best.argsort()], axis=0)
    if (
        np.ptp(means[:, reference])
        or (steps < -1e-12).any()
        or (steps.max(axis=1) <= 0).any()
        or len(set(best)) < len(best)
    ):
        return by_name
    against = "the control" if protocol.control else "the first arm"
    label = f"True {kind.wording.measure_words[1]}, of the best other arm against {against}"
    return Axis(label, (kind.wording.factor * kind.recorded(best, differences=True)).tolist(), None)


def chance_by_scenario(grid: Grid, label: str, chance: Chance, fixed: Chance | None = None) -> Chart | None:
    axis, designs = scenario_axis(grid), grid.designs
    lines = [
        (each.name, [chance(one) for one in each.simulations], index) for index, each in enumerate(designs)
    ]
    if len(grid.scenarios) < 2 or len(lines) > _MOST_LINES or not any(any(line[1]) for line in lines):
        return None

    def paint(figure: "Figure") -> None:
        axes = figure.subplots()
        for name, chances, index in lines:
            _plot_chances(axes, axis, chances, shortened(name), index)
        if fixed and len({design.protocol.sample_size for design in designs}) == 1:
            _plot_chances(axes, axis, list(map(fixed, designs[0].simulations)), "A fixed trial", None)
        _label_scenarios(axes, axis)
        _finish_chances(figure, axes, label)

    return draw(paint, f"{label} in each scenario. The table that follows has the figures.", height=3.6)


def chance_by_size(grid: Grid, label: str, chance: Chance) -> Chart | None:
    """For one protocol at several sizes, with a line for each scenario."""
    sizes = [design.protocol.sample_size for design in grid.designs]
    alike = [design.protocol.to_json() | {"sample_size": None} for design in grid.designs]
    lines = {
        name: chances
        for index, name in enumerate(grid.scenarios)
        if any(chances := [chance(design.simulations[index]) for design in grid.designs])
    }
    if len(set(sizes)) < 2 or alike.count(alike[0]) < len(alike) or not 1 <= len(lines) <= _MOST_LINES:
        return None

    def paint(figure: "Figure") -> None:
        axes = figure.subplots()
        for index, (name, chances) in enumerate(lines.items()):
            short = _short_names(grid.scenarios)[grid.scenarios.index(name)]
            label_of_line = f"Scenario {short}" if short.isdigit() else short
            _plot_chances(axes, Axis("", list(sizes), None), chances, label_of_line, index)
        axes.set(xlabel="Largest sample size")
        axes.xaxis.set_major_formatter(count_tick)
        _finish_chances(figure, axes, label)

    return draw(paint, f"{label} at each sample size. The table that follows has the figures.", height=3.6)


def spread_by_scenario(
    grid: Grid, label: str, spread: Callable[[Simulation], Spread | None], unit: float = 1
) -> Chart | None:
    axis = scenario_axis(grid)
    if len(grid.scenarios) < 2 or len(grid.designs) > _MOST_LINES:
        return None
    apart = 0.6 * np.diff(sorted(axis.places)).min() / len(grid.designs)

    def paint(figure: "Figure") -> None:
        axes = figure.subplots()
        for index, design in enumerate(grid.designs):
            style, shift = arm_style(index), (index - (len(grid.designs) - 1) / 2) * apart
            known = [
                (place + shift, each.mean / unit, each.p05 / unit, each.p95 / unit)
                for place, each in zip(axis.places, map(spread, design.simulations), strict=True)
                if each
            ]
            places, means, lows, highs = np.reshape(known, (-1, 4)).T
            axes.vlines(places, lows, highs, style.colour, linewidth=1.2)
            axes.plot(
                places, means, style.marker, color=style.colour, markersize=4, label=shortened(design.name)
            )
        _label_scenarios(axes, axis)
        axes.set(ylabel=label, ylim=(0, None))
        axes.yaxis.set_major_formatter(count_tick)
        axes.grid(axis="y")
        _legend(figure, axes)

    return draw(paint, f"{label} in each scenario. The table that follows has the figures.")


def _plot_chances(
    axes: "Axes", axis: Axis, chances: list[Estimate | None], name: str, index: int | None
) -> None:
    known = sorted((place, each.mean) for place, each in zip(axis.places, chances, strict=True) if each)
    colour, marker = (MUTED, "x") if index is None else arm_style(index)[:2]
    line = "" if axis.names else "--" if index is None else "-"
    axes.plot(*np.reshape(known, (-1, 2)).T, marker + line, color=colour, markersize=4, label=name)


def _label_scenarios(axes: "Axes", axis: Axis) -> None:
    axes.set(xlabel=axis.label)
    if axis.names:
        step = 1 + (len(axis.names) - 1) // _MOST_SCENARIOS_NAMED
        slant = {} if all(map(str.isdigit, axis.names)) else {"rotation": 30, "ha": "right"}
        axes.set_xticks(axis.places[::step], _short_names(axis.names)[::step], **slant)  # type: ignore[arg-type]
    else:
        ticks = _far_enough_apart(axis.places)
        axes.set_xticks(ticks, [f"{float(f'{tick:.3g}'):,g}".replace("-", "−") for tick in _tidy(ticks)])


def _short_names(names: list[str]) -> list[str]:
    """Their numbers, in the table's order, if shortening would make two alike."""
    short = list(map(shortened, names))
    return short if len(set(short)) == len(short) else [str(place + 1) for place in range(len(names))]


def _far_enough_apart(places: list[float]) -> list[float]:
    """Ticks stand only at scenarios, since the marks of several designs are drawn to either side of one."""
    ticks: list[float] = []
    for place in sorted(places):
        if not ticks or place - ticks[-1] >= np.ptp(places) / _MOST_TICKS:
            ticks.append(place)
    return ticks


def _tidy(ticks: list[float]) -> list[float]:
    """Rounding error must not turn no difference into a tiny one."""
    return [tick if abs(tick) > 1e-9 * np.ptp(ticks) else 0.0 for tick in ticks]


def _finish_chances(figure: "Figure", axes: "Axes", label: str) -> None:
    axes.set(ylabel=label, ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(percent_tick)
    axes.grid(axis="y")
    _legend(figure, axes)


def _legend(figure: "Figure", axes: "Axes") -> None:
    """Named outright, since Matplotlib leaves out a label that starts with an underscore."""
    if len(lines := axes.get_lines()) > 1:
        figure.legend(lines, [str(line.get_label()) for line in lines], loc="outside lower center", ncols=3)
