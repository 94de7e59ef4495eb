"""Several scenarios, as a Python caller or a file gives them."""

from collections.abc import Iterable, Mapping
from typing import Any

from armwise.errors import Invalid

_OF_THE_RUN = ("protocol", "runs", "seed", "compare", "workers", "progress")
GivenScenario = Mapping[str, Any] | Iterable[float]


def as_keywords(
    scenarios: Iterable[GivenScenario], shared: Mapping[str, Any], most: int
) -> list[dict[str, Any]]:
    """For `simulate`. A bare list is a scenario's `truth`, and what a scenario says overrides `shared`."""
    listed = list(scenarios)
    if isinstance(scenarios, Mapping) or not all(
        isinstance(each, Iterable) and not isinstance(each, str) for each in listed
    ):
        raise Invalid({"scenarios": ["Give a list of them, such as [[0.3, 0.3], [0.3, 0.45]]."]})
    if not 1 <= len(listed) <= most:
        raise Invalid({"truth": [f"Give from 1 to {most:,} scenarios."]})
    if own := next(
        (name for each in listed if isinstance(each, Mapping) for name in _OF_THE_RUN if name in each), None
    ):
        raise Invalid({own: ["This is the same for every scenario. Give it beside them."]})
    return [{**shared, **(each if isinstance(each, Mapping) else {"truth": list(each)})} for each in listed]
