"""Each indexed or cached way to read gives what the slow, obvious way does."""

import random
from dataclasses import asdict
from datetime import timedelta
from itertools import product

import numpy as np
from sqlalchemy import Column, MetaData, Table, insert, select, update

from armwise.storage import entries, facts, prepared, tables, trials
from armwise.storage.prepared import Prepared
from armwise.storage.rosters import Rosters
from armwise.trial.facts import RECORDED, WITHDRAWN, OutcomeVersion
from tests.support.histories import run_eventful_trial


def test_any_mix_of_ledger_filters_finds_what_reading_every_entry_would(either_clinic):
    run_eventful_trial(either_clinic)
    chance, hits = random.Random(1), 0
    with either_clinic.service.database.read() as connection:
        everything = list(entries.every_with_filters(connection, "t"))
        about = {(each["participant"], entry.sequence) for entry, each in everything}
        for fact_table in (facts.assignments, facts.outcomes, facts.incidents):
            about |= {(fact.sequence, fact.entry) for fact in fact_table.page(connection, "t", 0, None)}

        def some(name):
            return chance.choice(everything)[1][name] if chance.random() < 0.3 else None

        def some_time():
            return (at := some("at")) and at + timedelta(microseconds=chance.choice([-1, 0, 1]))

        for _ in range(300):
            participant = some("participant") or chance.choice([None, None, None, chance.randint(1, 40)])
            signed, newest_first = chance.random() < 0.2, chance.random() < 0.5
            only = entries.Filter(
                some_time(), some_time(), some("actor"), some("action"), participant, signed, newest_first
            )
            after, through = chance.randrange(8), len(everything) - chance.randrange(8)
            expected = [
                entry
                for entry, each in everything[after:through]
                if (only.since or each["at"]) <= each["at"] <= (only.until or each["at"])
                and only.actor in (None, each["actor"])
                and only.action in (None, each["action"])
                and (participant is None or (participant, entry.sequence) in about)
                and (entry.signature or not signed)
            ][:: -1 if newest_first else 1]
            assert entries.page(connection, "t", after, through, 5, only) == expected[:5], only
            hits += bool(expected)
    assert hits > 100


def test_a_kept_roster_is_the_one_read_afresh_in_whatever_order_positions_are_asked_for(either_clinic):
    run_eventful_trial(either_clinic)
    kept = Rosters()
    with either_clinic.service.database.read() as connection:
        trial = trials.find(connection, "t")
        trial.adopt(*trials.load_design(connection, "t")[:2])
        positions = range(1, trial.ledger_length + 1)
        for position in [*positions[::3], *random.Random(1).choices(positions, k=60)]:
            roster, afresh = (each.at(connection, trial, position) for each in (kept, Rosters()))
            np.testing.assert_equal(asdict(roster), asdict(afresh))


def test_a_page_by_site_leaves_out_other_sites_and_whoever_withdrew(either_clinic):
    clinic = either_clinic
    clinic.start(sites=["a", "b", "c"])
    for site in "abccbaacb":
        clinic.enrol(3, site=site)
    for id in ("p2", "p9", "p16"):
        leaving = {"from": "treatment", "reason": "Moved away."}
        clinic.coordinator.post(f"/trials/t/participants/{id}/withdraw", leaving)
    clinic.coordinator.post("/trials/t/outcomes", {"outcomes": [{"participant": "p4", "status": WITHDRAWN}]})
    with clinic.service.database.read() as connection:
        stayed = [
            a for a in facts.assignments.page(connection, "t", 0, None) if a.sequence not in (2, 4, 9, 16)
        ]
        choices = product(
            [None, set(), {"b"}, {"a", "c"}], [[0], [0, 1, 2]], [0, 14], [None, 20], [False, True]
        )
        for sites, arms, after, through, newest_first in choices:
            expected = [
                each
                for each in stayed[:: -1 if newest_first else 1]
                if (sites is None or each.site in sites)
                and each.arm in arms
                and each.sequence <= (through or 27)
                and (not after or (each.sequence < after if newest_first else each.sequence > after))
            ]
            where = facts.still_on(arms)
            found = facts.assignments_at(
                connection, "t", sites, after, 7, *where, newest_first=newest_first, through=through
            )
            assert found == expected[:7]


def test_a_prepared_statement_reads_and_writes_every_table_as_sqlalchemy_does(either_clinic):
    run_eventful_trial(either_clinic)
    copies = MetaData()
    with either_clinic.service.database.write() as connection:
        for table in tables.metadata.sorted_tables:
            rows = connection.execute(query := select(table).order_by(*table.primary_key)).all()
            assert Prepared(query).run(connection, {}) == rows
            copy = Table(f"copy_of_{table.name}", copies, *(Column(each.name, each.type) for each in table.c))
            copy.create(connection)
            if rows:
                Prepared(insert(copy)).run(connection, *(row._asdict() for row in rows))
            if len(rows) == 1:
                Prepared(update(copy)).run(connection, rows[0]._asdict())
            keys = (copy.c[key.name] for key in table.primary_key)
            assert connection.execute(select(copy).order_by(*keys)).all() == rows


def test_facts_that_are_stored_together_come_back_as_those_stored_one_by_one(either_clinic, monkeypatch):
    monkeypatch.setattr(prepared, "_ROWS_IN_A_STATEMENT", 3)
    either_clinic.start()
    values = [None, 0.0, 0.1 + 0.2, 5e-324, -1.7976931348623157e308, 2.0**53 + 2, 1 / 3]
    texts = [None, "null", '"a" \\u0000 \\', "%s 100%", "李😀\n", "", "{}"]
    with either_clinic.service.database.write() as connection:
        versions = [
            OutcomeVersion(9, number, RECORDED, value, either_clinic.now, "me", text, days=value)
            for number, (value, text) in enumerate(zip(values, texts, strict=True), 1)
        ]
        facts.add(connection, "t", versions)
        for each in versions:
            facts.add(connection, "t", [each._replace(entry=10)])
        stored = facts.outcomes.page(connection, "t", 0, None)
    assert stored[::2] == [each._replace(entry=9) for each in stored[1::2]] == versions
