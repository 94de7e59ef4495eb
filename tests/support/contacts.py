"""Running a time-to-event trial by the day."""

from armwise.features.results import endings
from armwise.ledger.entry import PARTS, readable
from armwise.runtime.access import SCHEDULER
from armwise.runtime.context import reading
from armwise.storage import entries, facts
from tests.support.clinic import START

T = "/trials/t"
WHY = {"reason": "It was needed."}
RELAPSE = {"name": "relapse", "type": "time_to_event", "better": "later", "follow_up_days": 365}
TWO_ARMS = {"arms": [{"id": "alder"}, {"id": "birch"}]}


def by_events(at, final, **more):
    return {"type": "counts", "counting": "events", "at": at, "final": final, **more}


def go_to(clinic, day):
    clinic.wait(days=day - (clinic.now - START).days)


def report(clinic, numbers, outcome=None, reason=None, **said):
    """Of participants p1, p2 and so on."""
    body = {"outcomes": [{"participant": f"p{number}", **said} for number in numbers]}
    query = f"?outcome={outcome}" if outcome else ""
    clinic.coordinator.post(f"{T}/outcomes{query}", body | ({"reason": reason} if reason else {}))


def looks(clinic):
    """The boundary of each look so far, once the scheduler has done what is due."""
    clinic.tick()
    return [each["boundary"] for each in clinic.statistician.items(f"{T}/looks")]


def next_look(clinic, role="statistician"):
    return getattr(clinic, role).get(f"{T}/worklist")["next_look"]


def actions(clinic):
    return [each["action"] for each in clinic.statistician.items(f"{T}/audit")]


def standing(clinic):
    """Whether the data are final, how the trial ended, and whether that was in sight of results."""
    with reading(clinic.service, SCHEDULER, "t", None) as context:
        connection, trial = context.connection, context.trial
        events = [readable(each, PARTS) for each in entries.all_but(connection, "t", trial.ledger_length, ())]
        look = facts.looks.one(connection, "t", "number", trial.looks)
        return (
            endings.data_are_final(context, context.roster(), events, look),
            endings.ending_of(events, look),
            endings.how_it_ended(context, events, look).informed,
        )
