"""The bundle as a file, alike for the API and the console."""

from flask import Response

from armwise.features.audit import history
from armwise.runtime.access import Actor
from armwise.runtime.service import Service
from armwise.web.downloads import attachment

_JSON_LINES = "application/x-ndjson"


def download_bundle(service: Service, actor: Actor, trial_id: str) -> Response:
    return attachment(history.export_bundle(service, actor, trial_id), f"{trial_id}.jsonl", _JSON_LINES)
