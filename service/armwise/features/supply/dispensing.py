"""What a pharmacist is to dispense, and any reason to stop and ask first."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from armwise.errors import NotFound
from armwise.features.supply.treatments import Treatment
from armwise.methods.randomisers.draws import tidy_code
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.disclosure import disclose
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.results import ABSENT, INTERNAL, Reveals
from armwise.runtime.service import Service
from armwise.storage import facts
from armwise.trial.facts import Assignment
from armwise.trial.incidents import IN_ERROR


class Dispensing(Treatment, frozen=True):
    withdrawn: Annotated[bool, Reveals.PARTICIPANT]
    randomised_in_error: Annotated[bool, Reveals.PARTICIPANT]
    others_are_blind: Annotated[bool, Reveals.TRIAL_STATUS, INTERNAL]
    may_have_been_closed: Annotated[bool, Reveals.ARM_TO_GIVE, INTERNAL]  # and not dropped by a look

    @property
    def warnings(self) -> list[str]:
        ask_the_site = "Check with the site before you dispense" + (
            ", without naming the arm." if self.others_are_blind else "."
        )
        warnings = []
        if self.withdrawn:
            warnings.append(f"This participant has withdrawn. {ask_the_site}")
        if self.randomised_in_error:
            warnings.append(f"This participant was randomised in error. {ask_the_site}")
        if self.arm_status not in (ABSENT, "open"):
            either_way = self.arm_status == "dropped" and self.may_have_been_closed
            warnings.append(
                f"This arm is {'no longer open' if either_way else f'now {self.arm_status}'}. "
                "Ask the trial's unblinded statistician or its committee before you dispense."
                + (" Tell nobody else, since it would unblind them." if self.others_are_blind else "")
            )
        return warnings


def list_codes(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
    newest_first: bool = False,
) -> ResultPage[Dispensing]:
    """What to dispense, in order of enrolment. In an open trial there are no codes, only ids."""
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as context:
        sites = context.access.sites(Right.RESOLVE_CODES)
        found = facts.assignments_at(
            context.connection, trial_id, sites, after, limit + 1, newest_first=newest_first
        )
        return disclose(context, _page(context, found, limit), "codes")


def list_on_closed_arms(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage[Dispensing]:
    """Who was assigned to an arm that is now dropped or suspended, and has not withdrawn."""
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as context:
        statuses = context.trial.plan.statuses if context.trial.plan else ()
        closed = [arm for arm, status in enumerate(statuses) if status != "open"]
        sites, last = (
            context.access.sites(Right.RESOLVE_CODES),
            facts.last_on(context.connection, trial_id, closed),
        )
        found = facts.assignments_at(
            context.connection, trial_id, sites, after, limit + 1, *facts.still_on(closed), through=last
        )
        page = _page(context, found, limit)
        return disclose(context, page, "participants on closed arms", also=Reveals.OPEN_ARMS)


def resolve_code(service: Service, actor: Actor, trial_id: str, code: str) -> Dispensing:
    with reading(service, actor, trial_id, Right.RESOLVE_CODES) as context:
        found = facts.assignments.one(context.connection, trial_id, "code", tidy_code(code))
        if found is None or not context.access.may_at(Right.RESOLVE_CODES, found.site):
            raise NotFound(
                f"No participant at your sites has the code {code!r}. Check it against the receipt."
                + context.trial.recovery.caution
            )
        return disclose(context, _to_dispense(context, [found])[0], "code", about=found)


def _page(context: TrialContext, found: Sequence[Assignment], limit: int) -> ResultPage[Dispensing]:
    return page_of(found, limit, lambda each: each.sequence, partial(_to_dispense, context))


def _to_dispense(context: TrialContext, assignments: Sequence[Assignment]) -> list[Dispensing]:
    connection, trial_id = context.connection, context.trial.id
    sequences = [each.sequence for each in assignments]
    incidents = facts.incidents.having(connection, trial_id, "sequence", sequences)
    in_error = {each.sequence for each in incidents if each.kind == IN_ERROR}
    # The list of those on closed arms uses the same conditions, so the two agree on who has withdrawn.
    still_on = facts.still_on({each.arm for each in assignments})
    listed = facts.assignments.c.sequence.in_(sequences)
    staying = {
        each.sequence for each in facts.assignments.page(connection, trial_id, 0, None, listed, *still_on)
    }
    return [
        Dispensing.of(
            context,
            each,
            withdrawn=each.sequence not in staying,
            randomised_in_error=each.sequence in in_error,
            may_have_been_closed=context.trial.amendments.platform.may_have_closed(
                context.protocol, each.arm
            ),
            others_are_blind=context.protocol.blinded and not context.access.closed,
        )
        for each in assignments
    ]
