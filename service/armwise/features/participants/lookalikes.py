"""Finding enrolled ids that differ from a new one only as retyping would make them."""

from collections.abc import Collection

from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.service import Service
from armwise.storage import ids


def lookalikes(context: TrialContext, right: Right, strangers: Collection[str]) -> dict[str, str]:
    """For ids that are not enrolled, an enrolled one at the actor's sites that each may once have been."""
    return ids.lookalikes(context.connection, context.trial.id, strangers, context.access.sites(right))


def lookalike(service: Service, actor: Actor, trial_id: str, new_id: str) -> str | None:
    """Someone enrolled at the actor's sites whose id differs only in zeros or letter case."""
    with reading(service, actor, trial_id, Right.ENROL) as context:
        return lookalikes(context, Right.ENROL, [new_id]).get(new_id)
