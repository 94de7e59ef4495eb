"""Reading and exporting the ledger, and asking it why."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from armwise.ledger import bundle, records
from armwise.ledger.checkpoint import Checkpoint
from armwise.ledger.entry import PARTS, Sealed, read_public, readable
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import Actor, Right
from armwise.runtime.context import changing, reading
from armwise.runtime.paging import DEFAULT_LIMIT, ResultPage, page_of
from armwise.runtime.service import Service
from armwise.runtime.views import assignment_view, plan_view, probabilities
from armwise.storage import entries, facts


def read_ledger(
    service: Service,
    actor: Actor,
    trial_id: str,
    after: int = 0,
    limit: int = DEFAULT_LIMIT,
    through: int | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    by: str | None = None,
    action: str | None = None,
    participant: str | None = None,
    newest_first: bool = False,
) -> ResultPage:
    with reading(service, actor, trial_id, Right.READ_LEDGER) as context:
        sequence = context.participant(participant, Right.READ_LEDGER).sequence if participant else None
        only = entries.Filter(since, until, by, action, sequence, newest_first=newest_first)
        through = through or context.trial.ledger_length
        found = entries.page(context.connection, trial_id, after, through, limit + 1, only)
        if context.access.sees_results:
            context.shows_unblinded("ledger")
        page = _entry_page(found, limit, context.access.ledger_parts)
    if page.resume and newest_first:
        return ResultPage(page.items, {"through": page.resume["after"] - 1})
    # Reading can itself add an entry, so the list is pinned to where the ledger ended at its first page.
    return ResultPage(page.items, page.resume and page.resume | {"through": through})


def read_service_ledger(
    service: Service, actor: Actor, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage:
    actor.require(Right.READ_SERVICE_LEDGER)
    with service.database.read() as connection:
        head = entries.service_head(connection)
        return _entry_page(
            entries.page(connection, head.id, after, head.ledger_length, limit + 1), limit, PARTS
        )


def _entry_page(found: Sequence[Sealed], limit: int, shown: Sequence[str]) -> ResultPage:
    return page_of(
        found, limit, lambda entry: entry.sequence, lambda some: [readable(e, shown) for e in some]
    )


def list_checkpoints(
    service: Service, actor: Actor, trial_id: str, after: int = 0, limit: int = DEFAULT_LIMIT
) -> ResultPage:
    def show(entry: Sealed) -> Json:
        checkpoint = Checkpoint(
            trial_id, entry.sequence, entry.hash, service.keys.public_key, entry.signature or ""
        )
        public = read_public(entry.text)
        return {"at": public.at, "action": public.action, "checkpoint": checkpoint}

    with reading(service, actor, trial_id, Right.READ_LEDGER) as context:
        signed = entries.Filter(signed=True)
        found = entries.page(
            context.connection, trial_id, after, context.trial.ledger_length, limit + 1, signed
        )
    return page_of(found, limit, lambda entry: entry.sequence, lambda some: [*map(show, some)])


def export_bundle(service: Service, actor: Actor, trial_id: str) -> Iterator[bytes]:
    """Record and sign the export, then stream the ledger up to that entry."""
    with changing(service, actor, trial_id, Right.READ_LEDGER) as transaction:
        withheld = [part for part in PARTS if part not in transaction.access.ledger_parts]
        last = transaction.record(records.exported(withheld)).sequence
        secret = transaction.secret.hex() if transaction.access.closed else None
    header = bundle.Header(
        trial=trial_id, entries=last, withheld=withheld, public_key=service.keys.public_key, secret=secret
    )
    return bundle.write(header, entries.stream(service.database, trial_id, last))


def explain_assignment(service: Service, actor: Actor, trial_id: str, participant_id: str) -> Json:
    """Why this participant got this arm: the plan, the look behind it, and the draw."""
    with reading(service, actor, trial_id, Right.EXPLAIN_ASSIGNMENTS) as context:
        access, connection = context.access, context.connection
        assignment = context.participant(participant_id, Right.EXPLAIN_ASSIGNMENTS)
        plan = facts.plans.one(connection, trial_id, "number", assignment.plan)
        assert plan is not None
        (entry,) = entries.page(connection, trial_id, assignment.entry - 1, assignment.entry, 1)
        public = read_public(entry.text)
        view: Json = assignment_view(access, assignment)
        if context.protocol.outcome.events_come_early and not access.sees_results:
            view = {name: said for name, said in view.items() if name not in ("arm", "randomised")}
        view |= {
            "entry": entry.sequence,
            "enrolled_by": public.actor,
            "plan_in_force": plan_view(context, plan),
            "look": plan.look,
        }
        arm = context.protocol.arms[assignment.arm]
        origin = (
            f"after look {plan.look}"
            if plan.look
            else "by the committee"
            if plan.number > 1
            else "at activation"
        )
        story = [f"Number {assignment.sequence} was enrolled under plan {plan.number}, published {origin}."]
        if public.action == records.EMERGENCY_ALLOCATION:
            story.append("Their arm was chosen by hand during an outage, and entered later.")
        elif "arm" not in view:
            story.append("The arm is hidden until the trial closes.")
        elif not access.sees_whether_drawn:
            story.append(f"The plan gave them {arm.name}. Its odds are hidden until the trial closes.")
        elif not assignment.randomised:
            story.append(f"Only {arm.name} was still open, so there was no draw.")
        elif not assignment.left_to_chance:
            story.append(f"The rule left only {arm.name} for their covariates, so there was no draw.")
        else:
            odds = context.randomiser(plan.plan).source
            story.append(f"The trial's secret and that number drew {arm.name} from {odds}.")
        if access.sees_results:
            view["probabilities"] = probabilities(access, assignment)
            if assignment.left_to_chance:
                story.append(f"Its chance in that draw was {view['probabilities'][view['arm']]:.1%}.")
            context.shows_unblinded("assignment", assignment.sequence)
        return view | {"explanation": " ".join(story)}
