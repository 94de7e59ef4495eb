"""A search by part of an id finds what the database's own scan would."""

import random

from hypothesis import given
from hypothesis import strategies as st

from armwise.features.participants.enrolment import enrol_cohort
from armwise.protocol.participant import Participant
from armwise.runtime.access import system_actor
from armwise.storage import facts, ids, rosters, trials
from armwise.storage.memory.directories import BLOCK, Directory

LETTERS = "aAbkK019-_%/\\ßẞσςΣıİiIéÉЖж李😀\N{KELVIN SIGN}"


def test_any_search_finds_what_a_scan_would_as_the_trial_grows(either_clinic, monkeypatch):
    monkeypatch.setattr(rosters, "_FEWEST_INDEXED", BLOCK)
    monkeypatch.setattr(rosters, "_MOST_INDEXED", 2 * BLOCK)
    clinic, chance, enrolled, hits = either_clinic, random.Random(1), [], 0
    clinic.start(sites=[*"abc"], sample_size=1000, schedule={"batches": 1})
    for count, at in ((30, "a"), (34, "ab"), (200, "b"), (150, "abc")):
        new = sorted({"".join(chance.choices(LETTERS, k=chance.randint(5, 9))) for _ in range(count)})
        cohort = [Participant(id, chance.choice(at)) for id in new]
        enrol_cohort(clinic.service, system_actor("tests", "coordinator"), "t", cohort)
        enrolled += new
        with clinic.service.database.read() as connection:
            directory = clinic.service.rosters.directory(connection, trials.find(connection, "t"))
            assert len(directory) == len(enrolled) // BLOCK * BLOCK
            for _ in range(80):
                part = chance.choice(enrolled)[chance.randrange(5) :][: chance.randint(1, 6)]
                text = chance.choice([part, part.lower(), part.upper(), part[::-1]])
                sites, limit = chance.choice([None, None, set(), {"a"}, {"b", "c"}]), chance.choice([2, 20])
                where = facts.assignments.c.id.icontains(text, autoescape=True), *facts.at_sites(sites)
                scanned = facts.assignments.page(connection, "t", 0, limit, *where, newest_first=True)
                found = ids.containing(connection, "t", directory, text, sites, limit)
                assert found == [each.sequence for each in scanned], text
                hits += bool(found)
    assert hits > 100


@given(st.text(st.characters(min_codepoint=32), min_size=1), st.integers(0, 2 * BLOCK - 1), st.data())
def test_the_directory_never_rules_out_an_id_that_has_the_text_in_some_case(id, place, data):
    people = [(id if row == place else f"p{row}", None) for row in range(2 * BLOCK)]
    part = id[data.draw(st.slices(len(id)).filter(lambda cut: cut.step in (None, 1)))]
    directory = Directory().extended(people)
    for text in (part, part.lower(), part.upper()):
        assert place + 1 in directory.may_contain(text, None)
