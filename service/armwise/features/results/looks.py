"""Reading looks."""

import numpy as np

from armwise.features.trials.plans import state_behind
from armwise.ledger import records
from armwise.ledger.entry import PARTS, readable
from armwise.methods.numerics.arrays import Json
from armwise.methods.policies.interface import policy_of
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.service import Service
from armwise.storage import entries, facts
from armwise.trial.facts import TakenLook
from armwise.trial.looks import plan_from, take_look


def list_looks(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage:
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        found = facts.looks.page(context.connection, trial_id, after, limit + 1)
        if found:
            context.shows_unblinded("looks")
        return page_of(
            found,
            limit,
            lambda look: look.number,
            lambda looks: [_look_view(context, look) for look in looks],
        )


def get_look(service: Service, actor: Actor, trial_id: str, number: int) -> Json:
    """A look as it was taken, and what it would have been with the corrections made since."""
    with reading(service, actor, trial_id, Right.READ_LOOKS) as context:
        look = context.look(number)
        context.shows_unblinded("looks")
        return _look_view(context, look) | {"with_corrections": _with_corrections(context, look)}


def look_data(
    service: Service, actor: Actor, trial_id: str, number: int, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage:
    """The outcomes that a look counted, with the values that they had then."""
    with reading(service, actor, trial_id, Right.SEE_EVERYTHING) as context:
        look = context.look(number)
        roster, values = context.roster(look.position), dict[int, float]()
        outcome, step = context.protocol.outcome, 1000
        for start in range(after, roster.followed_up(outcome, look.as_of), step):
            counted, rows = (
                roster.counted(outcome, look.as_of, start, start + step),
                slice(limit + 1 - len(values)),
            )
            values |= zip(counted.sequence[rows].tolist(), counted.value[rows].tolist(), strict=True)
            if len(values) > limit:
                break
        found = facts.assignments.having(context.connection, trial_id, "sequence", values)
        arms = context.protocol.arm_ids
        context.shows_unblinded("look data")
        return page_of(
            found,
            limit,
            lambda each: each.sequence,
            lambda some: [
                {
                    "id": a.id,
                    "sequence": a.sequence,
                    "plan": a.plan,
                    "arm": arms[a.arm],
                    "value": values[a.sequence],
                }
                for a in some
            ],
        )


def _look_view(context: TrialContext, look: TakenLook) -> Json:
    fields = ("number", "boundary", "position", "as_of", "taken_at", "enrolled", "ending")
    view = {name: getattr(look, name) for name in fields} | look.report
    view["awaiting_committee"] = look.number > context.trial.looks_in_force
    if context.protocol.approval == "committee":
        only, last = entries.Filter(action=records.DECIDED), context.trial.ledger_length
        view["lapsed"] = not view["awaiting_committee"]
        for entry in entries.page(context.connection, context.trial.id, look.entry, last, 1, only):
            decided, view["lapsed"] = readable(entry, PARTS), False
            view["decision"] = decided["details"] | {"at": decided["at"], "by": decided["actor"]}
    return view


def _with_corrections(context: TrialContext, look: TakenLook) -> Json | None:
    """The same participants with today's values. Outcomes that merely arrived later are left out."""
    if not facts.revised_since(context.connection, context.trial.id, look.position):
        return None
    rules, today = context.rules, context.roster()
    then = context.roster(look.position).counted(rules.protocol.outcome, look.as_of)
    corrected = int(np.count_nonzero(today.value[then.sequence - 1] != then.value))
    if not corrected:
        return None
    before = facts.plan_before(context.connection, context.trial.id, look.entry).plan
    counted, state = today.recorded_among(then.sequence - 1), state_behind(context, before, look.number - 1)
    if (cache := context.service.rosters.participant_cache(context.connection, rules, today)) is not None:
        counted = cache.added_to(counted)
    again = take_look(rules, state, counted, look.number, look.boundary, look.enrolled, before.suspended)
    plan, revised = plan_from(rules, look.state), plan_from(rules, again.state)
    decided = policy_of(rules).decided_besides_arms
    return again.report | {
        "corrected_outcomes": corrected,
        "decision_differs": (revised.statuses, again.ending, decided(again.report.get("model", {})))
        != (plan.statuses, look.ending, decided(look.report.get("model", {}))),
        "shares_differ": (revised.weights, revised.rule) != (plan.weights, plan.rule),
    }
