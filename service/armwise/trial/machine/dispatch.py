"""What every rule of the state machine is given, and what it returns."""

from collections.abc import Sequence
from datetime import datetime
from functools import singledispatch
from typing import NamedTuple

from armwise.errors import Invalid
from armwise.trial import events
from armwise.trial.facts import Fact
from armwise.trial.state import TrialState


class Stamp(NamedTuple):
    """The ledger entry that records an event."""

    entry: int
    at: datetime
    actor: str
    edition: int


class Applied(NamedTuple):
    facts: Sequence[Fact] = ()  # to be stored with the entry
    then: Sequence[events.Event] = ()  # what must come next, in the same transaction
    skipped: Sequence[int] = ()  # the boundaries that will now never have their look


@singledispatch
def rule(event: events.Event, state: TrialState, stamp: Stamp) -> Applied | None:
    raise NotImplementedError(type(event))


def require_given(**texts: str) -> None:
    if missing := [name for name, text in texts.items() if not text]:
        raise Invalid({name: ["Required."] for name in missing})
