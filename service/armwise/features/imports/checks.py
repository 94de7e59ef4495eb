"""What an import needs to know of a trial, beyond recording outcomes and enrolling."""

from collections.abc import Collection, Sequence
from typing import Any

from armwise.errors import Conflict, Invalid
from armwise.features.participants.enrolment import already_enrolled, check_one
from armwise.features.participants.lookalikes import lookalikes
from armwise.protocol.participant import Participant
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.service import Service
from armwise.storage import ids


def enrolled_among(service: Service, actor: Actor, trial_id: str, candidates: Collection[str]) -> set[str]:
    with reading(service, actor, trial_id, Right.RECORD_OUTCOMES) as context:
        return set(
            ids.among(context.connection, trial_id, candidates, context.access.sites(Right.RECORD_OUTCOMES))
        )


def check_cohort(context: TrialContext, cohort: Sequence[Participant]) -> set[str]:
    """Who is enrolled already. Nothing is drawn, since a preview of an assignment would give it away.

    A file is also refused where a retyped id would have the same person randomised twice.
    """
    errors: dict[int, Any] = {}
    known = set(ids.among(context.connection, context.trial.id, [each.id for each in cohort]))
    similar = lookalikes(context, Right.ENROL, {each.id for each in cohort} - known)
    for index, participant in enumerate(cohort):
        try:
            check_one(context, participant, Right.ENROL)
            if participant.id in known:
                already_enrolled(context, [participant])
            elif original := similar.get(participant.id):
                errors[index] = [
                    f"{participant.id!r} looks like {original!r}, who is enrolled already. "
                    "Correct the id or, if this is someone else, enrol them on their own."
                ]
            elif obstacle := context.trial.site_obstacle(participant.site):
                errors[index] = [obstacle]
        except Invalid as refusal:
            errors[index] = refusal.errors
        except Conflict as refusal:
            errors[index] = [str(refusal)]
    if errors:
        raise Invalid({"participants": errors})
    context.trial.require_places([each.site for each in cohort if each.id not in known], context.now)
    return known
