"""Finding enrolled ids that differ from a typed one only as retyping would make them."""

from collections.abc import Collection

from armwise.methods.randomisers.draws import tidy_code
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import TrialContext, reading
from armwise.runtime.service import Service
from armwise.storage import facts, ids
from armwise.storage.indexed import assignments_with
from armwise.trial.facts import Assignment
from armwise.trial.retyping import as_retyped


def lookalikes(context: TrialContext, right: Right, strangers: Collection[str]) -> dict[str, str]:
    """For ids that are not enrolled, an enrolled one at the actor's sites that each may once have been."""
    return ids.lookalikes(context.connection, context.trial.id, strangers, context.access.sites(right))


def lookalike(service: Service, actor: Actor, trial_id: str, new_id: str) -> str | None:
    """Someone enrolled at the actor's sites whose id differs only in zeros or letter case."""
    with reading(service, actor, trial_id, Right.ENROL) as context:
        return lookalikes(context, Right.ENROL, [new_id]).get(new_id)


def everyone_meant_by(context: TrialContext, typed: str) -> list[Assignment]:
    """At any site, whoever has this id, then in order whoever has this code, this kit or a similar id."""
    retyped = as_retyped(typed)
    wanted = {"id": [typed, retyped], "retyped": [retyped], "code": [tidy_code(typed)]}
    found = {
        row.sequence: Assignment._make(row)
        for column, values in wanted.items()
        for row in assignments_with(context.connection, context.trial.id, column, values, Assignment._fields)
    }
    holders = [kit.sequence for kit in context.stock.numbered([typed]).values() if kit.sequence]
    found |= {
        each.sequence: each
        for each in facts.assignments.having(context.connection, context.trial.id, "sequence", holders)
    }
    return sorted(found.values(), key=lambda each: (each.id != typed, each.sequence))
