"""A grid of simulations as tables of text, for its report, the protocol's section and the terminal."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from armwise.methods.outcomes.interface import kind_of
from armwise.planning.grid import NULL, Grid, SimulatedDesign
from armwise.planning.report.words import NOT_APPLICABLE, TextTable, amount, percent
from armwise.planning.search.evaluator import risk_shown
from armwise.planning.simulation import Estimate, Simulation
from armwise.planning.simulation.regret import gaps_to_best
from armwise.planning.simulation.spread import MOST_RUNS_KEPT, Spread
from armwise.planning.warnings import lost_power, pace_warning, warnings
from armwise.protocol import Protocol

POWER, SELECTION, SIZE, DURATION = "Power", "Selection and regret", "Sample size", "Duration"
DAYS_IN_A_MONTH = 365.25 / 12
_MOST_COLUMNS = 6


class Exhibit(NamedTuple):
    title: str
    note: str
    table: TextTable


class _Row(NamedTuple):
    scenario: str
    design: str
    simulation: Simulation


Column = Callable[[Simulation], str | None]


def exhibits(grid: Grid) -> list[Exhibit]:
    """With a control, error and power come first."""
    tested = any(map(is_tested, grid.designs))
    first = [_under_the_null(grid), _power(grid)] if tested else [_selection(grid), _under_the_null(grid)]
    rest = [_size(grid), _duration(grid), *(_supplies(grid, design) for design in grid.designs)]
    return [
        each for each in (_scenarios(grid), *first, *rest, *([_selection(grid)] if tested else [])) if each
    ]


def is_tested(design: SimulatedDesign) -> bool:
    return design.protocol.control is not None and design.simulations[0].family_wise_error is not None


def all_tie(simulation: Simulation) -> bool:
    """Then every arm is a best one, and selecting it means nothing."""
    protocol = simulation.protocol
    return not (protocol.policy.kind.personalised or gaps_to_best(protocol, simulation.scenario).any())


def _scenarios(grid: Grid) -> Exhibit:
    """With a row for each scenario, or for each arm if that is narrower."""
    design = grid.designs[0]
    wording = kind_of(design.protocol).wording
    arms = max((each.protocol.arms for each in design.simulations), key=len)
    rows = [["Scenario", *(arm.name for arm in arms)]]
    for name, simulation in zip([*grid.scenarios, NULL], design.with_the_null, strict=False):
        truths = list(map(wording.true_mean, simulation.scenario.truth))
        rows.append([name, *truths, *[NOT_APPLICABLE] * (len(arms) - len(truths))])
    header, *body = rows if len(arms) <= max(len(rows), _MOST_COLUMNS) else map(list, zip(*rows, strict=True))
    whose = f" They are shown for {design.name}, and every design takes them in this order." * (
        len(grid.designs) > 1 and len({each.protocol.arms for each in grid.designs}) > 1
    )
    return Exhibit(
        "Scenarios",
        f"Each arm's true {wording.mean}. These are assumptions, not findings.{whose}",
        TextTable(header, body),
    )


def assumptions(grid: Grid) -> list[str]:
    """What holds in every cell, and then what holds only in some."""
    said = {(row.scenario, row.design): row.simulation.assumed()["assumptions"] for row in _rows(grid)}
    where: dict[str, list[tuple[str, str]]] = {}
    for cell, sentences in said.items():
        for sentence in sentences:
            where.setdefault(sentence, []).append(cell)
    common = [sentence for sentence, cells in where.items() if len(cells) == len(said)]

    def cells_in_words(cells: list[tuple[str, str]]) -> str:
        scenarios, designs = (list(dict.fromkeys(part)) for part in zip(*cells, strict=True))
        parts = [f"scenario {'; '.join(scenarios)}"] * (len(scenarios) < len(grid.scenarios))
        parts += [", ".join(designs)] * (len(designs) < len(grid.designs))
        return " of ".join(parts) or "some cases"

    some = [f"For {cells_in_words(cells)}: {each}" for each, cells in where.items() if len(cells) < len(said)]
    return [" ".join(common), *some]


def grid_warnings(grid: Grid) -> list[str]:
    """Of each kind that depends on the scenario, only the first is given for a design."""
    found = []
    for design in grid.designs:
        whose = f"{design.name}: " * (len(grid.designs) > 1)
        found += [whose + each for each in warnings(design.protocol)]
        for warn in (pace_warning, lost_power):
            warned = (
                (name, warn(each)) for name, each in zip(grid.scenarios, design.simulations, strict=True)
            )
            found += [f"{whose}In scenario {name}: {said}" for name, said in warned if said][:1]
        if design.null is None:
            found.append(
                f"{whose}The error was not simulated, since these assumptions cannot be moved onto the "
                "margin. Add a scenario that is on it."
            )
    return found


def method(grid: Grid) -> str:
    first = grid.designs[0].simulations[0]
    runs = " or ".join(f"{n:,}" for n in sorted({design.simulations[0].runs for design in grid.designs}))
    return (
        f"Each scenario has {runs} virtual trials with seed {first.seed}, which take their decisions with "
        f"the same code as a live trial. That is version {first.rules.method} of Armwise's statistical "
        "methods. A figure in brackets is a Monte Carlo standard error."
        + f" Percentiles are of the first {MOST_RUNS_KEPT:,}." * (first.runs > MOST_RUNS_KEPT)
        + " The committee's interventions are not simulated. Strata and sites affect only the drug needs."
    )


def _rows(grid: Grid, with_the_null: bool = False) -> Iterator[_Row]:
    for index, name in enumerate(grid.scenarios):
        yield from (_Row(name, design.name, design.simulations[index]) for design in grid.designs)
    yield from _null_rows(grid) if with_the_null else ()


def _null_rows(grid: Grid) -> Iterator[_Row]:
    return (_Row(NULL, design.name, design.null) for design in grid.designs if design.null)


def _exhibit(
    grid: Grid, title: str, note: str, rows: Sequence[_Row], columns: dict[str, Column]
) -> Exhibit | None:
    """A column that no row fills is left out, and so is a table without columns."""
    filled = {
        heading: cells
        for heading, column in columns.items()
        if any(cells := [column(row.simulation) for row in rows])
    }
    if not filled:
        return None
    labels = {"Scenario": [row.scenario for row in rows]}
    labels |= {"Design": [row.design for row in rows]} if len(grid.designs) > 1 else {}
    body = zip(*labels.values(), *filled.values(), strict=True)
    table = TextTable(
        [*labels, *filled], [[cell or NOT_APPLICABLE for cell in row] for row in body], len(labels)
    )
    return Exhibit(title, note, table)


def _chance(estimate: Estimate | None) -> str | None:
    return None if estimate is None else percent(*estimate)


def _working(simulation: Simulation) -> int:
    return sum(bool(arm.works) for arm in simulation.arms)


def _alpha(protocol: Protocol) -> str:
    """An added arm has an alpha of its own, on top of the protocol's."""
    analysis, added = protocol.analysis, [each.alpha for each in protocol.added]
    separate = len(protocol.registered.arms) - 1 if analysis.pairwise else 1
    if added:
        return f"{100 * (separate * analysis.alpha + sum(added)):g}% in all"
    return f"{100 * analysis.alpha:g}%" + " for each" * (separate > 1)


def _under_the_null(grid: Grid) -> Exhibit | None:
    def worst_comparison(null: Simulation) -> str | None:
        chances = [arm.rejected for arm in null.arms if arm.rejected]
        return _chance(max(chances)) if len(chances) > 1 else None

    def alpha(null: Simulation) -> str | None:
        return null.family_wise_error and _alpha(null.protocol)

    def dropping(null: Simulation) -> str | None:
        return (
            _chance(risk_shown(null))
            if not null.protocol.control and null.protocol.policy.kind.drops_arms
            else None
        )

    def winner(null: Simulation) -> str | None:
        found = null.figures.get("winner") or null.figures.get("ending winner")
        return percent(float(found.mean), float(found.se)) if found else None

    protocols = [design.protocol for design in grid.designs]
    note = "Every arm is as good as the first."
    if any(each.control for each in protocols):
        note = "Every arm is as good as the control" + ", or exactly on the margin" * any(
            each.analysis.margin for each in protocols
        )
        note += ". The family-wise error is the chance of wrongly declaring any arm a success, one-sided."
    if any(row.simulation.protocol.added and row.simulation.protocol.control for row in _null_rows(grid)):
        note += " Each added arm is tested at an alpha of its own, so the table gives the sum of the alphas."
    if any(each.analysis.futility is not None for each in protocols):
        note += " Futility rules are followed, which lowers the error."
    if any(each.early_outcome for each in protocols):
        note += (
            " No arm affects the early outcome. If some do, more reach the end, and the error can be higher."
        )
    columns: dict[str, Column] = {
        "Family-wise error": lambda null: _chance(null.family_wise_error),
        "Highest for one arm": worst_comparison,
        "Alpha": alpha,
        "A winner is declared": winner,
        "A given arm is dropped": dropping,
    }
    note += " All else is as in the first scenario."
    return _exhibit(grid, "Error under the null hypothesis", note, list(_null_rows(grid)), columns)


def _power(grid: Grid) -> Exhibit | None:
    def error(simulation: Simulation) -> str | None:
        idle = any(arm.works is False for arm in simulation.arms) or simulation.power is None
        return _chance(simulation.family_wise_error) if idle else None

    protocol = grid.designs[0].protocol
    claim = protocol.analysis.claim
    note = (
        f"An arm works if it is truly {claim} the control. Power is the chance that at least one arm that "
        f"works is declared {claim} the control. Error is the chance that an arm that does not work is "
        f"declared {claim.split()[0]}. The fixed trial has the same largest size and no interim analyses."
    )
    if any(_working(row.simulation) > 1 for row in _rows(grid)):
        note += f" Power for all is the chance that every arm that works is declared {claim.split()[0]}."
    if protocol.policy.kind.personalised:
        note = "Power is the chance of showing that the learned rule beats the control."
    columns: dict[str, Column] = {
        "Power": lambda each: _chance(each.power),
        "Fixed trial's power": lambda each: _chance(each.fixed_power),
        "Power for all": lambda each: _chance(each.power_all) if _working(each) > 1 else None,
        "Error": error,
    }
    return _exhibit(grid, POWER, note, list(_rows(grid)), columns)


def _selection(grid: Grid) -> Exhibit | None:
    drops = any(row.simulation.best_dropped.mean for row in _rows(grid))
    regret = kind_of(grid.designs[0].protocol).wording.regret

    def dropped(simulation: Simulation) -> str | None:
        return percent(*simulation.best_dropped) if drops else None

    columns: dict[str, Column] = {
        "The best is selected": lambda each: None if all_tie(each) else percent(*each.best_selected),
        "The best is dropped": lambda each: None if all_tie(each) else dropped(each),
        "A given arm is dropped": lambda each: dropped(each) if all_tie(each) else None,
        "Regret": lambda each: amount(*each.regret),
        "Fixed trial's regret": lambda each: amount(each.fixed_equal_regret),
    }
    note = f"Regret is what participants lose by not all getting the best arm: the {regret}."
    return _exhibit(grid, SELECTION, note, list(_rows(grid)), columns)


def _spread_columns(
    spread_of: Callable[[Simulation], Spread | None], unit: float, places: int
) -> dict[str, Column]:
    def mean(simulation: Simulation) -> str | None:
        spread = spread_of(simulation)
        return spread and amount(spread.mean / unit, spread.se / unit)

    def part(name: str) -> Column:
        return lambda each: (spread := spread_of(each)) and f"{getattr(spread, name) / unit:,.{places}f}"

    headings = {"p05": "5th centile", "median": "Median", "p95": "95th centile", "most": "Largest"}
    return {"Mean": mean} | {heading: part(name) for name, heading in headings.items()}


def _size(grid: Grid) -> Exhibit | None:
    columns = _spread_columns(lambda each: each.size, 1, 0)
    return _exhibit(grid, SIZE, "The number who are enrolled.", list(_rows(grid, True)), columns)


def _duration(grid: Grid) -> Exhibit | None:
    note = (
        "Months from the start of enrolment until an interim analysis ends the trial, or else until the "
        "final analysis. After an early end, those already enrolled still need their follow-up."
    )
    columns = _spread_columns(lambda each: each.duration, DAYS_IN_A_MONTH, 1)
    return _exhibit(grid, DURATION, note, list(_rows(grid, True)), columns)


def _supplies(grid: Grid, design: SimulatedDesign) -> Exhibit:
    by_arm: dict[str, list[Spread]] = {}
    for simulation in design.with_the_null:
        for arm, own in zip(simulation.protocol.arms, simulation.arms, strict=True):
            by_arm.setdefault(arm.name, []).append(own.enrolled)

    def row(name: str, spreads: list[Spread]) -> list[str]:
        means = dict.fromkeys(f"{pick(each.mean for each in spreads):,.0f}" for pick in (min, max))
        worst = (f"{max(getattr(each, part) for each in spreads):,.0f}" for part in ("p95", "p99", "most"))
        return [name, " to ".join(means), *worst]

    note = (
        "The participants on each arm, and so the courses of its treatment. Means are given from the lowest "
        "scenario to the highest, and the other figures for the scenario that needs the most, the null "
        "included. They allow for the imbalance that randomisation leaves if participants are spread evenly "
        "over any sites and strata. Add what sites must hold in stock, and what will be wasted."
    )
    header = ["Arm", "Mean", "Enough for 95% of trials", "For 99%", "Largest"]
    title = "Drug needs" + f" of {design.name}" * (len(grid.designs) > 1)
    return Exhibit(title, note, TextTable(header, [row(*each) for each in by_arm.items()]))
