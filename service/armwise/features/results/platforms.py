"""How each arm of a platform trial ended, and what its analysis must say about the amendments."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from armwise.features.results.endings import closed_knowingly, size_before_a_rise, size_raised_to
from armwise.methods.analysis.monitoring import End, measuring_arm
from armwise.methods.analysis.substudies import Substudy, ends_closed_arms
from armwise.methods.outcomes.counted import Counted
from armwise.methods.versions import Method
from armwise.protocol import Protocol
from armwise.protocol.fields import listed
from armwise.runtime.context import TrialContext
from armwise.storage import facts
from armwise.trial.analysis.last_stage import Ending, at_the_end
from armwise.trial.analysis.platforms import OwnTest
from armwise.trial.analysis.stages import Staging
from armwise.trial.facts import TakenLook
from armwise.trial.follow_up import FollowUp
from armwise.trial.roster import Roster

_DROPPED = Ending(at_a_look=True, informed=False, dropped=[], ever_suspended=False)


def own_tests(
    context: TrialContext,
    method: Method,
    look: TakenLook | None,
    roster: Roster,
    counted: Counted,
    followed_up: int,
    ending: Ending | None,
    as_the_look_saw: bool = False,
) -> list[OwnTest]:
    """`look` is the latest, and `ending` the trial's if its data are final."""
    trial, protocol, state = context.trial, context.protocol, look.state if look else {}
    if not ((protocol.added or trial.closed_arms) and ends_closed_arms(protocol, method)):
        return []
    closed, tests = _closed_while_open(context), []
    closures = {each.arm: each.entry for each in trial.amendments.platform.closed}
    awaited = FollowUp.of(protocol, roster, context.now).awaited & roster.randomised
    for arm in sorted({*protocol.added_arms, *closed}):
        if arm in protocol.added_arms:
            study = Substudy.of_added_arm(protocol, arm)
            staging = Staging.of_added_arm(state, arm, study.after)
        else:
            study, staging = Substudy.of_closed_arm(protocol, arm), Staging.of(state).while_tested(arm)
        own_end, own_counted, reach = ending and replace(ending, dropped=[]), counted, followed_up
        if arm in closed:
            study = replace(study, through=trial.closed_arms[arm])
            complete = not (as_the_look_saw or awaited[study.after : study.through].any())
            # Times to event that the trial's end cuts short are cut at a moment that results may have chosen.
            chosen = not complete and ending is not None and _is_by_results(ending, look)
            own_end = Ending(False, closed[arm] or chosen, [], False) if complete or ending else None
            if own_end and not protocol.outcome.timed:
                own_counted, reach = roster.recorded_among(np.arange(study.through)), study.through
            # Exclusions choose how the outcomes are compared, so later ones must not reach back.
            excluded = bool(roster.eligibility_group[: study.through].any())
            own_counted = own_counted.mapped(partial(replace, has_exclusions=excluded))
        elif not as_the_look_saw and context.plan.statuses[arm] == "dropped":
            own_end = _DROPPED
        if own_end:
            own, through = study.while_open(own_counted), min(study.through, len(roster))
            ran_out = arm in trial.intake.full or through >= trial.sample_size
            outcomes = own.outcomes_on(measuring_arm(study.protocol))
            extent = study.extent(
                outcomes, study.measured(own), through - study.after, ran_out and not own_end.informed
            )
            raised_from = size_before_a_rise(context, study.added.entry if study.added else 0)
            raised_to = size_raised_to(context, closures.get(arm, trial.ledger_length))
            own_end = replace(own_end, extent=extent, raised_from=raised_from, raised_to=raised_to)
            own_end = replace(own_end, own_size=study.added.sample_size if study.added else None)
            staging = at_the_end(study.protocol, method, staging, own, own_end)
        tests.append(OwnTest(study, staging, own_counted, bool(own_end or staging.end), reach))
    return tests


def _is_by_results(ending: Ending, look: TakenLook | None) -> bool:
    return ending.informed or (ending.at_a_look and not (look and look.ending == "final"))


def _closed_while_open(context: TrialContext) -> dict[int, bool]:
    """The arms that no look had dropped first, each with whether results may have chosen its end."""
    trial, connection = context.trial, context.connection
    by_amendment = {
        each.arm: closed_knowingly(context, each, before)
        for each in trial.amendments.platform.closed
        if (before := facts.plan_before(connection, trial.id, each.entry).plan).statuses[each.arm]
        != "dropped"
    }
    return by_amendment | dict.fromkeys(trial.intake.full, False)


def platform_cautions(protocol: Protocol, roster: Roster, tests: Sequence[OwnTest]) -> Iterator[str]:
    added = [each.arm.name for each in protocol.added]
    if protocol.control is None and (added or roster.has_exclusions):
        yield (
            "Not everyone could have had every arm, so the arms' own estimates are of different people. "
            "Whether an arm could be best rests on those who could have had both arms of a pair."
        )
    if protocol.control and added and not protocol.analysis.pairwise:
        alpha = protocol.analysis.alpha
        yield (
            f"The family-wise error of {alpha:g} covers only the protocol's own arms, and not "
            f"{listed(added)}. Each added arm is tested at its own alpha, so the chance of some false "
            f"success is at most {alpha + sum(each.alpha for each in protocol.added):g}."
        )
    for each in tests:
        if each.staging.end is End.BETWEEN_LOOKS:
            yield (
                f"{each.study.protocol.arms[1].name} ended between looks, at a moment chosen by someone who "
                "could see results. Its last stage therefore has a stricter bound."
            )
