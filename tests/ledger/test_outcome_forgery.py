"""Days, outcomes' names and corrected covariates, changed by someone who holds the key or the tables."""

from contextlib import closing

import pytest
from sqlalchemy import text

from armwise import verify
from armwise.storage.home import Home
from tests.support.clinic import Clinic
from tests.support.entry import WHY, T, report, start_following
from tests.support.histories import Forgery

CONTACT, LATER_CONTACT, EVENT, GRADE, REGRADE, WITHDRAWAL = range(6)


def follow(clinic):
    start_following(clinic)
    for days in (30, 60):
        report(clinic, "p1", event=False, days=days)
    report(clinic, "p1", event=True, days=70)
    report(clinic, "p1", "grade", value="severe")
    report(clinic, "p1", "grade", value="mild", **WHY)
    clinic.coordinator.post(f"{T}/participants/p1/wrong-covariate", {"covariates": {"age": 60}, **WHY})
    clinic.coordinator.post(f"{T}/participants/p2/withdraw", {"from": "data_use", **WHY})


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    with closing((clinic := Clinic(Home(tmp_path_factory.mktemp("followed")))).service):
        follow(clinic)
        return clinic.bundle(), clinic.service.keys


def failure(followed, change):
    bundle, keys = followed
    forgery = Forgery(bundle)
    change(forgery)
    verification = verify(forgery.signed_with(keys))
    return "" if verification else str(verification.failure)


@pytest.mark.parametrize(
    ("index", "part", "row", "message"),
    [
        (CONTACT, "results", {"days": 500}, "not allowed"),
        (CONTACT, "results", {"days": -1}, "not allowed"),
        (CONTACT, "results", {"days": None}, "not allowed"),
        (CONTACT, "results", {"days": "30"}, "not a well-formed"),
        (CONTACT, "results", {"value": 1}, "`reason`"),
        (LATER_CONTACT, "results", {"days": 29}, "`reason`"),
        (LATER_CONTACT, "details", {"correction": True}, "misreported"),
        (EVENT, "results", {"days": 59}, "`reason`"),
        (GRADE, "results", {"days": 5}, "not allowed"),
        (REGRADE, "details", {"correction": False}, "misreported"),
        (WITHDRAWAL, "results", {"days": 5}, "whose use was withdrawn"),
    ],
)
def test_forged_days_are_found(followed, index, part, row, message):
    found = failure(
        followed,
        lambda forgery: forgery.find("outcomes.recorded", index)[part]["participants"][0].update(row),
    )
    assert message in found


@pytest.mark.parametrize(
    ("index", "name", "message"),
    [
        (GRADE, "grades", "Unknown outcome"),
        (GRADE, "Grade", "misreported"),
        (GRADE, "stroke", "not allowed"),
        (GRADE, "falls", "misreported"),
        (CONTACT, "relapse", "misreported"),
    ],
)
def test_a_forged_name_of_an_outcome_is_found(followed, index, name, message):
    found = failure(
        followed, lambda forgery: forgery.find("outcomes.recorded", index)["details"].update(outcome=name)
    )
    assert message in found


def test_a_covariate_forged_beyond_its_range_is_found(followed):
    def forge(forgery):
        forgery.find("participant.incident")["personal"]["incident"]["covariates"]["age"] = 600

    assert failure(followed, lambda forgery: None) == ""
    assert "from 18 to 100" in failure(followed, forge)


@pytest.mark.parametrize("change", ["days = days + 1", "days = NULL", "outcome = 2"])
def test_days_or_an_outcome_changed_in_the_table_are_found(clinic, change):
    follow(clinic)
    with clinic.service.database.write() as connection:
        connection.execute(text("DROP TRIGGER outcomes_refuse_update"))
        connection.execute(text(f"UPDATE outcomes SET {change} WHERE days = 70"))
    assert "outcomes disagrees" in clinic.statistician.get(f"{T}/audit/check")["problem"]
