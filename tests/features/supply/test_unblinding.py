import pytest

from armwise.runtime.access import Grant
from tests.support.visitor import Visitor, visitor

PAGE, WHY = "/trials/t/unblind", {"reason": "Overdose."}


def start(clinic, **sites_by_id):
    """Returns each participant's code."""
    clinic.start(blinding="blinded", sites=["north", "south"])
    return {
        id: clinic.coordinator.post("/trials/t/participants", {"id": id, "site": site})["code"]
        for id, site in sites_by_id.items()
    }


def unblindings(clinic):
    entries = clinic.auditor.items("/trials/t/audit?action=participant.unblinded")
    return [entry["details"]["participant"] for entry in entries]


def unblind(caller, typed, **options):
    return caller.post(f"/trials/t/participants/{typed}/unblind", WHY, **options)


def test_an_id_its_lookalike_and_its_code_all_unblind_the_same_person(either_clinic):
    clinic = either_clinic
    code = start(clinic, **{"L-002": "north", "L-020": "south", "L-200": "north"})["L-020"]
    spellings = ["L-020", "l-020", "l-20", code, code.lower().replace("-", " "), code.replace("-", "")]
    for typed in spellings:
        (match,) = clinic.unblinder.get(f"/trials/t/matches/{typed}")["matches"]
        answer = unblind(clinic.unblinder, typed)
        assert (answer["participant"], answer["arm"]) == ("L-020", clinic.arms()["L-020"])
        assert match == {name: answer[name] for name in ("participant", "site", "code", "assigned_at")}
    assert "id or code 'L-021'" in unblind(clinic.unblinder, "L-021", expect=404)["detail"]
    assert unblindings(clinic) == [2] * len(spellings)
    clinic.assert_history_holds()


def test_the_page_shows_who_it_is_before_it_reveals_or_records_anything(clinic):
    start(clinic, **{"L-020": "south"})
    someone, arm = visitor(clinic, "unblinder"), clinic.arms()["L-020"]
    asked = someone.submit(PAGE, "unblind", WHY | {"id": "l-020"})
    assert "Participant id L-020 Site south Assigned 1 Jan 2030" in asked
    assert arm not in asked and unblindings(clinic) == []
    assert f"L-020 was assigned to {arm}" in someone.submit(PAGE, "reveal", WHY | {"id": "L-020"})
    assert unblindings(clinic) == [1]


@pytest.mark.parametrize("action", ["unblind", "reveal"])
def test_neither_step_goes_on_without_a_reason(clinic, action):
    start(clinic, a="north")
    assert "Fill this in" in visitor(clinic, "unblinder").submit(PAGE, action, {"id": "a"}, 422)
    assert unblindings(clinic) == []


def test_an_exact_id_wins_and_a_doubt_is_never_settled_by_guessing(either_clinic):
    clinic = either_clinic
    code = start(clinic, **{"L-020": "north", "L-20": "north", "other": "north"})["other"]
    clinic.coordinator.post("/trials/t/participants", {"id": code, "site": "north"})
    assert "'L-020' or 'L-20'" in unblind(clinic.unblinder, "l-020", expect=409)["detail"]
    unblind(clinic.unblinder, code.replace("-", " "))
    assert unblindings(clinic) == [3]
    for exact in ("L-020", "L-20", code):
        assert unblind(clinic.unblinder, exact)["participant"] == exact
        asked = visitor(clinic, "unblinder").submit(PAGE, "unblind", WHY | {"id": exact})
        assert "could mean 2 participants" in asked and asked.count("Show this participant's arm") == 2


def test_another_sites_participant_is_neither_shown_nor_mistaken_for_ones_own(clinic):
    codes = start(clinic, **{"L-020": "north", "L-20": "south", "S-1": "south"})
    local = clinic.user("local", Grant("unblinder", sites=("north",)))
    for typed in ("L-20", "S-1", "s-1", codes["S-1"]):
        unblind(local, typed, expect=404)
        local.get(f"/trials/t/matches/{typed}", expect=404)
    assert "L-20" not in unblind(local, "l-20", expect=409)["detail"]
    asked = Visitor(clinic, "local").submit(PAGE, "unblind", WHY | {"id": "l-20"})
    assert "L-020" in asked and "south" not in asked and unblindings(clinic) == []
