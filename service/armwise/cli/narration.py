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
from armwise.methods.outcomes.interface import kind_of
from armwise.methods.policies.interface import policy_class
from armwise.rehearsal.cases import Cases
from armwise.rehearsal.run import BUNDLE_FILE
from armwise.rehearsal.summary import Summary
from armwise.rehearsal.trial import RehearsalConfig, RehearsalStep
from armwise.runtime.results import present
from armwise.runtime.views import PlanView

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
            f"Outcome: {protocol.outcome.name}, {protocol.outcome.better} is better."
        )
        pace = f"Participants a day: {accrual:g}." if accrual else "Each batch waits for the look before it."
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
        table = _table("Outcomes", self._mean_heading, "Trails by", "Bound", f"Plan {plan.number}")
        for arm, planned in zip(look.arms, present(plan.arms), strict=True):
            table.add_row(
                planned.name,
                f"{arm['n']:,}",
                self._mean(arm["mean"]),
                *("" if arm[name] is None else f"{arm[name]:.2f}" for name in ("statistic", "bound")),
                Text("dropped", "red") if arm["dropped"] else Text(f"{present(planned.share):.0%}", "green"),
            )
        self._show(table)
        for alert in look.alerts:
            self.console.print(alert["explanation"], style="yellow")

    def conclude(self, summary: Summary, keep: Path | None, aside: str) -> None:
        say = self.console.print
        say(f"\nClosed on day {summary.days:,}, with {summary.participants:,} participants.", style="bold")
        table = _table("Enrolled", "", self._mean_heading, "True", "Status")
        table.columns[2].justify = "left"
        most = max(arm.participants for arm in summary.arms)
        for arm in summary.arms:
            status = "selected" if arm.id == summary.selected else arm.status
            colour = {"selected": "green", "dropped": "red"}.get(status, "")
            block = "#" if self.console.options.ascii_only else "█"
            bar = Text(block * round(_BAR_WIDTH * arm.participants / most), colour)
            means = self._mean(arm.mean_outcome), self._mean(arm.true_mean)
            table.add_row(arm.name, f"{arm.participants:,}", bar, *means, Text(status, colour))
        self._show(table)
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
        say(f"\n{gain} against fixed equal allocation.", style="bold")
        say(
            f"Expected {wording.regret_against} giving everyone {whose} best arm: "
            f"{summary.regret:,.1f}, against {summary.fixed_equal_regret:,.1f}."
        )
        if unused := summary.sample_size - summary.participants:
            say(
                f"Regret counts the {unused:,} places that were not needed as given the selected arm.",
                style="dim",
            )

    @property
    def _mean_heading(self) -> str:
        return kind_of(self.protocol).wording.mean.capitalize()

    def _mean(self, mean: float | None) -> str:
        return "" if mean is None else kind_of(self.protocol).wording.observed_mean(mean)

    def _show(self, table: Table) -> None:
        self.console.print(Padding(table, (0, 0, 0, 2), expand=False))


def _table(*figures: str) -> Table:
    columns = (Column(heading, justify="right") for heading in figures)
    return Table(
        "Arm", *columns, box=box.SIMPLE_HEAD, show_edge=False, header_style="dim", border_style="dim"
    )
