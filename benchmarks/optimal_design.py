"""The time of `optimal_design`, in NumPy passes that compute every xᵀV⁻¹x once. Run it on one core."""

import time
from itertools import product
from statistics import fmean, stdev

import numpy as np

from armwise.optimal import certified_design

# Points, dimensions, and the passes allowed: a quarter of those that REX takes.
CASES = [(10_000, 20, 1600), (100_000, 10, 60), (200, 5, None), (1_000_000, 5, None), (5000, 50, None)]
# Many points tie, or nearly do. Each seed shuffles them.
TIED = {
    "2¹³ factorial": (np.array(list(product((-1.0, 1.0), repeat=13))), 3000),
    "degree 20": (np.polynomial.chebyshev.chebvander(np.linspace(-1, 1, 2001), 20), 3000),
}
SEEDS = 5


def one_pass(points):
    inverse, times = np.linalg.inv(points.T @ points), []
    for _ in range(15):
        started = time.process_time()
        np.einsum("ij,ij->i", points @ inverse, points)
        times.append(time.process_time() - started)
    return min(times)


def cases():
    randoms = [np.random.default_rng(seed) for seed in range(SEEDS)]
    for name, (points, allowed) in TIED.items():
        yield name, (random.permutation(points) for random in randoms), allowed
    for *shape, allowed in CASES:
        yield "normal", (np.random.default_rng(seed).standard_normal(shape) for seed in range(SEEDS)), allowed


def main():
    missed = False
    for name, samples, allowed in cases():
        passes, seconds = [], []
        for points in samples:
            started = time.process_time()
            design = certified_design(points)
            seconds.append(time.process_time() - started)
            passes.append(seconds[-1] / one_pass(points))
            assert design.efficiency >= 0.999999
        missed |= bool(allowed and fmean(passes) > allowed)
        print(
            f"{name:<14}{len(points):>9,} by {points.shape[1]:<3} {fmean(seconds):7.3f} s"
            f" {fmean(passes):7.0f} ± {stdev(passes) / SEEDS**0.5:.0f} passes; allowed: {allowed or 'any'}"
        )
    return missed


if __name__ == "__main__":
    raise SystemExit(main())
