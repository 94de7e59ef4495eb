"""Charts that describe an outcome by arm: curves of a time to event, and bars of ordered levels."""

import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from armwise.charts.drawing import INK, MUTED, Chart, arm_style, count_tick, draw, percent_tick, shortened
from armwise.methods.numerics.arrays import Floats
from armwise.trial.analysis.summaries import LevelCount
from armwise.trial.analysis.time_summaries import TimeSummary

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MOST_IN_ONE_PANEL = 5
_MOST_WITH_BANDS = 3
_PANELS_ACROSS, _PANELS_ON_A_PAGE = 3, 12
_MOST_PANELS = 48
_BARS_ON_A_PAGE = 24
_DASHES = ("solid", (0, (5, 1.5)), (0, (1, 1)), (0, (5, 1.5, 1, 1.5)), (0, (3, 1, 1, 1, 1, 1)))
_LEAST_SHARE_LABELLED = 0.045
_LETTERS_IN_A_LEGEND_ROW = 95


class ArmCurve(NamedTuple):
    name: str
    times: TimeSummary


class ArmLevels(NamedTuple):
    name: str
    levels: list[LevelCount]


class _Frame(NamedTuple):
    """What all of one outcome's curves are drawn in."""

    rising: bool  # the share who have had the event, in place of the share who are free of it
    days: list[float]  # on which those at risk are counted
    last_day: float

    @property
    def meaning(self) -> str:
        return "Have had the event" if self.rising else "Free of the event"

    def shown(self, event_free: Any) -> Floats:
        """From day 0 to the last day of follow-up."""
        chances = np.array([1, *event_free], dtype=float)
        chances = np.r_[chances, chances[-1]]
        return np.asarray(1 - chances if self.rising else chances)

    def plot(self, axes: "Axes", arm: ArmCurve, band: bool, **style: Any) -> None:
        curve = arm.times.curve
        days = [0, *curve.days, curve.last_day]
        axes.step(days, self.shown(curve.event_free), where="post", clip_on=False, **style)
        if band:
            limits = self.shown(curve.low), self.shown(curve.high)
            axes.fill_between(days, *limits, step="post", color=style["color"], alpha=0.13, linewidth=0)

    def set_up(self, axes: "Axes", arms: list[ArmCurve], days: list[float]) -> None:
        """A rare event would leave the curves in a sliver of the whole scale."""
        lowest = min(min(filter(None, arm.times.curve.low), default=1) for arm in arms)
        lowest = min(lowest, *(min(arm.times.curve.event_free, default=1) for arm in arms))
        reach = next((part for part in (0.05, 0.1, 0.25, 0.5) if 1 - lowest <= part), 1)
        axes.set(xlim=(0, self.last_day), ylim=(0, reach) if self.rising else (1 - reach, 1))
        axes.set_xticks(days, map(count_tick, days))
        axes.yaxis.set_major_formatter(percent_tick)
        axes.grid(axis="y")

    def describe(self, arms: list[ArmCurve]) -> str:
        ends = "; ".join(
            f"{name}: {self.shown(times.curve.event_free)[-1]:.0%} on day {times.curve.last_day:,.0f}"
            for name, times in arms
        )
        return f"Kaplan-Meier curves. {self.meaning} at the end of each arm's follow-up: {ends}."


def time_charts(arms: list[ArmCurve], reference: ArmCurve | None, rising: bool) -> list[Chart]:
    """One panel for a few arms, and otherwise one for each. Every arm has someone who was seen."""
    last_day = max((arm.times.curve.last_day for arm in arms), default=0)
    if not last_day or len(arms) > _MOST_PANELS:
        return []
    frame = _Frame(rising, [each.day for each in arms[0].times.at_risk], last_day)
    if len(arms) <= MOST_IN_ONE_PANEL:
        return [_together(frame, arms)]
    return [
        _in_panels(frame, arms[first : first + _PANELS_ON_A_PAGE], arms, reference)
        for first in range(0, len(arms), _PANELS_ON_A_PAGE)
    ]


def _together(frame: _Frame, arms: list[ArmCurve]) -> Chart:
    table_height = 0.2 * (len(arms) + 1)

    def paint(figure: "Figure") -> None:
        axes, table = figure.subplots(2, height_ratios=(2.7, table_height))
        for row, arm in enumerate(arms):
            style = {"color": arm_style(row).colour, "linestyle": _DASHES[row], "label": shortened(arm.name)}
            frame.plot(axes, arm, len(arms) <= _MOST_WITH_BANDS, linewidth=1.7, **style)
            for each in arm.times.at_risk:
                table.text(each.day, row, f"{each.n:,}", ha="center", va="center", fontsize=8.5)
        frame.set_up(axes, arms, frame.days)
        axes.set(xlabel="Days since assignment", ylabel=frame.meaning)
        figure.legend(loc="outside upper center", ncols=min(len(arms), 3), handlelength=3)
        table.set(xlim=axes.get_xlim(), ylim=(len(arms) - 0.5, -1.5), xticks=[])
        table.set_yticks(range(-1, len(arms)), ["Number at risk", *(shortened(arm.name) for arm in arms)])
        table.get_yticklabels()[0].set_fontweight("bold")
        table.tick_params(length=0, pad=22, labelcolor=INK, labelsize=8.5)
        table.spines[:].set_visible(False)

    return draw(paint, frame.describe(arms), height=3.7 + table_height)


def _in_panels(
    frame: _Frame, arms: list[ArmCurve], every_arm: list[ArmCurve], reference: ArmCurve | None
) -> Chart:
    rows, every = math.ceil(len(arms) / _PANELS_ACROSS), 2 if len(frame.days) > 4 else 1

    def paint(figure: "Figure") -> None:
        grid = figure.add_gridspec(rows, _PANELS_ACROSS)
        for place, arm in enumerate(arms):
            axes, at_risk = figure.add_subplot(grid[place]), arm.times.at_risk[::every]
            if reference and arm is not reference:
                frame.plot(axes, reference, False, color=MUTED, linestyle=_DASHES[1], linewidth=1)
            frame.plot(axes, arm, True, color=arm_style(0).colour, linewidth=1.5)
            frame.set_up(axes, every_arm, frame.days[::every])
            axes.set_xticklabels([f"{count_tick(each.day)}\n({each.n:,})" for each in at_risk])
            axes.set_title(shortened(arm.name), fontsize=9)
            axes.tick_params(labelsize=7.5, labelleft=not place % _PANELS_ACROSS)
        figure.supxlabel("Days since assignment (number at risk)", fontsize=9.5)
        figure.supylabel(frame.meaning, fontsize=9.5)

    return draw(paint, frame.describe(arms), height=0.4 + 1.75 * rows)


def level_charts(arms: list[ArmLevels], higher_is_better: bool) -> list[Chart]:
    """Every arm has an outcome. Darker is worse, which survives printing in grey."""
    pages = range(0, len(arms), _BARS_ON_A_PAGE)
    return [_bars(arms[first : first + _BARS_ON_A_PAGE], higher_is_better) for first in pages]


def _bars(arms: list[ArmLevels], higher_is_better: bool) -> Chart:
    names = [shortened(str(each.level)) for each in arms[0].levels]
    counts = np.array([[each.n for each in arm.levels] for arm in arms])
    totals = counts.sum(axis=1)
    shares, darkness = counts / totals[:, None], np.linspace(0.08, 0.97, len(names))
    across = min(_LETTERS_IN_A_LEGEND_ROW // (max(map(len, names)) + 7), len(names))

    def paint(figure: "Figure") -> None:
        from matplotlib import colormaps

        axes, starts, keys = figure.subplots(), shares.cumsum(axis=1) - shares, list[Any]()
        for own, start, dark in zip(
            shares.T, starts.T, darkness[:: -1 if higher_is_better else 1], strict=True
        ):
            colour = colormaps["Blues"](dark)
            keys.append(
                axes.barh(range(len(arms)), own, 0.7, start, color=colour, edgecolor=INK, linewidth=0.4)
            )
            labels = [f"{part:.0%}" if part >= _LEAST_SHARE_LABELLED else "" for part in own]
            axes.bar_label(
                keys[-1], labels, label_type="center", size=8, color="white" if dark > 0.6 else INK
            )
        axes.set_yticks(
            range(len(arms)), [f"{shortened(arm.name)} ({n:,})" for arm, n in zip(arms, totals, strict=True)]
        )
        axes.set(xlim=(0, 1), ylim=(len(arms) - 0.5, -0.5), xlabel="Share of the arm's outcomes")
        axes.xaxis.set_major_formatter(percent_tick)
        axes.tick_params(axis="y", length=0, labelcolor=INK)
        axes.spines["left"].set_visible(False)
        # A legend fills its columns first, and the levels should read along its rows.
        order = sorted(range(len(names)), key=lambda level: level % across)
        figure.legend(
            [keys[level] for level in order],
            [names[level] for level in order],
            loc="outside upper center",
            ncols=across,
            handlelength=1.2,
            columnspacing=1.2,
        )

    worst = 0 if higher_is_better else -1
    said = "; ".join(f"{arm.name}: {own[worst]:.0%}" for arm, own in zip(arms, shares, strict=True))
    return draw(
        paint,
        f"Stacked bars of each arm's levels, which the table gives. At the worst, {names[worst]}: {said}.",
        height=0.75 + 0.22 * math.ceil(len(names) / across) + (0.45 if len(arms) < 8 else 0.28) * len(arms),
    )
