"""Comparing what an entry says with what the verifier worked out."""

import math
from collections.abc import Sequence
from typing import Any

from armwise.ledger.chain import Broken, Opened
from armwise.ledger.entry import PARTS, Record

# Statistics may differ in their last digits between machines. Decisions, counts and draws may not.
_TOLERANCE = 1e-6
_VECTOR_TOLERANCE = 1e-8


def require(condition: object, failure: str) -> None:
    if not condition:
        raise Broken(failure)


def require_same(entry: Opened, expected: Record, failure: str) -> None:
    """The parts that are withheld cannot be compared, but must exist."""
    wanted = {name for name, part in zip(PARTS, expected[2:], strict=True) if part is not None}
    if wanted != set(entry.parts):
        raise Broken(f"It does not have the parts of a {expected.action} entry.")
    if entry.record == expected:
        return
    for recorded, worked_out in zip(entry.record[1:], expected[1:], strict=True):
        if recorded is not None and recorded != worked_out and (place := _difference(recorded, worked_out)):
            raise Broken(failure, f"At {place.removeprefix('.')}.")


def _difference(recorded: Any, expected: Any) -> str | None:
    """Where two JSON values first differ. Sentences are left out, since their wording may improve."""
    if isinstance(recorded, dict) and isinstance(expected, dict) and recorded.keys() == expected.keys():
        steps = [(f".{key}", recorded[key], expected[key]) for key in expected if key != "explanation"]
    elif isinstance(recorded, list) and isinstance(expected, list | tuple) and len(recorded) == len(expected):
        if _same_vector(recorded, expected):
            return None
        steps = [(f"[{index}]", *pair) for index, pair in enumerate(zip(recorded, expected, strict=True))]
    elif isinstance(recorded, float) and isinstance(expected, float):
        close = math.isclose(recorded, expected, rel_tol=_TOLERANCE, abs_tol=1e-12)
        return None if close else _contrast(recorded, expected)
    else:
        return None if recorded == expected else _contrast(recorded, expected)
    return next((step + place for step, one, other in steps if (place := _difference(one, other))), None)


def _same_vector(recorded: list[Any], expected: Sequence[Any]) -> bool:
    """Rounding error in an entry of a matrix goes by the size of the largest entry, not by its own."""
    if set(map(type, (*recorded, *expected))) != {float}:
        return False
    return math.dist(recorded, expected) <= _VECTOR_TOLERANCE * math.hypot(*expected)


def _contrast(recorded: Any, expected: Any) -> str:
    return f" the entry has {recorded!r:.80}, and it should be {expected!r:.80}"
