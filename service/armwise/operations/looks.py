"""Reading looks, and letting an overdue one run."""

import numpy as np

from armwise.conduct.facts import TakenLook
from armwise.conduct.looks import Occasion, plan_from, take_look
from armwise.conduct.rules import Json
from armwise.errors import Conflict
from armwise.ledger import records
from armwise.ledger.entry import PARTS, readable
from armwise.operations.access import Actor, Right
from armwise.operations.paging import DEFAULT_LIMIT, Page, page_of
from armwise.operations.plans import state_behind
from armwise.operations.service import Service
from armwise.operations.views import trial_view
from armwise.operations.visit import Visit, changing, reading
from armwise.storage import entries, facts


def list_looks(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> Page:
    with reading(service, actor, trial_id, Right.READ_LOOKS) as visit:
        found = facts.looks.page(visit.connection, trial_id, after, limit + 1)
        if found:
            visit.shows_unblinded("looks")
        return page_of(
            found, limit, lambda look: look.number, lambda looks: [_look_view(visit, look) for look in looks]
        )


def get_look(service: Service, actor: Actor, trial_id: str, number: int) -> Json:
    """A look as it was taken, and what it would have been with the corrections made since."""
    with reading(service, actor, trial_id, Right.READ_LOOKS) as visit:
        look = visit.look(number)
        visit.shows_unblinded("looks")
        return _look_view(visit, look) | {"with_corrections": _with_corrections(visit, look)}


def look_data(
    service: Service, actor: Actor, trial_id: str, number: int, after: int = 0, limit: int = DEFAULT_LIMIT
) -> Page:
    """The outcomes that a look counted, with the values that they had then."""
    with reading(service, actor, trial_id, Right.SEE_EVERYTHING) as visit:
        look = visit.look(number)
        roster, values = visit.roster(look.position), dict[int, float]()
        outcome, step = visit.protocol.outcome, 1000
        for start in range(after, roster.followed_up(outcome, look.as_of), step):
            counted, rows = (
                roster.counted(outcome, look.as_of, start, start + step),
                slice(limit + 1 - len(values)),
            )
            values |= zip(counted.sequence[rows].tolist(), counted.value[rows].tolist(), strict=True)
            if len(values) > limit:
                break
        found = facts.assignments.having(visit.connection, trial_id, "sequence", values)
        arms = visit.protocol.arm_ids
        visit.shows_unblinded("look data")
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


def approve_short_data(service: Service, actor: Actor, trial_id: str, reason: str) -> Json:
    """Let the overdue look run on the outcomes that there are."""
    with changing(service, actor, trial_id, Right.DECIDE) as change:
        trial = change.trial
        if not trial.look_overdue:
            raise Conflict("No look is overdue, so there is nothing to approve.")
        if trial.short_data_boundary != trial.overdue_boundary:
            trial.short_data_boundary = trial.overdue_boundary
            change.record(records.short_data_approved(trial.overdue_boundary, reason))
            trial.wake(change.now)
    return trial_view(change)


def _look_view(visit: Visit, look: TakenLook) -> Json:
    fields = ("number", "boundary", "position", "as_of", "taken_at", "enrolled", "ending")
    view = {name: getattr(look, name) for name in fields} | look.report
    view["awaiting_committee"] = look.number > visit.trial.looks_in_force
    if visit.protocol.approval == "committee":
        only, last = entries.Filter(action=records.DECIDED), visit.trial.ledger_length
        view["lapsed"] = not view["awaiting_committee"]
        for entry in entries.page(visit.connection, visit.trial.id, look.entry, last, 1, only):
            decided, view["lapsed"] = readable(entry, PARTS), False
            view["decision"] = decided["details"] | {"at": decided["at"], "by": decided["actor"]}
    return view


def _with_corrections(visit: Visit, look: TakenLook) -> Json | None:
    """The same participants with today's values. Outcomes that merely arrived later are left out."""
    if not facts.revised_since(visit.connection, visit.trial.id, look.position):
        return None
    rules, today = visit.rules, visit.roster()
    then = visit.roster(look.position).counted(rules.protocol.outcome, look.as_of)
    corrected = int(np.count_nonzero(today.value[then.sequence - 1] != then.value))
    if not corrected:
        return None
    before = facts.plan_before(visit.connection, visit.trial.id, look.entry).plan
    occasion = Occasion(look.number, look.boundary, look.enrolled, before.suspended)
    counted, state = today.recorded_among(then.sequence - 1), state_behind(visit, before, look.number - 1)
    if (contexts := visit.service.rosters.contexts(visit.connection, rules, today)) is not None:
        counted = contexts.added_to(counted)
    again = take_look(rules, state, counted, occasion)
    plan, revised = plan_from(rules, look.state), plan_from(rules, again.state)
    return again.report | {
        "corrected_outcomes": corrected,
        "decision_differs": (revised.statuses, again.ending, _refreshed(again.report))
        != (plan.statuses, look.ending, _refreshed(look.report)),
        "shares_differ": (revised.weights, revised.rule) != (plan.weights, plan.rule),
    }


def _refreshed(report: Json) -> list[bool]:
    """What a rarely switching policy decides at a look."""
    return [layer["refreshed"] for layer in report.get("model", {}).get("layers", ())]
