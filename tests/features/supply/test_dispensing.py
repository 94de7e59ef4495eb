import pytest

from tests.support.visitor import visitor, words

WHY = {"reason": "A private matter."}


def test_dispensing_warns_of_whoever_has_withdrawn_or_was_randomised_in_error(either_clinic):
    clinic, record = either_clinic, "/trials/t/participants"
    clinic.start(blinding="blinded")
    clinic.enrol(7)
    for id, scope in (("p1", "treatment"), ("p2", "follow_up"), ("p3", "data_use"), ("p6", "treatment")):
        clinic.coordinator.post(f"{record}/{id}/withdraw", WHY | {"from": scope})
    clinic.coordinator.put(f"{record}/p4/outcome", WHY | {"status": "withdrawn"})
    for id in ("p5", "p6"):
        clinic.coordinator.post(f"{record}/{id}/randomised-in-error", WHY)
    expected = [(True, False)] * 4 + [(False, True), (True, True), (False, False)]

    listed, pharmacist = clinic.pharmacist.items("/trials/t/codes?limit=3"), visitor(clinic, "pharmacist")
    for each, flags in zip(listed, expected, strict=True):
        assert (each["withdrawn"], each["randomised_in_error"]) == flags
        assert len(each["warnings"]) == sum(flags)
        assert clinic.pharmacist.get(f"/trials/t/codes/{each['code']}") == each
        page = pharmacist.submit("/trials/t/dispense", "resolve", {"code": each["code"]})
        assert ("participant has withdrawn" in page, "participant was randomised in error" in page) == flags
        assert WHY["reason"] not in page + str(each)


def test_an_open_trials_list_marks_them_too(clinic):
    clinic.start()
    clinic.enrol(3)
    clinic.coordinator.post("/trials/t/participants/p1/withdraw", WHY | {"from": "treatment"})
    clinic.coordinator.post("/trials/t/participants/p2/randomised-in-error", WHY)
    rows = visitor(clinic, "pharmacist").get("/trials/t/dispense").text.split("<tr>")[2:]
    assert [("Withdrawn" in words(row), "in error" in words(row)) for row in rows] == [
        (False, False),
        (False, True),
        (True, False),
    ]


@pytest.mark.parametrize("blinding", ["blinded", "open"])
def test_a_closed_arm_sends_the_pharmacist_only_to_those_who_know_of_it(clinic, blinding):
    clinic.start(blinding=blinding)
    clinic.enrol(9)
    clinic.committee.post("/trials/t/arms/cedar/suspend", WHY)
    first = clinic.pharmacist.items("/trials/t/on-closed-arms")[0]
    (warning,) = first["warnings"]
    assert "suspended" in warning and "statistician" in warning and "manager" not in warning
    assert ("Tell nobody else" in warning) == (blinding == "blinded")
    if blinding == "blinded":
        page = visitor(clinic, "pharmacist").submit("/trials/t/dispense", "resolve", {"code": first["code"]})
        assert warning in page and "manager" not in page
