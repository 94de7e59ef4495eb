"""Reports and exports as files, alike for the API and the console."""

from flask import Response

from armwise.features.results import analysis, pooled, reviews
from armwise.features.results.exports import export_participants
from armwise.features.results.pack.archive import ZIP, analysis_pack
from armwise.features.results.reports.committee import closed_report, closed_review, open_report
from armwise.features.results.reports.final import final_report
from armwise.features.results.spreadsheets import CSV, XLSX, write_csv, write_xlsx
from armwise.runtime.access import Actor
from armwise.runtime.service import Service
from armwise.web.downloads import attachment, report


def download_final_report(service: Service, actor: Actor, trial_id: str) -> Response:
    return report(final_report(analysis.trial_snapshot(service, actor, trial_id)))


def download_closed_report(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return report(closed_report(analysis.look_snapshot(service, actor, trial_id, number)))


def download_open_report(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return report(open_report(pooled.pooled_at_look(service, actor, trial_id, number)))


def download_closed_review(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return report(closed_review(reviews.review_snapshot(service, actor, trial_id, number)))


def download_open_review(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return report(open_report(reviews.pooled_at_review(service, actor, trial_id, number)))


def download_pack(service: Service, actor: Actor, trial_id: str) -> Response:
    name, content = analysis_pack(service, actor, trial_id)
    return attachment(content, name, ZIP)


def download_csv(service: Service, actor: Actor, trial_id: str) -> Response:
    header, rows, _ = export_participants(service, actor, trial_id)
    return attachment(write_csv(header, rows), f"{trial_id}.csv", CSV)


def download_xlsx(service: Service, actor: Actor, trial_id: str) -> Response:
    return attachment(write_xlsx(*export_participants(service, actor, trial_id)), f"{trial_id}.xlsx", XLSX)
