"""Reports and exports as files, alike for the API and the console."""

from collections.abc import Callable, Iterator
from functools import partial

from flask import Response

from armwise.csv_files import write_csv
from armwise.features.results import analysis, pooled, reviews
from armwise.features.results.analysis import AnalysisSnapshot
from armwise.features.results.exports import Export, export_participants
from armwise.features.results.pack.archive import ZIP, analysis_pack
from armwise.features.results.pack.dictionary import text_columns
from armwise.features.results.pooled import PooledFigures
from armwise.features.results.reports.committee import closed_report, closed_review, open_report
from armwise.features.results.reports.final import final_report
from armwise.features.results.sizes import is_small
from armwise.features.results.spreadsheets import CSV, XLSX, write_xlsx
from armwise.runtime.access import Actor
from armwise.runtime.background import long_request, offload, offload_pieces
from armwise.runtime.service import Service
from armwise.web.downloads import attachment, report


@long_request()
def download_final_report(service: Service, actor: Actor, trial_id: str) -> Response:
    return _unblinded(final_report, analysis.trial_snapshot(service, actor, trial_id))


@long_request()
def download_closed_report(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return _unblinded(closed_report, analysis.look_snapshot(service, actor, trial_id, number))


@long_request()
def download_open_report(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return _pooled(pooled.pooled_at_look(service, actor, trial_id, number))


@long_request()
def download_closed_review(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return _unblinded(closed_review, reviews.review_snapshot(service, actor, trial_id, number))


@long_request()
def download_open_review(service: Service, actor: Actor, trial_id: str, number: int) -> Response:
    return _pooled(reviews.pooled_at_review(service, actor, trial_id, number))


def _unblinded(write: Callable[[AnalysisSnapshot], str], snapshot: AnalysisSnapshot) -> Response:
    return report(offload(partial(write, snapshot), is_small(snapshot.protocol, len(snapshot.roster))))


def _pooled(figures: PooledFigures) -> Response:
    small = is_small(figures.protocol, len(figures.assigned_at))
    return report(offload(partial(open_report, figures), small))


@long_request()
def download_pack(service: Service, actor: Actor, trial_id: str) -> Response:
    name, content = analysis_pack(service, actor, trial_id)
    return attachment(content, name, ZIP)


def download_csv(service: Service, actor: Actor, trial_id: str) -> Response:
    def pieces() -> Iterator[bytes]:
        with long_request():
            export = export_participants(service, actor, trial_id)
            yield b""
            yield from offload_pieces(partial(_csv, export), is_small(export.protocol, export.enrolled))

    # The place is held until the file has been sent, but a refusal must come before the answer begins.
    next(content := pieces())
    return attachment(content, f"{trial_id}.csv", CSV)


@long_request()
def download_xlsx(service: Service, actor: Actor, trial_id: str) -> Response:
    export = export_participants(service, actor, trial_id)
    content = offload(partial(_xlsx, export), is_small(export.protocol, export.enrolled))
    return attachment(content, f"{trial_id}.xlsx", XLSX)


def _csv(export: Export) -> Iterator[bytes]:
    return write_csv(export.header, export.rows())


def _xlsx(export: Export) -> bytes:
    texts = text_columns(export.protocol, export.header)
    return write_xlsx(export.header, export.rows(), export.enrolled, texts)
