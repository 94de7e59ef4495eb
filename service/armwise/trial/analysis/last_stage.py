"""What becomes of the outcomes that no look counted, once all are in. Only counts decide it."""

from dataclasses import dataclass, replace

from armwise.methods.analysis.monitoring import (
    End,
    Extent,
    information_at_the_end,
    is_cumulative,
    measuring_arm,
    planned_information,
)
from armwise.methods.outcomes.counted import Counted, Cut
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.trial.analysis.stages import Staging


@dataclass(frozen=True)
class Ending:
    """How enrolment ended."""

    at_a_look: bool  # by the look itself, or by the committee's decision on it
    informed: bool  # between looks, by someone who could see results
    dropped: list[int]
    ever_suspended: bool  # or any arm closed, or kept from anyone
    resized: bool = False  # by an amendment, which leaves the last stage its frozen weight at most
    extent: Extent | None = None  # of an arm with a size of its own
    # The size before a rise that followed a look. Only so many participants set the last stage's weight.
    raised_from: int | None = None
    raised_to: int | None = None  # the largest size, if it was above the protocol's
    own_size: int | None = None  # of an added arm that has one
    after_a_review: bool = False  # one since the latest look had shown the last stage's own outcomes


def at_the_end(
    protocol: Protocol, method: Method, staging: Staging, counted: Counted, ending: Ending
) -> Staging:
    if staging.end:
        return staging
    if protocol.policy.kind.personalised:  # its analysis has no stages, and asks only who chose the end
        return replace(staging, end=End.AT_A_LOOK if ending.at_a_look or ending.informed else End.BLIND)
    # A frozen weight allows for an end that follows a look, but not for one that the stage itself chose.
    if not (is_cumulative(protocol, method) or (ending.informed and ending.after_a_review)):
        return (
            staging
            if ending.at_a_look
            else _with_its_frozen_weight(protocol, method, staging, counted, ending)
        )
    if ending.at_a_look:
        return replace(staging, end=End.AT_A_LOOK)
    longer = staging
    information = _last_information(protocol, staging, counted, ending)
    if information and ending.informed and ending.own_size:
        information = _short_of_its_size(protocol, staging, counted, information, ending.own_size)
    if information:
        if ending.informed and ending.raised_to and not ending.extent:
            information = _cut_short(protocol, staging, counted, information, ending.raised_to)
        if ending.ever_suspended:
            longer = longer.after_a_suspension(protocol, method)
        longer = longer.closing(None, information, counted, ending.dropped)
    if not longer.closed:
        return longer
    if not ending.informed:
        return replace(longer, end=End.BLIND)
    return replace(longer, end=End.AT_A_LOOK if longer.closed == staging.closed else End.BETWEEN_LOOKS)


def _last_information(protocol: Protocol, staging: Staging, counted: Counted, ending: Ending) -> float | None:
    """After a rise, it is what it would have been without one, however many outcomes were to be had."""
    complete, size = ending.extent and ending.extent.complete, ending.raised_from
    if size and not complete:
        counted = counted.mapped(lambda each: each.among(each.sequence <= size))
    reached, arm = max(staging.information, default=0), measuring_arm(protocol)
    earlier = _in_closed_stages(staging, counted, arm)
    left = counted.outcomes_on(arm) - earlier
    information = information_at_the_end(protocol, reached, earlier, left, ending.extent)
    if information and ending.resized and not (size or complete):
        return min(information, planned_information(protocol, staging.information)[-1])
    return information


def _cut_short(
    protocol: Protocol, staging: Staging, counted: Counted, information: float, size: int
) -> float:
    """An enlarged last stage has only that part of its weight which it enrolled.

    Otherwise it would seem complete from the earlier size on, and an informed stop would cost nothing.
    """
    *before, whole = planned_information(protocol, staging.information)
    start = staging.closed[-1].through if staging.closed else staging.after
    enrolled, reached = int(counted.sequence.max(initial=0)), max(staging.information, default=0)
    if information <= max(before, default=0) or not start < enrolled < size:
        return information
    return min(information, reached + (whole - reached) * (enrolled - start) / (size - start))


def _short_of_its_size(
    protocol: Protocol, staging: Staging, counted: Counted, information: float, size: int
) -> float | None:
    """Likewise for an arm with a size of its own, whose span can run out long before it fills."""
    own, reached = counted.sequence[counted.arm == 1], max(staging.information, default=0)
    before = int((own <= (staging.closed[-1].through if staging.closed else 0)).sum())
    if len(own) >= size:
        return information
    whole = planned_information(protocol, staging.information)[-1]
    part = (len(own) - before) / (size - before)
    return min(information, reached + (whole - reached) * part) if part else None


def _in_closed_stages(staging: Staging, counted: Counted, arm: int | None = None) -> int:
    if counted.as_seen_at is None:
        return counted.among(staging.stage_of(counted.sequence) < len(staging.closed)).outcomes_on(arm)
    cut = staging.closed[-1].cut if staging.closed else None
    return counted.as_seen_at(Cut(*cut)).outcomes_on(arm) if cut else 0


def _with_its_frozen_weight(
    protocol: Protocol, method: Method, staging: Staging, counted: Counted, ending: Ending
) -> Staging:
    """What is left is the final stage, unless a handful would then carry all the remaining weight."""
    reached = max(staging.information, default=0)
    left = counted.outcomes - _in_closed_stages(staging, counted)
    earlier, fewest = len(counted.sequence) - left, 2 * (len(protocol.arms) - len(ending.dropped))
    if not reached or left >= max(
        earlier * min(method.fair_final_stage * (1 - reached) / reached, 1), fewest
    ):
        return staging.closing(None, 1.0, counted, ending.dropped)
    if protocol.control is None or protocol.analysis.spending != "none":
        return staging
    if ending.informed and (ending.resized or method.informed_end_is_at_its_look):
        return staging  # or results would choose between this test and the one at the planned end
    # No look has spent any alpha, so the stages closed become the whole trial and get its one test.
    whole = (stage._replace(information=stage.information / reached) for stage in staging.closed)
    return replace(staging, closed=tuple(whole))
