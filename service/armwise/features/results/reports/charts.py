"""The charts of a trial's reports."""

from typing import TYPE_CHECKING, TypeGuard

import numpy as np

from armwise.charts.drawing import INK, MUTED, RULE, Chart, arm_style, count_tick, draw, shortened
from armwise.features.results.analysis import AnalysisSnapshot
from armwise.features.results.reports.wording import Units
from armwise.features.trials.arm_periods import ArmPeriods
from armwise.ledger import records
from armwise.methods.numerics.arrays import Integers, Json
from armwise.runtime.results import present
from armwise.trial.analysis.findings import ArmResult, StageResult

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_IN_A_LEGEND = 12
_NEAR_ONE = (0.2, 0.3, 0.4, 0.6, 0.8, 1, 1.25, 1.5, 2, 3, 4)
_MOST_POINTS = 300
_HIGHEST_BOUND_DRAWN = 6.0


def _estimates(arm: ArmResult) -> tuple[float, float]:
    """The corrected one and the raw one."""
    assert arm.estimate is not None and arm.raw_estimate is not None
    return arm.estimate, arm.raw_estimate


def forest(units: Units, arms: list[ArmResult]) -> Chart:
    """Of the arms that have an estimate. An unbounded interval runs to the edge."""
    protocol, factor = units.protocol, units.wording.factor
    arms = [arm for arm in arms if arm.estimate is not None]
    nothing = [*{units.no_difference, units.null}] if units.reference else []
    corrects = protocol.control is not None  # without a control there is one estimate

    def is_bounded(end: float | None) -> TypeGuard[float]:
        return end is not None and (end > 0 or not units.wording.log_scale)

    points = [point * factor for arm in arms for point in _estimates(arm)]
    limits = [end * factor for arm in arms for end in arm.interval or () if is_bounded(end)]

    def paint(figure: "Figure") -> None:
        axes = figure.subplots()
        if units.wording.log_scale:
            axes.set_xscale("log")
        axes.plot([*points, *limits, *nothing], [0] * len([*points, *limits, *nothing]), alpha=0)
        left, right = axes.get_xlim()
        axes.set_xlim(left, right)
        if units.wording.log_scale:
            _label_a_log_axis(axes, left, right)
        for row, arm in enumerate(arms):
            corrected, raw = _estimates(arm)
            if arm.interval:
                low, high = (
                    end * factor if is_bounded(end) else edge
                    for end, edge in zip(arm.interval, (left, right), strict=True)
                )
                axes.plot([low, high], [row, row], color=INK, linewidth=1.4)
            if corrects:
                axes.plot(raw * factor, row, "o", color=MUTED, markerfacecolor="white", label="Plain")
            axes.plot(corrected * factor, row, "s", color=arm_style(0).colour, label="Corrected")
        if nothing:
            axes.axvline(nothing[0], color=MUTED, linewidth=1, linestyle="--")
        axes.set_yticks(range(len(arms)), [shortened(units.name(arm.id)) for arm in arms])
        axes.set_ylim(len(arms) - 0.4, -0.6)
        figures = axes.secondary_yaxis("right")
        figures.set_yticks(
            range(len(arms)), [f"{units.estimate(arm.estimate)} ({units.interval(arm)})" for arm in arms]
        )
        for side in (axes, figures):
            side.tick_params(axis="y", length=0, labelcolor=INK)
            side.spines[["left", "right"]].set_visible(False)
        favours = "the arm" if nothing else "an arm"
        axes.set_xlabel(f"{units.measure.capitalize()} ({units.wording.better_estimate} favours {favours})")
        if corrects:
            handles, labels = axes.get_legend_handles_labels()
            figure.legend(handles[1::-1], labels[1::-1], loc="outside upper center", ncols=2)

    said = "; ".join(
        f"{units.name(arm.id)}: {units.estimate(arm.estimate)}, {units.interval(arm)}" for arm in arms
    )
    return draw(paint, f"Forest plot. {said}.", height=1.15 + 0.36 * len(arms))


def _label_a_log_axis(axes: "Axes", left: float, right: float) -> None:
    """Ratios often span several doublings, where a label on every minor tick would run into the next."""
    from matplotlib.ticker import FixedLocator, LogLocator, MaxNLocator

    if right > 6 * left:
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if right < 300 * left else (1,), numticks=7))
    elif left < 1 < right and right > 1.6 * left:
        axes.xaxis.set_major_locator(FixedLocator(_NEAR_ONE))
    else:
        axes.xaxis.set_major_locator(MaxNLocator(5))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.minorticks_off()


def progress_to_bounds(units: Units, stages: list[StageResult]) -> Chart:
    """Of the protocol's arms, or of one that has its own test. There is at least one stage."""
    settings = units.protocol.analysis
    information = np.array([stage.information for stage in stages]) * 100

    def paint(figure: "Figure") -> None:
        axes, highest = figure.subplots(), _HIGHEST_BOUND_DRAWN
        for index, arm in enumerate(present(stages[0].arms)):
            z = np.array([present(stage.arms)[index].combined_z for stage in stages], dtype=float)
            style, known = arm_style(units.protocol.arm_ids.index(arm.id)), np.isfinite(z)
            axes.plot(
                information[known],
                z[known],
                color=style.colour,
                marker=style.marker,
                label=shortened(units.name(arm.id)),
            )
            highest = max(highest, z[known].max(initial=0) + 0.5)
        bounds = np.array([stage.efficacy_bound for stage in stages], dtype=float)
        label = None if np.isnan(bounds).all() else "Efficacy bound"
        axes.plot(information, bounds, color=INK, linestyle="--", marker="_", markersize=12, label=label)
        end = max(100, information.max())  # events may outrun those expected
        # With an early outcome, futility is judged by that instead.
        if isinstance(settings.futility, float) and not units.protocol.early_outcome:
            axes.hlines(
                settings.futility,
                100 * (settings.futility_from or 0),
                end,
                MUTED,
                "dotted",
                label="Futility bound",
            )
        axes.axhline(0, color=RULE, linewidth=1, zorder=0)
        lowest = min(axes.dataLim.y0, 0)
        axes.set(
            xlim=(0, 1.03 * end),
            ylim=(lowest - 0.4, highest),
            xlabel="Information (%)",
            ylabel="Combined z against the control",
        )
        _legend(figure, axes)

    return draw(
        paint,
        "Each arm's combined z at each stage, and the efficacy bound. The table gives the figures.",
        height=2.9,
    )


def enrolment_by_arm(snapshot: AnalysisSnapshot) -> Chart:
    roster, protocol = snapshot.roster, snapshot.protocol
    looks = _looks_in(snapshot)
    enrolled = np.unique(
        [
            *np.linspace(0, len(roster), _MOST_POINTS).astype(int),
            *(look["enrolled"] for look in looks[:_MOST_POINTS]),
        ]
    )

    def paint(figure: "Figure") -> None:
        axes = figure.subplots()
        for index, arm in enumerate(protocol.arms):
            style, so_far = arm_style(index), np.searchsorted(np.flatnonzero(roster.arm == index), enrolled)
            axes.plot(
                enrolled,
                so_far,
                color=style.colour,
                marker=style.marker,
                markevery=(0.02 * index, 0.15),
                markersize=4,
                label=shortened(arm.name),
            )
        _mark_looks(axes, looks)
        axes.set(xlabel="Participants enrolled", ylabel="Assigned to the arm", xlim=(0, None), ylim=(0, None))
        _legend(figure, axes)

    return draw(paint, "The number assigned to each arm as enrolment went on.", height=2.9)


def open_arms(snapshot: AnalysisSnapshot, arms: list[ArmPeriods]) -> Chart:
    def paint(figure: "Figure") -> None:
        axes = figure.subplots()
        for row, arm in enumerate(arms):
            for each in arm.periods:
                colour, is_open = arm_style(row).colour, each.status == "open"
                style = {"color": colour} if is_open else {"color": "white", "hatch": "////"}
                axes.barh(row, each.through - each.after, 0.6, each.after, edgecolor=colour, **style)  # type: ignore[arg-type]
        _mark_looks(axes, _looks_in(snapshot))
        axes.set_yticks(range(len(arms)), [shortened(arm.name) for arm in arms])
        axes.set(xlabel="Participants enrolled", xlim=(0, len(snapshot.roster)), ylim=(len(arms) - 0.5, -0.5))
        axes.xaxis.set_major_formatter(count_tick)
        axes.tick_params(axis="y", length=0, labelcolor=INK)
        axes.spines["left"].set_visible(False)

    return draw(paint, "When each arm was open. The table gives the figures.", height=0.9 + 0.3 * len(arms))


def _looks_in(snapshot: AnalysisSnapshot) -> list[Json]:
    return [each.details for each in snapshot.events if each.action == records.LOOK_TAKEN]


def _mark_looks(axes: "Axes", looks: list[Json]) -> None:
    if len(looks) <= _MOST_IN_A_LEGEND:
        for look in looks:
            axes.axvline(look["enrolled"], color=RULE, linewidth=1, zorder=0)
        top = axes.secondary_xaxis("top")
        # Looks by events go on after enrolment, and so may all come at its end.
        first = {look["enrolled"]: look["look"] for look in reversed(looks)}
        top.set_xticks(list(first), [f"Look {number}" for number in first.values()], fontsize=8)
        top.spines["top"].set_visible(False)


def accrual(assigned_at: Integers, sample_size: int) -> Chart:
    rows = np.unique(np.linspace(0, len(assigned_at) - 1, _MOST_POINTS).astype(int))

    def paint(figure: "Figure") -> None:
        from matplotlib.dates import ConciseDateFormatter

        axes = figure.subplots()
        axes.step(
            assigned_at[rows].astype("datetime64[us]"),
            rows + 1,
            where="post",
            color=arm_style(0).colour,
            label="Enrolled",
        )
        axes.axhline(sample_size, color=MUTED, linestyle="--", linewidth=1, label="Sample size")
        axes.xaxis.set_major_formatter(ConciseDateFormatter(axes.xaxis.get_major_locator()))  # type: ignore[no-untyped-call]
        axes.set(ylabel="Participants", ylim=(0, None))
        _legend(figure, axes)

    return draw(paint, f"Enrolment over time, reaching {len(assigned_at):,} of {sample_size:,}.", height=2.6)


def _legend(figure: "Figure", axes: "Axes") -> None:
    if len(axes.get_legend_handles_labels()[0]) <= _MOST_IN_A_LEGEND:
        figure.legend(loc="outside right upper")
