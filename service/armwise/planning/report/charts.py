"""The charts of a simulation report."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from armwise.charts.drawing import (
    INK,
    MUTED,
    RULE,
    ArmStyle,
    Chart,
    arm_style,
    count_tick,
    draw,
    percent_tick,
    shortened,
)
from armwise.methods.numerics.arrays import Floats, Json
from armwise.planning.simulation.regret import comparator_name
from armwise.protocol import Protocol

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MOST_COLOURS = 6
_OTHERS = ArmStyle("#b9c2cb", ".", "")
_MOST_LOOKS_MARKED = 12


class Series(NamedTuple):
    label: str
    arms: list[int]
    style: ArmStyle


class Charts:
    """Of too many arms to tell apart, the truly best keep their colours and the rest share one."""

    def __init__(self, protocol: Protocol, found: Json, gaps: Floats) -> None:
        self.found, self.size = found, protocol.sample_size
        self.plain = comparator_name(protocol)
        self.labels = [_label(number, arm.name) for number, arm in enumerate(protocol.arms, 1)]
        arms = list(range(len(gaps)))
        named = arms if len(arms) <= MOST_COLOURS else sorted(np.argsort(gaps)[: MOST_COLOURS - 1].tolist())
        self.series = [Series(self.labels[arm], [arm], arm_style(place)) for place, arm in enumerate(named)]
        if others := [arm for arm in arms if arm not in named]:
            self.series.append(Series(f"The other {len(others)} arms", others, _OTHERS))
        self._legend_height = 0.22 * (1 + len(self.series) // 3)

    def shares(self) -> Chart:
        looks = self.found["looks"]
        changes = [look["enrolled"] for look in looks]
        shares = [self.found["first_shares"], *([arm["share"] for arm in look["arms"]] for look in looks)]
        if parts := self.found.get("shares_by_part"):
            changes, shares = [self.size * part // len(parts) for part in range(1, len(parts))], parts

        def paint(figure: "Figure") -> None:
            axes = figure.subplots()
            self._bands(axes, changes, shares)
            axes.set(xlabel="Participants, in order of enrolment", ylabel="Chance of each arm")
            self._mark_looks(axes)
            self._legend(figure, axes)

        description = "Each arm's average share of the participants in each batch."
        return draw(paint, description, height=3.0 + self._legend_height)

    def participants(self) -> Chart:
        arms, fixed = self.found["arms"], self.found["fixed_equal"]["arms"]
        colours = {arm: series.style.colour for series in self.series for arm in series.arms}
        rows = list(range(len(arms)))

        def paint(figure: "Figure") -> None:
            both = figure.subplots(1, 2, sharey=True)
            for axes, name in zip(both, ("enrolled", "selected"), strict=True):
                axes.barh(rows, [arm[name] for arm in arms], 0.66, color=[colours[row] for row in rows])
                axes.vlines([arm[name] for arm in fixed], *(np.add(rows, d) for d in (-0.45, 0.45)), INK)
                axes.grid(axis="x")
                axes.locator_params(axis="x", nbins=4)
            both[0].set(xlabel="Enrolled, on average", ylim=(len(rows) - 0.4, -0.6))
            both[0].set_yticks(rows, self.labels, color=INK)
            both[0].xaxis.set_major_formatter(count_tick)
            both[1].set(xlabel="Chance of being selected", xlim=(0, 1.02))
            both[1].xaxis.set_major_formatter(percent_tick)
            figure.legend(
                both[1].plot([], "|", color=INK, markersize=12),
                [f"With {self.plain}"],
                loc="outside lower right",
            )

        description = f"Each arm's enrolment and its chance of selection, beside {self.plain}."
        return draw(paint, description, height=min(1.3 + 0.2 * len(rows), 8.5))

    def dropping(self) -> Chart:
        looks = self.found["looks"]
        at = [0, *(look["enrolled"] for look in looks), self.size]
        dropped = np.array([[arm["dropped"] for arm in look["arms"]] for look in looks])
        highest = max(dropped[-1, series.arms].mean() for series in self.series)
        marked = slice(1, -1, 1 + len(looks) // _MOST_LOOKS_MARKED)

        def paint(figure: "Figure") -> None:
            axes = figure.subplots()
            for label, arms, style in self.series:
                chance = dropped[:, arms].mean(axis=1)
                look: dict[str, Any] = {"color": style.colour, "marker": style.marker, "markevery": marked}
                look |= {"fillstyle": "none", "markersize": 7}  # so that arms which tie all show
                axes.step(at, [0, *chance, chance[-1]], where="post", label=label, clip_on=False, **look)
            axes.set(xlabel="Participants enrolled", ylabel="Chance of being dropped")
            self._scale(axes)
            axes.set_ylim(0, min(max(1.15 * highest, 0.1), 1))
            axes.grid(axis="y")
            self._mark_looks(axes)
            self._legend(figure, axes)

        description = "The chance that each arm has been dropped, look by look."
        return draw(paint, description, height=2.7 + self._legend_height)

    def examples(self) -> Chart:
        examples = self.found["examples"]

        def paint(figure: "Figure") -> None:
            panels = figure.subplots(len(examples), sharex=True, squeeze=False)[:, 0]
            for number, (axes, example) in enumerate(zip(panels, examples, strict=True), 1):
                looks = example["looks"]
                self._bands(
                    axes,
                    [sum(look["participants"]) for look in looks],
                    [self.found["first_shares"], *(look["share"] for look in looks)],
                )
                axes.set_yticks([0.5], [f"Trial {number}"], color=INK)
                axes.tick_params(axis="y", length=0)
            panels[-1].set_xlabel("Participants, in order of enrolment")
            self._legend(figure, *panels)

        description = "Each arm's share of each batch, in a few single trials."
        return draw(paint, description, height=0.7 + 0.62 * len(examples) + self._legend_height)

    def _bands(self, axes: "Axes", looks: list[int], by_batch: list[list[float]]) -> None:
        shares = np.array(by_batch)
        edges, bottom = [0, *looks, self.size], np.zeros(len(shares))
        for label, members, style in self.series:
            top = bottom + shares[:, members].sum(axis=1)
            look: dict[str, Any] = {"facecolor": style.colour, "hatch": style.hatch, "edgecolor": "white"}
            axes.stairs(top, edges, baseline=bottom, fill=True, label=label, linewidth=0, **look)
            bottom = top
        if bottom.min() < 0.995:
            ended = np.ones(len(shares))
            axes.stairs(
                ended, edges, baseline=bottom, fill=True, color="#eef1f4", label="Enrolment has ended"
            )
        if len(looks) <= _MOST_LOOKS_MARKED:
            axes.vlines(looks, 0, 1, "white", linewidth=1.5)
        self._scale(axes)

    def _scale(self, axes: "Axes") -> None:
        axes.set(xlim=(0, self.size), ylim=(0, 1))
        axes.locator_params(axis="x", integer=True, nbins=7)
        axes.xaxis.set_major_formatter(count_tick)
        axes.yaxis.set_major_formatter(percent_tick)

    def _mark_looks(self, axes: "Axes") -> None:
        """Of looks that crowd together, the first is named."""
        ticks: dict[int, str] = {}
        for look in self.found["looks"]:
            if not ticks or look["enrolled"] - max(ticks) > 0.12 * self.size:
                ticks[look["enrolled"]] = f"Look {look['number']}"
        top = axes.secondary_xaxis("top")
        top.set_xticks(list(ticks), list(ticks.values()), color=MUTED)
        top.spines["top"].set_color(RULE)

    def _legend(self, figure: "Figure", *panels: "Axes") -> None:
        found = (zip(*axes.get_legend_handles_labels(), strict=True) for axes in panels)
        handles = {label: handle for pairs in found for handle, label in pairs}
        columns = 3 if max(map(len, handles)) < 24 else 2
        figure.legend(handles.values(), handles, loc="outside lower center", ncols=columns)


def _label(number: int, name: str) -> str:
    """The number keeps apart names that were cut short."""
    return f"{number}. {shortened(name)}"
