"""The pharmacy's records are read as a cohort's file is."""

import csv

from tests.support.restores import DESIGN, enrol, enter, everyone, preview, records_of
from tests.support.workbooks import workbook


def lose_three(clinic, restorer):
    clinic.start(**DESIGN)
    enrol(clinic, 1, 4)
    backup = restorer.back_up(clinic)
    enrol(clinic, 5, 7)
    truth = everyone(clinic)
    return restorer.restore(backup, clinic), truth, records_of(list(truth.values())[4:])


def test_hidden_rows_and_a_total_refuse_the_records(clinic, restorer):
    clinic, _, content = lose_three(clinic, restorer)
    rows = list(csv.reader(content.decode().splitlines()))
    hidden = workbook(lambda _, sheet: sheet.set_row(3, options={"hidden": True}), log=rows)
    assert "hidden" in preview(clinic.pharmacist, hidden, expect=400)["detail"]
    assert "looks like a total" in preview(clinic.pharmacist, content + b"Gesamt,3", expect=422)["detail"]


def test_the_records_may_have_their_own_headings_codes_and_encoding(clinic, restorer):
    clinic, truth, content = lose_three(clinic, restorer)
    text = content.decode().replace("Arm", "Léčba").replace(",f,", ",1,").replace(",m,", ",2,")
    enter(clinic.pharmacist, text.encode("cp1250"), "columns=arm=Léčba&codes=1=f,2=m&encoding=windows-1250")
    entered = everyone(clinic)
    assert [(entered[id]["arm"], entered[id]["strata"]) for id in truth] == [
        (each["arm"], each["strata"]) for each in truth.values()
    ]
