"""Showing what a simulation or a search found."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

import click

from armwise.cli.common import console
from armwise.cli.scenarios import truth_in_words
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.interface import policy_class
from armwise.methods.versions import method_numbered
from armwise.planning.grid import Grid
from armwise.planning.report import grid_words, learned_rule, words
from armwise.planning.search.goals import POWER_FOR_ALL, several_work
from armwise.planning.simulation import Simulation
from armwise.protocol import Protocol
from armwise.trial.analysis.stages import name_of_test
from armwise.tuning import Tuned, simulation_warnings

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.5
_NARROWEST_LABEL = 8


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[..., None]]:
    """Yields a function of the work done and the work in all. Only a terminal shows it, on a long run."""
    started = time.monotonic()
    bar: Progress | None = None

    def advance(done: int = 0, total: int | None = None) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - started > _QUIET_SECONDS:
            from rich.progress import Progress

            errors = console(stderr=True)
            bar = shown.enter_context(
                Progress(console=errors, transient=True, disable=not errors.is_terminal)
            )
            bar.add_task(title, total=total)
        if bar:
            bar.update(bar.task_ids[0], completed=done)

    with ExitStack() as shown:
        yield advance


def show_simulation(simulation: Simulation, report: Path | None) -> None:
    protocol, found, say = simulation.rules.protocol, simulation.to_json(), console().print
    say(protocol.title or protocol.id, style="bold")
    say(f"{simulation.runs:,} virtual trials in {simulation.seconds:.2f} s, with seed {simulation.seed}.")
    say(words.batches(protocol, found["boundaries"]))
    say(" ".join(words.assumptions(protocol, simulation.scenario)))
    _show_rows(words.comparison(protocol, found))
    _show_rows(words.arms(protocol, found))
    if "rule" in found:
        _show_rows(learned_rule.rule_table(protocol, found))
        say(learned_rule.NOTE, style="dim")
    if "selected_estimate" in found and len(found["arms"]) > 2:
        test = name_of_test(protocol, method_numbered(simulation.rules.method))
        say(f"Each virtual trial was analysed by the {test} test.")
        _show_rows(words.estimates(protocol, found))
        say(
            "An arm's corrected estimate allows for its own course."
            + " The last row also allows for picking the leader." * bool(found["selected_estimate"]),
            style="dim",
        )
    say(
        "Standard errors are in brackets. Places left by an early end count for the selected arm.",
        style="dim",
    )
    _warn(simulation_warnings(simulation))
    if report:
        say(f"The report is in {report}.")


def show_grid(grid: Grid, report: Path | None) -> None:
    protocol, say = grid.designs[0].protocol, console().print
    say(protocol.title or protocol.id, style="bold")
    say("\n".join(grid_words.assumptions(grid)))
    for exhibit in grid_words.exhibits(grid):
        say(f"\n{exhibit.title}", style="bold")
        say(exhibit.note)
        _show_rows(exhibit.table)
    say(f"{grid_words.method(grid)} They took {grid.seconds:.1f} s in all.", style="dim")
    _warn(grid_words.grid_warnings(grid))
    if report:
        say(f"The report is in {report}.")


def show_design(tuned: Tuned, output: Path | None) -> None:
    protocol, say = tuned.protocol, console().print
    policy, first = protocol.policy, tuned.best.simulations[0]
    say(f"The best of {tuned.candidates} designs for {protocol.id}", style="bold")
    say(f"Sample size {protocol.sample_size:,}. {words.batches(protocol, first.to_json()['boundaries'])}")
    if policy.allocation == "weighted":
        exponents = f", with exponents {', '.join(f'{e:g}' for e in policy.exponents)}" * bool(
            policy.exponents
        )
        say(f"Shares are weighted{exponents}. The equal part is {100 * policy.equal_part:g}%.")
    else:
        say(f"Open arms have {policy_class(protocol).what_open_arms_had(protocol)}.")
    for index, simulation in enumerate(tuned.best.simulations):
        say(f"\nWith true {truth_in_words(protocol)} {_truths(protocol, simulation.scenario.truth)}:")
        _show_rows(_against_the_others(tuned, index))
    allowed = f"the risk allowed is {100 * policy.risk:g}%"
    if not policy_class(protocol).promises_risk:
        allowed = "the search kept the protocol's thresholds, and set no limit on that"
    say(
        f"When all arms are equally good, one is dropped in {words.percent(*tuned.risk)} of trials; "
        f"{allowed}. The tuned design was confirmed on {first.runs:,} fresh runs. "
        "Standard errors are in brackets."
    )
    _warn(tuned.warnings)
    click.echo(f"The protocol is in {output}." if output else f"\n{protocol_text(protocol)}")


def _truths(protocol: Protocol, truth: tuple[float, ...]) -> str:
    kind = kind_of(protocol)
    return ", ".join(kind.wording.true_mean(each) if kind.only_ratios else f"{each:.4g}" for each in truth)


def protocol_text(protocol: Protocol) -> str:
    return json.dumps(protocol.to_json(), indent=2, ensure_ascii=False)


def _against_the_others(tuned: Tuned, scenario: int) -> words.TextTable:
    kind = kind_of(tuned.protocol)
    regret = f"Regret: {kind.wording.regret}" if kind.only_ratios else "Regret"
    three = [tried.simulations[scenario] for tried in (tuned.best, tuned.given, tuned.fixed_equal)]
    body = [[regret, *(words.amount(*each.regret) for each in three)]]
    for goal, floor in zip_longest(tuned.reported, tuned.floors[:, scenario]):
        if goal is POWER_FOR_ALL and not several_work(tuned.protocol, [three[0].scenario]):
            continue
        label = f"Chance of {goal.wording}" + ("" if floor is None else f" (at least {floor:.1%})")
        body.append([label, *(words.percent(*goal.measured(each)) for each in three)])
    body.append(["Sample size", *(f"{each.rules.protocol.sample_size:,}" for each in three)])
    body.append(["Mean enrolled", *(words.amount(**each.to_json()["enrolled"]) for each in three)])
    return words.TextTable(["", "Tuned", "As given", "Fixed equal"], body)


def _show_rows(rows: words.TextTable) -> None:
    from rich import box
    from rich.table import Column, Table

    def least_width(place: int) -> int:
        """A figure is never cut or folded, even if the table is then wider than the terminal."""
        return max(map(len, [*rows.header[place].split(), *(row[place] for row in rows.body)]))

    labels = (
        Column(name, overflow="fold", min_width=_NARROWEST_LABEL) for name in rows.header[: rows.labels]
    )
    numbers = (
        Column(name, justify="right", min_width=least_width(place))
        for place, name in enumerate(rows.header[rows.labels :], rows.labels)
    )
    table = Table(*labels, *numbers, box=box.SIMPLE_HEAD, collapse_padding=True)
    for row in rows.body:
        table.add_row(*row)
    console().print(table, crop=False)


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        console().print(f"Warning: {warning}", style="yellow")
