"""Which arms were open when, by the participants' numbers."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import numpy as np
from msgspec import Struct, structs

from armwise.protocol import Protocol
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import reading
from armwise.runtime.disclosure import disclose, sees
from armwise.runtime.results import Result, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.roster import Roster

# The moment at which an arm filled tells one participant's arm, so a blinded pharmacist is not shown it.
_CLASS = Reveals.EQUAL_SHARES


class Period(Struct, frozen=True):
    status: str  # open or suspended
    after: int
    through: int


class ArmPeriods(Struct, frozen=True):
    name: str
    periods: list[Period]
    in_words: str


class OpenArms(Result, frozen=True):
    enrolled: Annotated[int, Reveals.ENROLMENT_COUNT]
    arms: Annotated[list[ArmPeriods], Reveals.OPEN_ARMS, _CLASS]


def periods_of(
    protocol: Protocol, plans: Sequence[Sequence[str]], roster: Roster, closed: Mapping[int, int]
) -> list[ArmPeriods]:
    """`plans` has each plan's statuses, and `closed` is as `TrialState.closed_arms`."""
    edges = [0, *np.bincount(roster.plan - 1, minlength=len(plans)).cumsum().tolist()]
    found = []
    for index, arm in enumerate(protocol.arms):
        periods: list[Period] = []
        for statuses, after, last in zip(plans, edges, edges[1:], strict=False):
            through = min(last, closed.get(index, last))
            if index >= len(statuses) or statuses[index] == "dropped" or through <= after:
                continue
            if periods and (periods[-1].status, periods[-1].through) == (statuses[index], after):
                periods[-1] = structs.replace(periods[-1], through=through)
            else:
                periods.append(Period(statuses[index], after, through))
        said = ", ".join(f"{each.status} for {each.after + 1:,} to {each.through:,}" for each in periods)
        found.append(ArmPeriods(arm.name, periods, said.capitalize() or "Open for nobody"))
    return found


def open_arms_over_time(service: Service, actor: Actor, trial_id: str) -> OpenArms | None:
    """None for a blind reader, and unless an amendment has added or closed an arm."""
    with reading(service, actor, trial_id, Right.READ_TRIAL) as context:
        trial, platform = context.trial, context.trial.amendments.platform
        if not ((platform.added or platform.closed) and trial.enrolled and sees(context.access, _CLASS)):
            return None
        plans = [each.plan.statuses for each in facts.plans.page(context.connection, trial_id, 0, None)]
        arms = periods_of(context.protocol, plans, context.roster(), trial.closed_arms)
        return disclose(context, OpenArms(trial.enrolled, arms), "plans")
