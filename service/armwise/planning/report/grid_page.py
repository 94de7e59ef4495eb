"""The report on a grid of simulations, written for a grant application."""

from armwise.charts.drawing import Chart
from armwise.charts.report import render
from armwise.planning.grid import Grid
from armwise.planning.report import grid_charts, grid_words
from armwise.planning.report.words import batches
from armwise.planning.simulation import Estimate, Simulation

_SPREAD = "Marks are means, and lines run from the 5th to the 95th percentile."


def grid_report(grid: Grid) -> str:
    designs = [
        (design, batches(design.protocol, design.simulations[0].to_json()["boundaries"]))
        for design in grid.designs
    ]
    exhibits = grid_words.exhibits(grid)
    return render(
        __package__,
        "grid.html",
        protocol=grid.designs[0].protocol,
        designs=designs,
        assumptions=grid_words.assumptions(grid),
        warnings=grid_words.grid_warnings(grid),
        exhibits=[(each, _charts(grid, each.title)) for each in exhibits],
        method=grid_words.method(grid),
    )


def _charts(grid: Grid, title: str) -> list[tuple[Chart, str]]:
    """With their captions, for the exhibit that has this title."""
    drawn: list[tuple[Chart | None, str]] = []
    if title == grid_words.POWER:
        drawn = [
            (grid_charts.chance_by_scenario(grid, "Power", _power, _fixed_power), "Power in each scenario."),
            (grid_charts.chance_by_size(grid, "Power", _power), "Power by sample size."),
        ]
    elif title == grid_words.SELECTION and not any(map(grid_words.is_tested, grid.designs)):
        label = "Chance of selecting the best arm"
        drawn = [
            (grid_charts.chance_by_scenario(grid, label, _selected), f"{label} in each scenario."),
            (grid_charts.chance_by_size(grid, label, _selected), f"{label} by sample size."),
        ]
    elif title == grid_words.SIZE:
        drawn = [(grid_charts.spread_by_scenario(grid, "Participants", lambda each: each.size), _SPREAD)]
    elif title == grid_words.DURATION:
        months = grid_charts.spread_by_scenario(
            grid, "Months", lambda each: each.duration, grid_words.DAYS_IN_A_MONTH
        )
        drawn = [(months, _SPREAD)]
    return [(chart, caption) for chart, caption in drawn if chart]


def _power(simulation: Simulation) -> Estimate | None:
    return simulation.power


def _fixed_power(simulation: Simulation) -> Estimate | None:
    return simulation.fixed_power


def _selected(simulation: Simulation) -> Estimate | None:
    return None if grid_words.all_tie(simulation) else simulation.best_selected
