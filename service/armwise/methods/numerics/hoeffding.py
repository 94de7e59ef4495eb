"""Intervals for the mean of a bounded outcome that assume nothing else about its distribution."""

import math


def hoeffding_interval(
    mean: float, outcomes: int, limits: tuple[float, float], miss: float
) -> tuple[float, float]:
    """Misses the true mean with chance at most `miss`, for a number of outcomes fixed in advance."""
    low, high = limits
    radius = (high - low) * math.sqrt(math.log(2 / miss) / (2 * outcomes))
    return max(low, mean - radius), min(high, mean + radius)
