"""Protocols and data for the statistical tests."""

import numpy as np

from armwise.methods.outcomes.counted import Counted
from armwise.methods.policies.interface import freeze
from armwise.protocol import load_protocol
from armwise.trial.looks import first_state, take_look
from tests.support.protocols import BINARY

WEIGHTED = {"allocation": "weighted"}


def design(arms=3, size=900, kind="binary", outcome=None, **sections):
    return {
        "id": "t",
        "arms": [{"id": f"arm{arm}"} for arm in range(arms)],
        "outcome": {**BINARY, "type": kind, **(outcome or {})},
        "sample_size": size,
        **sections,
    }


def calendar(*dates, **more):
    return {"type": "calendar", "at": [f"{date}T09:00" for date in dates], "timezone": "UTC", **more}


def rules_of(*args, **kwargs):
    return freeze(load_protocol(design(*args, **kwargs)))


def counted(*periods):
    """Each period is a list of values for each arm."""
    rows = [
        (arm, at, value) for at, arms in enumerate(periods) for arm, own in enumerate(arms) for value in own
    ]
    arm, period, value = np.array(rows, dtype=float).reshape(-1, 3).T
    return Counted(np.arange(len(rows)) + 1, arm.astype(np.int64), period.astype(np.int64), value)


def events(count, among):
    return [1] * count + [0] * (among - count)


def first_look(rules, *periods, suspended=()):
    data = counted(*periods)
    return take_look(rules, first_state(rules), data, 1, 1, len(data.value), frozenset(suspended))


def column(look, name):
    return [arm[name] for arm in look.report["arms"]]
