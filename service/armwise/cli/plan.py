"""Commands that try a design before it runs."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from armwise.cli.common import (
    FILE,
    NEW_CSV,
    NEW_FILE,
    NEW_HTML,
    console,
    json_option,
    print_json,
    require_writable,
)
from armwise.cli.scenarios import Sizes, read_scenarios, scenario_options, truth_options

if TYPE_CHECKING:
    from armwise.tuning import Tuned

_protocol = click.argument("protocol_file", metavar="PROTOCOL", type=FILE)


_runs = click.option(
    "--runs", type=int, metavar="N", help="Virtual trials. [default: 10,000, or 200 for a covariate policy]"
)
_workers = click.option("--workers", type=int, metavar="N", help="Cores to use. [default: all]")


@click.command()
@click.argument("protocol_files", metavar="PROTOCOL...", type=FILE, nargs=-1, required=True)
@truth_options
@scenario_options
@click.option("--sample-size", "sizes", type=Sizes(), help="Try each protocol at each of these sizes.")
@_runs
@_workers
@click.option("--report", type=NEW_HTML, metavar="FILE.html", help="Also write a report to print.")
@click.option("--csv", "table", type=NEW_CSV, metavar="FILE.csv", help="Also write a row for each scenario.")
@click.option(
    "--arms-csv", "arms_table", type=NEW_CSV, metavar="FILE.csv", help="Likewise, a row for each arm."
)
@json_option
def simulate(
    protocol_files: tuple[Path, ...],
    sizes: list[int] | None,
    seed: int,
    runs: int | None,
    workers: int | None,
    report: Path | None,
    table: Path | None,
    arms_table: Path | None,
    as_json: bool,
    **assumed: Any,
) -> None:
    """Run virtual trials of a protocol, and compare it with a trial that does not adapt.

    Several scenarios, protocols or sample sizes make a grid, which also has the null hypothesis.
    """
    _prepare([report, table, arms_table], *protocol_files, assumed["data"], assumed["scenarios"])
    from armwise import tuning
    from armwise.cli.findings import progress_bar, show_grid, show_simulation
    from armwise.planning import simulation
    from armwise.planning.grid import Grid, simulate_grid
    from armwise.protocol import read_protocol

    protocols = list(map(read_protocol, protocol_files))
    if assumed["data"] and len({(each.arm_ids, each.outcomes, each.terms) for each in protocols}) > 1:
        raise click.UsageError("With --data, the protocols must have the same arms, outcomes and adjustment.")
    scenarios = read_scenarios(protocols[0], **assumed)
    size: dict[str, Any] = {"runs": runs, "seed": seed, "workers": workers}
    done: Grid | simulation.Simulation
    with progress_bar("Simulating") as progress:
        if len(scenarios) > 1 or len(protocols) > 1 or sizes or assumed["scenarios"]:
            done = simulate_grid(protocols, scenarios, sample_sizes=sizes or (), progress=progress, **size)
        else:
            done = simulation.simulate(protocols[0], progress=progress, **size, **scenarios[0])
    if report:
        report.write_text(done.report(), "utf-8")
    if table:
        done.table().to_csv(table)
    if arms_table:
        done.arms_table().to_csv(arms_table)
    if as_json:
        print_json(done.to_json() if isinstance(done, Grid) else tuning.with_warnings(done))
    elif isinstance(done, Grid):
        show_grid(done, report)
    else:
        show_simulation(done, report)


@click.command()
@_protocol
@truth_options
@scenario_options
@_runs
@_workers
@click.option(
    "--output", type=NEW_FILE, metavar="FILE", help="Write it to a file whose name ends in .html or .md."
)
def section(
    protocol_file: Path, seed: int, runs: int | None, workers: int | None, output: Path | None, **assumed: Any
) -> None:
    """Write a protocol's statistical section: its rules in words, and its bounds as a table.

    With scenarios it also has the simulated power, error, size and drug needs, with their seed.
    """
    if output and output.suffix.lower() not in (".html", ".md"):
        raise click.UsageError(
            "Give --output a name that ends in .html, which a word processor opens, or in .md."
        )
    _prepare([output], protocol_file, assumed["data"], assumed["scenarios"])
    from armwise.cli.findings import progress_bar
    from armwise.planning.grid import simulate_grid
    from armwise.planning.section import statistical_section
    from armwise.protocol import read_protocol

    protocol, grid = read_protocol(protocol_file), None
    if runs or any(given not in (None, (), {}) for given in assumed.values()):
        scenarios = read_scenarios(protocol, **assumed)
        with progress_bar("Simulating") as progress:
            grid = simulate_grid(
                protocol, scenarios, runs=runs, seed=seed, workers=workers, progress=progress
            )
    written = statistical_section(protocol, grid)
    if output:
        output.write_text(written.html() if output.suffix.lower() == ".html" else written.markdown(), "utf-8")
        click.echo(f"The section is in {output}.")
    else:
        click.echo(written.markdown(), nl=False)


@click.command()
@_protocol
@truth_options
@scenario_options
@click.option(
    "--selection",
    type=float,
    metavar="CHANCE",
    help="The least chance of selecting the best arm. [default: 0.99, or fixed equal allocation's if less]",
)
@click.option(
    "--power",
    type=float,
    metavar="CHANCE",
    help="The least chance of confirming an arm that beats the control, or is within the margin. "
    "[default: PROTOCOL's own, or 0.8 with --find-sample-size]",
)
@click.option("--find-sample-size", is_flag=True, help="Use the fewest participants that reach the chances.")
@click.option("--equal-shares", is_flag=True, help="Keep the open arms' shares equal.")
@click.option("--output", type=NEW_FILE, metavar="FILE.json", help="Write the protocol to this file.")
@json_option
def design(
    protocol_file: Path,
    seed: int,
    selection: float | None,
    power: float | None,
    find_sample_size: bool,
    equal_shares: bool,
    output: Path | None,
    as_json: bool,
    **assumed: Any,
) -> None:
    """Search schedules and weights for the least regret, and print the best protocol.

    It has no more batches than PROTOCOL, holds the same risk, and keeps its power.
    """
    if output and output.suffix.lower() == ".toml":
        raise click.UsageError("The protocol is written as JSON. Give --output a name that ends in .json.")
    _prepare([output], protocol_file, assumed["data"], assumed["scenarios"])
    from armwise import tuning
    from armwise.cli.findings import progress_bar, protocol_text, show_design
    from armwise.protocol import read_protocol

    protocol = read_protocol(protocol_file)
    scenarios = read_scenarios(protocol, **assumed)
    with progress_bar("Searching") as progress:
        tuned = tuning.design(
            protocol,
            scenarios,
            selection=selection,
            power=power,
            find_sample_size=find_sample_size,
            equal_shares=equal_shares,
            seed=seed,
            progress=progress,
        )
    if output:
        output.write_text(protocol_text(tuned.protocol) + "\n", "utf-8")
    if as_json:
        print_json(tuned.to_json())
    else:
        _show_assumptions(tuned)
        show_design(tuned, output)


def _show_assumptions(tuned: "Tuned") -> None:
    by_scenario = [" ".join(each.assumed()["assumptions"]) for each in tuned.best.simulations]
    if len(set(by_scenario)) == 1:
        console().print(f"{by_scenario[0]}\n")
        return
    for number, said in enumerate(by_scenario, 1):
        console().print(f"Scenario {number}: {said}\n")


def _prepare(outputs: list[Path | None], *inputs: Path | None) -> None:
    wanted = [output.resolve() for output in outputs if output]
    if len(set(wanted)) < len(wanted):
        raise click.UsageError("Give each file that is to be written a name of its own.")
    for output in outputs:
        require_writable(output, *inputs)
    # The simulator has a thread on each core. OpenBLAS reads this on import, and would add as many again.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


COMMANDS = [simulate, design, section]
