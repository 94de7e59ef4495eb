"""The routes for the analysis, reports and exports."""

from armwise.features.results import analysis, downloads
from armwise.features.results.pack.archive import ZIP
from armwise.features.results.schemas.analysis import TrialAnalysisSchema
from armwise.features.results.spreadsheets import CSV, XLSX
from armwise.runtime.access import Right
from armwise.web.downloads import HTML
from armwise.web.endpoint import LOOK, TRIAL, Endpoint

_UNTIL_CLOSURE = "Until closure, for the statistician alone"


ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/analysis",
        Right.READ_TRIAL,
        analysis.get_analysis,
        f"Read the estimates, intervals and tests. {_UNTIL_CLOSURE}",
        TrialAnalysisSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/analysis/report",
        Right.READ_TRIAL,
        downloads.download_final_report,
        f"Read the final report. {_UNTIL_CLOSURE}",
        media_type=HTML,
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/analysis/pack",
        Right.READ_PARTICIPANTS,
        downloads.download_pack,
        f"Download the data, with scripts that recompute the main result. {_UNTIL_CLOSURE}",
        media_type=ZIP,
    ),
    Endpoint(
        "GET",
        f"{LOOK}/closed-report",
        Right.READ_LOOKS,
        downloads.download_closed_report,
        "Read a look's closed report, with results by arm",
        media_type=HTML,
    ),
    Endpoint(
        "GET",
        f"{LOOK}/open-report",
        Right.READ_TRIAL,
        downloads.download_open_report,
        "Read a look's open report, with pooled figures only",
        media_type=HTML,
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/participants.csv",
        Right.READ_PARTICIPANTS,
        downloads.download_csv,
        "Export a row for each participant, as CSV",
        media_type=CSV,
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/participants.xlsx",
        Right.READ_PARTICIPANTS,
        downloads.download_xlsx,
        "Export a row for each participant, as a workbook",
        media_type=XLSX,
    ),
]
