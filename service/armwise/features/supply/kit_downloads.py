"""The list of kits as a file, for whoever packs and labels them."""

from flask import Response

from armwise.csv_files import write_csv
from armwise.features.results.spreadsheets import CSV
from armwise.features.supply.kit_lists import KitView, list_kits
from armwise.runtime.access import Actor
from armwise.runtime.results import plain
from armwise.runtime.service import Service
from armwise.web.downloads import attachment


def download_kits(service: Service, actor: Actor, trial_id: str) -> Response:
    found = plain(list_kits(service, actor, trial_id, limit=None).items)
    rows = ([int(cell) if isinstance(cell, bool) else cell for cell in each.values()] for each in found)
    return attachment(write_csv(KitView.__struct_fields__, rows), f"{trial_id}-kits.csv", CSV)
