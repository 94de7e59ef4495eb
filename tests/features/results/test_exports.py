import csv
import io

import pytest
from openpyxl import load_workbook

from armwise.errors import Conflict
from armwise.features.results.spreadsheets import write_xlsx
from armwise.runtime.access import Grant
from tests.support.results import run_batches

T = "/trials/t"
AWKWARD_IDS = ["=1+1", "007", "#N/A", "@sum", "-2", 'a,"b"', "1e5", "患者", "{=1}", "<r>x</r>", "http://a.b"]


def exported(caller):
    response = caller.send("GET", f"{T}/participants.csv")
    assert response.status_code == 200 and 'filename="t.csv"' in response.headers["Content-Disposition"]
    return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))


def test_ids_stay_text_in_both_formats(clinic):
    clinic.start()
    clinic.coordinator.post(f"{T}/cohorts", {"participants": [{"id": id} for id in AWKWARD_IDS]})
    sheet = load_workbook(io.BytesIO(clinic.statistician.send("GET", f"{T}/participants.xlsx").data)).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [(id, "s") for id in AWKWARD_IDS]
    assert sheet["A2"].quotePrefix and not sheet["B2"].quotePrefix
    assert (sheet.title, sheet.freeze_panes, sheet["B2"].value) == ("participants", "B2", 1)
    assert [row["id"] for row in exported(clinic.statistician)] == [
        "'=1+1",
        "007",
        "#N/A",
        "'@sum",
        "'-2",
        *AWKWARD_IDS[5:],
    ]


def test_a_row_has_the_plan_the_stage_and_the_chances_of_the_draw(either_clinic, monkeypatch):
    clinic = either_clinic
    monkeypatch.setattr("armwise.features.results.exports._ROWS_IN_A_PAGE", 16)
    clinic.start(policy={"allocation": "weighted"})
    run_batches(clinic, {"alder": 0.4, "birch": 0.5, "cedar": 0.6}, 30, 20)
    rows, listed = exported(clinic.statistician), clinic.statistician.items(f"{T}/participants")
    assert len(rows) == 50
    for row, one in zip(rows, listed, strict=True):
        assert (row["id"], row["arm"], int(row["outcome"])) == (
            one["id"],
            one["arm"],
            one["outcome"]["value"],
        )
        assert int(row["plan"]) == int(row["stage"]) == one["plan"]
        assert {arm: float(row[f"probability_{arm}"]) for arm in one["probabilities"]} == one["probabilities"]


def test_strata_and_incidents_are_exported_and_a_blinded_site_gets_only_its_own_codes(clinic):
    clinic.start(blinding="blinded", sites=["north", "south"], strata={"sex": ["f", "m"]})
    clinic.enrol(2, site="north", strata={"sex": "f"})
    clinic.enrol(1, site="south", strata={"sex": "f"})
    clinic.coordinator.post(
        f"{T}/participants/p1/wrong-stratum", {"strata": {"sex": "m"}, "reason": "A slip."}
    )
    clinic.coordinator.post(f"{T}/participants/p1/withdraw", {"from": "treatment", "reason": "Asked to."})
    first, second = exported(clinic.user("north", Grant("coordinator", sites=("north",))))
    assert (first["stratum_sex"], first["true_stratum_sex"], second["true_stratum_sex"]) == ("f", "m", "f")
    assert first["incidents"] == "wrong_stratum withdrawal_from_treatment"
    assert first["code"] and not {"arm", "outcome", "probability_alder"} & first.keys()


def test_the_workbook_has_what_the_csv_file_has_even_before_anyone_is_enrolled(clinic):
    def both():
        text, book = (clinic.statistician.send("GET", f"{T}/participants.{kind}") for kind in ("csv", "xlsx"))
        rows = csv.reader(io.StringIO(text.data.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC)
        cells = load_workbook(io.BytesIO(book.data)).active.values
        return [tuple(None if cell == "" else cell for cell in row) for row in rows], list(cells)

    clinic.start(policy={"allocation": "weighted"})
    text, book = both()
    assert text == book and len(book) == 1
    clinic.enrol(1)  # so that the first row has empty cells where later ones have numbers
    run_batches(clinic, {"alder": 0.4, "birch": 0.5, "cedar": 0.6}, 30, 20)
    text, book = both()
    assert text == book and len(book) == 52


def test_more_rows_than_a_sheet_holds_are_refused():
    with pytest.raises(Conflict, match="CSV"):
        write_xlsx(["id"], [], 2**20)
