"""Telling a rehearsal in the terminal as it happens."""

import shlex
from pathlib import Path

from rich import box
from rich.padding import Padding
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.table import Column, Table
from rich.text import Text

from armwise.cli.common import console
from armwise.features.results.looks import LookView
from armwise.methods.outcomes.interface import OutcomeKind, kind_of, steering_kind
from armwise.methods.policies.interface import policy_class
from armwise.planning.simulation.regret import comparator_name
from armwise.rehearsal.cases import Cases
from armwise.rehearsal.run import BUNDLE_FILE
from armwise.rehearsal.summary import Summary
from armwise.rehearsal.trial import RehearsalConfig, RehearsalStep
from armwise.runtime.results import present
from armwise.runtime.views import PlanView
from armwise.trial.follow_up import contacted_for_looks

# Past this many looks, only one that drops an arm gets its table.
_LOOKS_IN_FULL = 10
_SWITCHES_IN_A_LINE = 25
_BAR_WIDTH = 16


class Narrator:
    def __init__(self, config: RehearsalConfig, source: str) -> None:
        self.config, self.protocol, self.source = config, config.protocol, source
        self.console = console()
        self.progress = Progress(
            TextColumn("{task.description}"),
            BarColumn(),
            MofNCompleteColumn(),
            console=self.console,
            transient=True,
            disable=not self.console.is_terminal,
        )
        self._enrolment = self.progress.add_task("Activating", total=self.protocol.sample_size)
        self._introduced, self._dropped = False, 0

    def watch(self, step: RehearsalStep) -> None:
        if not self._introduced:
            self._introduce()
        self.progress.update(self._enrolment, completed=step.enrolled, description=f"Day {step.day:,}")
        if step.look and step.plan:
            self._tell_look(step, step.look, step.plan)

    def _introduce(self) -> None:
        protocol, accrual, say = self.protocol, self.config.accrual, self.console.print
        self._introduced = True
        say(protocol.title or protocol.id, style="bold")
        say(
            f"{len(protocol.arms)} arms, up to {protocol.sample_size:,} participants. "
            f"The outcome is {kind_of(protocol).wording.what_is_better}."
            + (f" Looks go by {early.name}." if (early := protocol.early_outcome) else "")
        )
        pace = f"Participants a day: {accrual:g}." if accrual else "Each batch waits for the look before it."
        if contacted_for_looks(protocol):
            visits = self.config.visit_days
            known = f"at visits {visits:g} days apart" if visits else "on the day of each look"
            pace += f" Events are reported at once, and their absence {known}."
        say(f"{self.source} {pace} The clock is virtual. Seed {self.config.seed}.", style="dim")

    def _tell_look(self, step: RehearsalStep, look: LookView, plan: PlanView) -> None:
        dropped_before, self._dropped = self._dropped, sum(arm["dropped"] for arm in look.arms)
        in_full = look.number <= _LOOKS_IN_FULL or self._dropped > dropped_before
        when = f"Day {step.day:,}, {step.enrolled:,} enrolled. "
        if policy_class(self.protocol).switches_rarely and not in_full and look.number % _SWITCHES_IN_A_LINE:
            return
        self.console.print(Text.assemble("\n" * in_full, (when, "cyan"), (look.explanation, "bold")))
        if not in_full or self.protocol.policy.kind.personalised:
            return
        steering = steering_kind(self.protocol)
        headings = ("Followed", "Events") if steering.timed else ("Outcomes", _mean_heading(steering))
        columns = policy_class(self.protocol).look_columns(self.protocol, look.model or {}) or {
            heading: ["" if arm[name] is None else f"{arm[name]:.2f}" for arm in look.arms]
            for heading, name in (("Trails by", "statistic"), ("Bound", "bound"))
        }
        table = _table(*headings, *columns, f"Plan {plan.number}")
        for arm, planned, *evidence in zip(look.arms, present(plan.arms), *columns.values(), strict=True):
            gone = Text("left") if self.protocol.analysis.closes_successful_arms else Text("dropped", "red")
            table.add_row(
                planned.name,
                f"{arm['n']:,}",
                f"{arm['events']:,}" if steering.timed else _mean(steering, arm["mean"]),
                *evidence,
                gone if arm["dropped"] else Text(f"{present(planned.share):.0%}", "green"),
            )
        self._show(table)
        for alert in look.alerts:
            self.console.print(alert["explanation"], style="yellow")

    def conclude(self, summary: Summary, keep: Path | None, aside: str) -> None:
        say = self.console.print
        say(f"\nClosed on day {summary.days:,}, with {summary.participants:,} participants.", style="bold")
        main = kind_of(self.protocol)
        table = _table("Enrolled", "", _mean_heading(main), "True", "Status")
        table.columns[2].justify = "left"
        most = max(arm.participants for arm in summary.arms)
        for arm in summary.arms:
            status = "selected" if arm.id == summary.selected else arm.status
            colour = {"selected": "green", "dropped": "red"}.get(status, "")
            block = "#" if self.console.options.ascii_only else "█"
            bar = Text(block * round(_BAR_WIDTH * arm.participants / most), colour)
            means = _mean(main, arm.mean_outcome), _mean(main, arm.true_mean)
            table.add_row(arm.name, f"{arm.participants:,}", bar, *means, Text(status, colour))
        self._show(table)
        if main.timed:
            what = f"{_mean_heading(main)} of the event by day {main.follow_up_days:,g}"
            say(f"{what}, by Kaplan-Meier.", style="dim")
        self._compare(summary)
        if aside:
            say(aside)
        for note in summary.notes:
            say(note, style="yellow")
        if summary.verified:
            say(f"\nThe history verifies: {summary.ledger_entries:,} ledger entries.", style="green")
        else:
            say(f"\nThe history does NOT verify. {summary.verification_failure}", style="bold red")
        if keep:
            check = f"armwise verify {shlex.quote(str(keep / BUNDLE_FILE))}"
            say(f"Kept in {keep}. Check it again with: {check}", soft_wrap=True)

    def _compare(self, summary: Summary) -> None:
        say, wording, avoided = self.console.print, kind_of(self.protocol).wording, summary.regret_avoided
        amount, whose = (
            f"{abs(avoided):,.1f}",
            "their own" if isinstance(self.config.population, Cases) else "the",
        )
        gain = wording.gain(amount, better=avoided > -0.05)
        say(f"\n{gain} against {comparator_name(self.protocol)}.", style="bold")
        say(
            f"Expected {wording.regret_against} giving everyone {whose} best arm: "
            f"{summary.regret:,.1f}, against {summary.fixed_equal_regret:,.1f}."
        )
        if unused := summary.sample_size - summary.participants:
            say(
                f"Regret counts the {unused:,} places that were not needed as given the selected arm.",
                style="dim",
            )

    def _show(self, table: Table) -> None:
        self.console.print(Padding(table, (0, 0, 0, 2), expand=False))


def _mean_heading(outcome: OutcomeKind) -> str:
    """Where only ratios are estimated, an arm is described by a plainer figure of its own."""
    if outcome.timed:
        return "Risk" if outcome.sign > 0 else "Chance"
    return "Mean level" if outcome.only_ratios else outcome.wording.mean.capitalize()


def _mean(outcome: OutcomeKind, mean: float | None) -> str:
    if mean is None:
        return ""
    return f"{mean:.1%}" if outcome.timed else outcome.wording.observed_mean(mean)


def _table(*figures: str) -> Table:
    columns = (Column(heading, justify="right") for heading in figures)
    return Table(
        "Arm", *columns, box=box.SIMPLE_HEAD, show_edge=False, header_style="dim", border_style="dim"
    )
