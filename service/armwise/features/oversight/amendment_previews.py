"""What a change to a trial's arms or size would do.

It is told from the protocol and its amendments alone, so it reads the same for an open arm and a dropped one.
"""

import json
from collections.abc import Iterator
from copy import copy
from typing import Annotated, Any

from armwise.errors import Conflict
from armwise.features.oversight.closing import (
    had_seen_results,
    is_stagewise_and_reviewed,
    reviewed_since_the_last_look,
)
from armwise.features.oversight.resizes import require_no_choice_of_stages
from armwise.methods.analysis.monitoring import is_cumulative, obstacle_to_an_informed_rise
from armwise.methods.analysis.substudies import Substudy, ends_closed_arms
from armwise.methods.numerics.arrays import Json
from armwise.methods.versions import method_numbered
from armwise.protocol.fields import listed
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.previews import fingerprint_of
from armwise.runtime.results import Open, Result, Reveals
from armwise.runtime.service import Service
from armwise.trial import events, machine
from armwise.trial.platforms.changes import with_its_alpha
from armwise.trial.state import TrialState

_MOST_NAMED = 10


class AmendmentEffect(Result, frozen=True):
    title: Open[str]
    effects: Open[list[str]]
    cautions: Open[list[str]]
    places_left: Annotated[int, Reveals.ENROLMENT_COUNT]  # afterwards
    fingerprint: Open[str]


def preview_amendment(
    service: Service, actor: Actor, trial_id: str, /, advised: bool = False, **change: Any
) -> AmendmentEffect:
    """`change` has one of `PLATFORM_CHANGES`. This refuses what `amend` would, and changes nothing."""
    with reading(service, actor, trial_id, Right.MANAGE_TRIAL) as context:
        return disclose(context, effect_of(context, json.loads(json.dumps(change)), advised), "amendments")


def require_the_error_held(context: TrialContext, change: Json, advised: bool) -> None:
    """Asked here, since the state machine does not know who has seen results."""
    if "close_arm" in change:
        _require_a_sound_closure(context, _is_informed(context, advised))
    if (size := change.get("sample_size", 0)) > context.trial.sample_size:
        _require_a_sound_rise(context, size, _is_informed(context, advised))


def _require_a_sound_closure(context: TrialContext, informed: bool) -> None:
    """An arm that stays in the trial's stages would give its few reviewed outcomes a whole stage's weight."""
    if informed and context.protocol.control and is_stagewise_and_reviewed(context):
        raise Conflict(
            "A review has shown outcomes that no look has counted. Under the stagewise test, closing an arm "
            "in sight of them would raise the error rate. It can be closed once another look has run. An arm "
            "that may be unsafe need not be closed, since the committee can suspend it."
        )


def _require_a_sound_rise(context: TrialContext, size: int, informed: bool) -> None:
    require_no_choice_of_stages(context, size, informed)
    if informed and reviewed_since_the_last_look(context):
        raise Conflict(
            "A review has shown outcomes that no look has counted, so raising the sample size in sight of "
            "them would raise the error rate. Raise it after the next look, and before another review."
        )
    if informed and (obstacle := obstacle_to_an_informed_rise(context.protocol)):
        raise Conflict(
            f"{obstacle}, so raising the sample size in sight of results could raise the error rate. "
            "It can be raised only by someone who cannot see results, for reasons apart from them."
        )


def _is_informed(context: TrialContext, advised: bool) -> bool:
    name, length = context.actor.name, context.trial.ledger_length
    return advised or context.access.may(Right.READ_LOOKS) or had_seen_results(context, name, length)


def effect_of(context: TrialContext, change: Json, advised: bool) -> AmendmentEffect:
    before, change = context.trial, with_its_alpha(context.protocol, change)
    after, name = copy(before), context.actor.name
    stamp = machine.Stamp(before.ledger_length + 1, context.now, name, machine.EDITION)
    machine.apply(after, events.Amended(change, "preview", events.Reason("preview", False), None), stamp)
    has_seen = had_seen_results(context, name, before.ledger_length)
    informed = _is_informed(context, advised)
    require_the_error_held(context, change, advised)
    match change:
        case {"add_arm": _}:
            title, effects = f"Add {after.arms[-1].name}", [*_of_adding(after)]
        case {"close_arm": arm_id}:
            arm = after.arm_index(arm_id)
            title, effects = f"Close {after.arms[arm].name}", [*_of_closing(after, arm, informed)]
        case {"site_arms": {"site": site}}:
            title, effects = f"Change the arms at {site}", [*_of_limiting(after, site)]
        case _:
            title = f"Change the sample size from {before.sample_size:,} to {after.sample_size:,}"
            effects = [*_of_resizing(context, after, informed, has_seen)]
    cautions = [*_shortages(after)]
    fingerprint = fingerprint_of(context, change, title, effects, cautions)
    return AmendmentEffect(title, effects, cautions, after.sample_size - after.enrolled, fingerprint)


def _of_adding(after: TrialState) -> Iterator[str]:
    protocol, added = after.protocol, after.protocol.added[-1]
    name, limited = added.arm.name, sorted(after.amendments.platform.site_arms)
    yield (
        f"The next participant may be given {name}, so it must be ready to give. It starts with a ratio of "
        f"{protocol.ratios[-1]}, and does not catch up with the other arms."
    )
    if limited:
        yield f"These sites keep to their own arms, and will not give it: {_some_of(limited)}."
    elif protocol.sites:
        yield "Every site will give it. To keep it from a site, limit that site's arms first."
    if added.sample_size:
        yield f"It closes once it has {added.sample_size:,} participants."
    yield f"The trial's sample size stays at {after.sample_size:,}, so its places come from the other arms'."
    if protocol.control:
        yield f"It is tested at its own alpha of {added.alpha:g}, against the controls of its own time."
    if protocol.control and not protocol.analysis.pairwise:
        total = protocol.analysis.alpha + sum(each.alpha for each in protocol.added)
        yield (
            "The protocol's family-wise error does not cover it. "
            f"The chance of some false success becomes at most {total:g}."
        )
    yield "Anyone who has the enrolment form open is sent back to consider it. A program that enrols is not."
    if not protocol.blinded:
        yield "Any write-back to REDCap stops unless its field, and any arm codes, take this arm too."


def _of_closing(after: TrialState, arm: int, informed: bool) -> Iterator[str]:
    protocol = after.protocol
    yield f"Nobody more is given {protocol.arms[arm].name}. Those who have it keep it, and are followed up."
    if ends_closed_arms(protocol, method_numbered(after.rules.method)):
        of_its_kind = Substudy.of_added_arm if arm in protocol.added_arms else Substudy.of_closed_arm
        own = of_its_kind(protocol, arm)
        rest = (
            "the protocol's last bound"
            if own.protocol.analysis.efficacy
            else "all of that alpha that is left"
        )
        how = (
            "Its bound is stricter than usual, since you or your adviser may have seen results."
            if informed
            else f"It gets {rest}, since you have no recorded sight of results. "
            "Its bound is stricter if someone who could see them has held it back or reopened the trial."
        )
        yield f"It has its last test once their outcomes are in, at an alpha of {own.alpha:.3g}. {how}"
    yield "If the arm has been dropped or has filled up already, its analysis stays as it is."
    if len(after.amendments.platform.not_closed(protocol)) > 1:
        yield "If fewer than two arms are left open, enrolment may pause."


def _of_limiting(after: TrialState, site: str) -> Iterator[str]:
    if (own := after.amendments.platform.site_arms.get(site)) is None:
        yield f"From its next participant, {site} gives every open arm, and any that is added later."
        return
    names = listed([after.arms[arm].name for arm in own])
    yield f"From its next participant, {site} gives no arm but {names}, and none that is added later."
    yield "It cannot enrol while fewer than two of those are open."
    if after.protocol.control and after.protocol.control_index not in own:
        yield "They do not include the control, so its participants add nothing to the tests against that."


def _of_resizing(context: TrialContext, after: TrialState, informed: bool, has_seen: bool) -> Iterator[str]:
    before, cumulative = context.trial, is_cumulative(after.protocol, method_numbered(after.rules.method))
    yield f"Enrolment ends at {after.sample_size:,} participants at most."
    yield from _of_the_looks(before, after)
    if after.sample_size > before.sample_size:
        yield "The last stage has more participants, and keeps the weight that activation froze."
    elif informed and cumulative:
        yield "The cut counts as an early stop made in sight of results, so the final test is stricter."
    elif informed and reviewed_since_the_last_look(context):
        yield "The cut follows a review, so the final test is stricter unless another look runs first."
    elif informed:
        yield "The last stage has fewer participants, and keeps the weight that activation froze."
    else:
        yield "The cut counts as a blind early stop, since you have no recorded sight of results."
    if has_seen:
        yield "You have read unblinded data, so the analysis will caution that they may have prompted this."


def _of_the_looks(before: TrialState, after: TrialState) -> Iterator[str]:
    schedule, is_cut = after.protocol.schedule, after.sample_size < before.sample_size
    ahead = () if schedule.by_date else after.boundaries_ahead()
    if changed := [f"{each.at:,}" for each in ahead if before.can_reach(each) != after.can_reach(each)]:
        which = f"The look{'s' * (len(changed) > 1)} at {_some_of(changed)}"
        yield f"{which} will {'no longer run' if is_cut else 'run after all'}. No look is moved."
    elif not (is_cut and (schedule.by_date or after.counts_controls)):
        yield "No look is added, moved or lost."
    if is_cut and (schedule.by_date or after.counts_controls):
        yield "Any look that has not fallen due when enrolment ends will not run."


def _shortages(after: TrialState) -> Iterator[str]:
    left, limits = after.amendments.platform.not_closed(after.protocol), after.amendments.platform.site_arms
    if len(left) < 2:
        yield "Amendments will have left fewer than two arms, so nobody more can be randomised among them."
    elif short := sorted(site for site, own in limits.items() if len(left & {*own}) < 2):
        yield f"These sites will have fewer than two arms, and cannot enrol: {_some_of(short)}."


def _some_of(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed(names if more <= 0 else [*names[:_MOST_NAMED], f"{more:,} more"])
