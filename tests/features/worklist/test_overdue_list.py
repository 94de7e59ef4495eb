"""The overdue list and a blind reader's statuses come from a few groups, and equal those from everyone."""

import random
import sqlite3
from contextlib import closing, suppress

import pytest

from armwise.errors import Conflict, Invalid
from armwise.features.audit.clock import confirm_date
from armwise.features.participants.incidents import record_incident
from armwise.features.participants.listing import list_participants
from armwise.features.participants.outcomes import record_outcomes
from armwise.features.participants.review import Report
from armwise.features.worklist.worklist import list_overdue_outcomes
from armwise.runtime import outcome_statuses
from armwise.runtime.access import Actor, Grant, Right, system_actor
from armwise.runtime.context import reading
from armwise.runtime.disclosure import sees
from armwise.runtime.results import Reveals
from armwise.storage import facts, rosters
from armwise.trial.facts import OUTCOME_STATUSES
from armwise.trial.follow_up import FollowUp
from tests.support.clinic import Clinic
from tests.support.followed import outcome

DEATH, RELAPSE = outcome("died", "binary", "lower", 20), outcome("relapse", "time_to_event", "later", 40)
DESIGNS = {
    "at once": {"outcome": outcome("responded", "binary", "higher", 0)},
    "early events": {"outcome": DEATH},
    "two outcomes": {"outcome": RELAPSE, "safety_outcomes": [DEATH]},
}
STAFF = Actor("staff", (Grant("coordinator", sites=("all",)),))
BLIND = Actor("blind", (Grant("manager"),))
LOCAL = Actor("local", (Grant("coordinator", sites=("a", "c")),))
READERS = [STAFF, BLIND, LOCAL, Actor("both", BLIND.grants + LOCAL.grants)]


def from_everyone(clinic, reader):
    """Who is overdue and for what, and each one's status by groups."""
    with reading(clinic.service, reader, "t", Right.READ_PARTICIPANTS) as context:
        access, overdue = context.access, []
        rosters = {True: context.roster(), False: outcome_statuses.roster_by_groups(context)}
        follow_ups = {
            exact: [
                FollowUp.of(context.protocol, roster, context.now, index)
                for index in range(len(context.protocol.outcomes))
            ]
            for exact, roster in rosters.items()
        }
        for who in facts.assignments.page(context.connection, "t", 0, None):
            exact = sees(access, Reveals.EXACT_STATUS) or access.may_at(Right.RECORD_OUTCOMES, who.site)
            needs = [
                (each.outcome.name, each.due_at(who.sequence) if exact else None)
                for each in follow_ups[exact]
                if (each.overdue if exact else each.late)[who.sequence - 1]
            ]
            if needs and access.may_at(Right.READ_PARTICIPANTS, who.site):
                overdue.append((who.sequence, needs))
        return overdue, [OUTCOME_STATUSES[code] for code in rosters[False].status]


def listed(clinic, reader, after=0, limit=1000):
    return [
        (row.sequence, [(need.name, need.due_at if row.exact else None) for need in row.outcomes])
        for row in list_overdue_outcomes(clinic.service, reader, "t", after, limit).items
    ]


def change_something(clinic, chance, design, ids):
    """Mostly whole runs of participants are settled, so that groups leave what is kept, and come back."""
    which = chance.choice([design["outcome"], *design.get("safety_outcomes", ())])
    event = {"value": 1, "days": 0} if which is RELAPSE else {"value": 1}
    first = chance.randrange(len(ids))

    def report(some, **said):
        reports = [Report(id, **said) for id in some]
        record_outcomes(clinic.service, STAFF, "t", reports, "Checked.", outcome=which["name"])

    with suppress(Conflict, Invalid):
        match chance.randrange(10):
            case 0 | 1:
                ids += clinic.enrol(chance.choice([1, 3, 9, 26]), site=chance.choice("abc"))
            case 2:
                clinic.wait(days=chance.choice([1, 9, 21]))
            case 3 | 4 | 5:
                report(ids[max(first - 20, 0) : first + chance.choice([1, 25])], **event)
            case 6:
                report([ids[first]], status=chance.choice(["pending", "missing"]))
            case 7:
                report(ids[first : first + 4], value=0, days=1 if which is RELAPSE else None)
            case 8:
                record_incident(
                    clinic.service, STAFF, "t", ids[first], "withdrawal", "Moved.", {"from": "follow_up"}
                )
            case 9:
                clinic.wait(days=-1)


@pytest.mark.slow
@pytest.mark.parametrize("name", DESIGNS)
def test_any_page_after_any_history_is_what_reading_everyone_gives(either_clinic, monkeypatch, name):
    monkeypatch.setattr(outcome_statuses, "_FIRST_PART", 10)
    monkeypatch.setattr(outcome_statuses, "_MOST_CHANGES_FOLLOWED", 25)
    monkeypatch.setattr(rosters, "_FEWEST_INDEXED", 64)
    clinic, chance, rows, left_out = either_clinic, random.Random(name), 0, 0
    clinic.start(**DESIGNS[name], sites=[*"abc"], sample_size=1000, schedule={"batches": 1})
    ids = clinic.enrol(7, site="a") + clinic.enrol(40, site="b")
    for _ in range(70):
        change_something(clinic, chance, DESIGNS[name], ids)
        reader, after, limit = chance.choice(READERS), chance.randrange(len(ids)), chance.choice([1, 5, 50])
        overdue, statuses = from_everyone(clinic, reader)
        assert listed(clinic, reader) == overdue
        assert listed(clinic, reader, after, limit) == [row for row in overdue if row[0] > after][:limit]
        if name != "at once":
            page = list_participants(clinic.service, BLIND, "t", after, limit).items
            shown = [each.outcome.status if each.outcome else "pending" for each in page]
            assert shown == statuses[after : after + limit]
        with clinic.service.database.read() as connection:
            left_out += len(clinic.service.rosters.outstanding.get(connection, "t").excerpt) < len(ids)
        rows += len(overdue)
    assert rows > 100
    assert left_out > 5


def test_a_clock_that_is_put_back_moves_who_is_overdue(home):
    clinic = Clinic(home, secret=None)
    with closing(clinic.service):
        clinic.start(outcome=DEATH)
        clinic.enrol(10)
        clinic.wait(days=25)
        record_outcomes(clinic.service, STAFF, "t", [Report(id, 1) for id in clinic.enrol(30)[:20]])
        assert len(listed(clinic, STAFF)) == 10
        clinic.wait(days=-24)
        confirm_date(clinic.service, system_actor("tests", "admin"), clinic.now.date())
        clinic.wait(days=21)
        assert listed(clinic, STAFF) == from_everyone(clinic, STAFF)[0]
        clinic.enrol(1)
        assert listed(clinic, STAFF) == from_everyone(clinic, STAFF)[0]
        assert len(listed(clinic, STAFF)) == 20


def test_nothing_that_was_kept_outlives_the_history_that_it_came_from(clinic):
    clinic.start()
    ids = clinic.enrol(50)
    with closing(sqlite3.connect(clinic.home.sqlite_file)) as live, closing(sqlite3.connect("")) as backup:
        live.backup(backup)
        clinic.record(ids[:40])
        assert len(listed(clinic, STAFF)) == 10
        backup.backup(live)
    clinic.record(ids[45:])
    assert len(listed(clinic, STAFF)) == 45
