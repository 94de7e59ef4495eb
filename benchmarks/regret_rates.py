"""Draws docs/images/regret-rates.svg, of measured regret beside the bounds: python -m benchmarks.regret_rates

The bounds are on the worst case, so each point is the largest regret over a range of gaps.
"""

from pathlib import Path

import numpy as np

import armwise
from armwise.charts.drawing import INK, arm_style, draw
from armwise.protocol import load_protocol
from benchmarks.regret import design

IMAGE = Path(__file__).parents[1] / "docs/images/regret-rates.svg"
ARMS, SIZE, RUNS = 3, 100_000, 2000
BATCHES, SIZES = np.arange(1, 8), 10 ** np.arange(3, 8)
GAPS = np.geomspace(0.0005, 1, 20)
POLICIES = {"Textbook": {"rule": "textbook"}, "Calibrated": {}, "Weighted": {"allocation": "weighted"}}


def worst_regret(size, policy, **schedule):
    protocol = load_protocol(design(ARMS, int(size), policy=policy, schedule=schedule))
    truths = ([0.5 + gap / 2] + [0.5 - gap / 2] * (ARMS - 1) for gap in GAPS)
    return max(armwise.simulate(protocol, truth, runs=RUNS, compare=False).regret for truth in truths)


def panel(axes, at, measured, lower, upper):
    for index, (name, regrets) in enumerate(measured.items()):
        style = arm_style(index)
        axes.plot(at, [each.mean for each in regrets], color=style.colour, marker=style.marker, label=name)
    axes.plot(at, upper, ":", color=INK, label="Rate of the upper bound")
    axes.plot(at, lower, "--", color=INK, label="Rate of the lower bound")
    axes.set_yscale("log")
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.grid(axis="y")


def main():
    by_batches = {
        name: [worst_regret(SIZE, policy, batches=int(m)) for m in BATCHES]
        for name, policy in POLICIES.items()
    }
    by_size = {name: [worst_regret(size, policy) for size in SIZES] for name, policy in POLICIES.items()}
    for name in POLICIES:
        slope = np.polyfit(np.log(SIZES), np.log([each.mean for each in by_size[name]]), 1)[0]
        error = max(each.se / each.mean for each in by_batches[name] + by_size[name])
        means = [round(each.mean) for each in by_batches[name]]
        print(f"{name}: by batches {means}; grows as T^{slope:.2f}; standard errors up to {error:.1%}")

    def paint(figure):
        left, right = figure.subplots(1, 2)
        lower = ARMS * (SIZE / ARMS) ** (1 / (2 - 2.0 ** (1 - BATCHES)))
        panel(
            left, BATCHES, by_batches, lower, np.minimum(lower * BATCHES * np.log(ARMS * SIZE) ** 0.5, SIZE)
        )
        left.set(xlabel=f"Batches M, with T = {SIZE:,}", ylabel="Worst regret", xticks=BATCHES)
        lower, batches = np.sqrt(ARMS * SIZES), np.ceil(np.log2(np.log2(SIZES))) + 1
        panel(right, SIZES, by_size, lower, lower * batches * np.log(ARMS * SIZES) ** 0.5)
        right.set(xlabel="Sample size T, with the default batches", xscale="log")
        right.set_xticks(SIZES[::2], [f"{size:,}" for size in SIZES[::2]])
        figure.legend(*left.get_legend_handles_labels(), loc="outside lower center", ncols=5)
        figure.set_facecolor("white")

    IMAGE.write_bytes(draw(paint, "Worst regret beside the bounds' rates.", 9, 3.8).svg)


if __name__ == "__main__":
    main()
