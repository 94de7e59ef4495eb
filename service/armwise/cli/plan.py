"""Commands that try a design before it runs."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from armwise.cli.common import FILE, NEW_FILE, console, json_option, print_json, require_writable
from armwise.cli.scenarios import TRUTH, Numbers, read_scenarios, scenario_options

if TYPE_CHECKING:
    from armwise.tuning import Tuned

_protocol = click.argument("protocol_file", metavar="PROTOCOL", type=FILE)


@click.command()
@_protocol
@click.option("--truth", type=Numbers(), multiple=True, help=TRUTH)
@scenario_options
@click.option(
    "--runs", type=int, metavar="N", help="Virtual trials. [default: 10,000, or 200 for a covariate policy]"
)
@click.option("--workers", type=int, metavar="N", help="Cores to use. [default: all]")
@click.option("--report", type=NEW_FILE, metavar="FILE.html", help="Also write a report to print.")
@json_option
def simulate(
    protocol_file: Path,
    truth: tuple[list[float], ...],
    seed: int,
    runs: int | None,
    workers: int | None,
    report: Path | None,
    as_json: bool,
    **assumed: Any,
) -> None:
    """Run virtual trials of a protocol, and compare it with fixed equal allocation."""
    _prepare(report, protocol_file, assumed["data"])
    from armwise import tuning
    from armwise.cli.findings import progress_bar, show_simulation
    from armwise.planning import simulation
    from armwise.protocol import read_protocol

    protocol = read_protocol(protocol_file)
    scenario, *others = read_scenarios(protocol, truth, **assumed)
    if others:
        raise click.UsageError("A simulation has one scenario. Give --truth once, or --data.")
    with progress_bar("Simulating") as progress:
        done = simulation.simulate(
            protocol, runs=runs, seed=seed, workers=workers, progress=progress, **scenario
        )
    if report:
        from armwise.planning.report.page import simulation_report

        report.write_text(simulation_report(done), "utf-8")
    if as_json:
        print_json(tuning.with_warnings(done))
    else:
        show_simulation(done, report)


@click.command()
@_protocol
@click.option("--truth", type=Numbers(), multiple=True, help=f"{TRUTH} Repeat it for each scenario.")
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
    truth: tuple[list[float], ...],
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
    _prepare(output, protocol_file, assumed["data"])
    from armwise import tuning
    from armwise.cli.findings import progress_bar, protocol_text, show_design
    from armwise.protocol import read_protocol

    protocol = read_protocol(protocol_file)
    scenarios = read_scenarios(protocol, truth, **assumed)
    with progress_bar("Searching") as progress:
        tuned = tuning.design(
            protocol,
            scenarios,
            [tuning.selection_goal(selection), *([] if power is None else [tuning.power_goal(power)])],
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


def _prepare(output: Path | None, *inputs: Path | None) -> None:
    require_writable(output, *inputs)
    # The simulator has a thread on each core. OpenBLAS reads this on import, and would add as many again.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


COMMANDS = [simulate, design]
