"""A minimised trial that is restored."""

import pytest

from tests.support.restores import DESIGN, close, enrol, enter, everyone, records_of, resume


@pytest.mark.slow
@pytest.mark.parametrize("source", ["bundle", "records"])
def test_lost_draws_are_made_again_and_the_balance_goes_on_from_them(either_clinic, restorer, source):
    lost, arms = either_clinic, [{"id": "alder", "ratio": 3}, {"id": "birch", "ratio": 2}, {"id": "cedar"}]
    lost.start(**DESIGN, arms=arms, stratify_by_site=True, randomisation={"method": "minimisation"})
    enrol(lost, 1, 10)
    backup = restorer.back_up(lost)
    enrol(lost, 11, 20)
    content = lost.bundle() if source == "bundle" else records_of(everyone(lost).values())
    clinic = restorer.restore(backup, lost)
    assert [each["way"] for each in enter(clinic.statistician, content)["assignments"]] == ["redrawn"] * 10
    resume(clinic)
    odds = []
    for each in (lost, clinic):
        enrol(each, 21, 21)
        odds.append(each.statistician.get("/trials/t/assignments/p21")["probabilities"])
    assert odds[0] == odds[1]
    clinic.assert_history_holds()
    close(clinic)
    clinic.assert_history_holds()
