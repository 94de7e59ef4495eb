"""Giving lost assignments their places in the trial, and drawing again those of the plan in force."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from armwise.errors import Invalid
from armwise.features.recovery.evidence import Bundle, Evidence, Lost, Records
from armwise.features.recovery.screening import Screened
from armwise.methods.randomisers.interface import NO_DRAW, Choice, Counts, DrawWeights
from armwise.runtime.context import TrialContext
from armwise.storage import counts
from armwise.trial.allocation import Allocator
from armwise.trial.facts import Assignment
from armwise.trial.platforms.eligibility import TooFewArms
from armwise.trial.progress.due import outcomes_needed
from armwise.trial.recovery import AS_RECORDED, BY_HAND, REDRAWN, Original, follow_up_start
from armwise.trial.roster import from_microseconds

_ARM_WITHHELD = (
    "The bundle withholds their arm, and it cannot be drawn again. "
    "Use a statistician's bundle, or the pharmacy's records."
)
_OTHER_ARM = (
    "The plan in force and the trial's secret give another arm. Check this row's arm, strata and any "
    "`exclude_arms`, the rows before it, and that nobody is missing. If a new plan had been published by "
    "then, or a site's arms had been changed, give that time as `same_plan_until`."
)


class Placed(NamedTuple):
    assignments: list[Assignment]  # their `entry` is not yet known
    originals: list[Original]
    left_out: dict[str, str]  # by id, why
    counts: Counts  # the randomiser's, after them


def place(context: TrialContext, evidence: Evidence, screened: Screened) -> Placed:
    """Nothing is stored."""
    if isinstance(evidence, Bundle):
        next_lost = context.trial.recovery.next_lost
        # Otherwise the counts here are not those that the bundle's draws were made with.
        in_step = next_lost and evidence.shared >= next_lost.position and not screened.left_out
        rows = [each if in_step else each._replace(plan=None) for each in screened.new]
        return _place(context, rows, screened.left_out | evidence.postponed, trusted=True)
    rows = _with_plans(context, evidence, screened.new)
    recovery = context.trial.recovery
    if context.protocol.blinded or recovery.next_lost is None:
        return _place(context, rows, {}, trusted=False)
    # Without codes, only the draws themselves can tell which secret was in force.
    refusals = []
    for secret in reversed(range(recovery.next_lost.secret, len(recovery.later_commitments))):
        try:
            return _place(context, [each._replace(secret=secret) for each in rows], {}, trusted=False)
        except Invalid as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _with_plans(context: TrialContext, records: Records, rows: list[Lost]) -> list[Lost]:
    """Whether someone counts is public. So it goes by counts and times, and never by whether draws agree."""
    if until := records.same_plan_until:
        same = [each.assigned_at < until for each in rows]
    else:
        same = _before_any_look(context, [each.assigned_at for each in rows])
    return [
        each._replace(plan=context.trial.plan_number) if is_same else each
        for each, is_same in zip(rows, same, strict=True)
    ]


def _before_any_look(context: TrialContext, times: Sequence[datetime]) -> list[bool]:
    """For the next participants, enrolled at these times, whether no look could have taken effect yet."""
    trial, protocol = context.trial, context.protocol
    boundary = next(trial.boundaries_ahead(), None) if trial.adapting else None
    if trial.awaiting_committee_since or boundary is None:
        return [not trial.awaiting_committee_since] * len(times)
    if isinstance(boundary.at, datetime):
        return [time < boundary.at for time in times]
    if trial.enrolled + len(times) <= boundary.at:
        return [True] * len(times)
    if protocol.steering_outcome.timed:
        # Its look waits for no one's follow-up, and it takes as many participants to have so many events.
        return [
            number <= boundary.at for number in range(trial.enrolled + 1, trial.enrolled + len(times) + 1)
        ]
    row = max(int(outcomes_needed(protocol.schedule, boundary.at)), 1) - 1
    last_needed = (
        from_microseconds(int(context.roster().assigned_at[row]))
        if row < trial.enrolled
        else times[row - trial.enrolled]
    )
    earliest = last_needed + protocol.steering_outcome.follow_up
    return [number <= boundary.at or time < earliest for number, time in enumerate(times, trial.enrolled + 1)]


def _place(context: TrialContext, rows: Sequence[Lost], left_out: dict[str, str], trusted: bool) -> Placed:
    trial, plan, secrets, recovery = (
        context.trial,
        context.trial.plan_number,
        context.secrets,
        context.trial.recovery,
    )
    allocator = Allocator.of(
        trial, context.randomiser(context.plan), counts.load(context.connection, trial.id)
    )
    placed = Placed([], [], left_out, allocator.counts)
    previous = from_microseconds(int(context.roster().assigned_at[-1])) if trial.enrolled else None
    for lost in rows:
        arm, turn = (
            None if lost.arm is None else trial.arm_index(lost.arm),
            recovery.next_to_redraw(plan, lost.secret),
        )
        # The records of an open trial may not be numbered, and are then taken to be complete.
        sequence = lost.sequence or (None if trusted or lost.code else turn)
        way, weights, virtual_arm = BY_HAND if lost.by_hand else AS_RECORDED, NO_DRAW, None
        if turn and (sequence, lost.plan) == (turn, plan) and lost.secret is not None and not lost.by_hand:
            drawn, odds = _draw_again(allocator, secrets[lost.secret], turn, lost)
            if drawn and arm in (None, drawn.arm):
                way, (arm, virtual_arm), weights = REDRAWN, drawn, odds
                allocator.follow(lost.who, drawn)
            elif not trusted:
                raise Invalid({lost.label: [_OTHER_ARM]})
        if arm is None:
            left_out[lost.who.id] = _ARM_WITHHELD
            continue
        original = Original(
            way, lost.assigned_at, sequence, lost.secret if trusted or lost.code or way == REDRAWN else None
        )
        recovery, previous = (
            recovery.with_entered([original], plan),
            follow_up_start(lost.assigned_at, previous),
        )
        number = trial.enrolled + len(placed.assignments) + 1
        placed.assignments.append(
            Assignment.of(lost.who, number, plan, arm, weights, lost.code, previous, 0, virtual_arm)
        )
        placed.originals.append(original)
    return placed


def _draw_again(
    allocator: Allocator, secret: bytes, sequence: int, lost: Lost
) -> tuple[Choice | None, DrawWeights]:
    try:
        (weights,) = allocator.weights([lost.who])
    except TooFewArms:
        return None, NO_DRAW
    return allocator.choice(secret, sequence, weights), weights
