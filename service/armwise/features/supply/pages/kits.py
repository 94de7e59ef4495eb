"""The pages for a trial's stock of kits, and for one participant's."""

import re
from typing import Any

from flask import request
from werkzeug import Response

from armwise.features.imports.files.dates import DATE_ORDERS
from armwise.features.participants import kits
from armwise.features.participants.forms import id_from, id_in_address
from armwise.features.supply import kit_files, kit_lists, kit_schemas, shipments
from armwise.features.supply.kit_downloads import download_kits
from armwise.features.supply.stock_levels import stock_levels
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.carried_file import carried, required_content
from armwise.web.page import TRIAL, Page, Screen

_LARGEST_FILE = 4 * 2**20


def _stock(screen: Screen) -> str:
    assert screen.access is not None
    everywhere = screen.access.sites(Right.SUPPLY_KITS) is None
    return screen.render(
        "kits", stock=screen.ask_trial(stock_levels), everywhere=everywhere, date_orders=list(DATE_ORDERS)
    )


def _lists(*names: str) -> dict[str, Any]:
    """Kits' numbers, as they are pasted or scanned."""
    return {name: forms.listed(re.sub(r"[;\t\r]", ",", text)) for name, text in forms.typed(*names).items()}


def _per_arm() -> dict[str, Any]:
    return {name: forms.number(text, name) for name, text in forms.typed("per_arm").items()}


def _generate(screen: Screen) -> Response:
    asked = forms.read(kit_schemas.GenerationSchema(), "arm", "lot", "expires", "site", **_per_arm())
    kit_lists.generate_kits(screen.service, screen.actor, screen.trial.id, **asked)
    return screen.go_to("kits", done="kits_listed")


def _import(screen: Screen) -> str | Response:
    options = forms.read(
        kit_schemas.KitFileOptions(),
        "sheet",
        "encoding",
        "date_order",
        "other_columns",
        dry_run="sure" not in request.form,
    )
    done = kit_files.import_kits(
        screen.service, screen.actor, screen.trial.id, required_content(_LARGEST_FILE), **options
    )
    if done.dry_run:
        return screen.render("confirm_kits", listing=done, recall=None, **carried(_LARGEST_FILE))
    return screen.go_to("kits", done="kits_listed")


def _send(screen: Screen) -> Response:
    screen.ask_trial(
        shipments.send, **forms.read(kit_schemas.SendingSchema(), "site", **_per_arm(), **_lists("kits"))
    )
    return screen.go_to("kits", done="kits_sent")


def _receive(screen: Screen) -> Response:
    counted: dict[str, Any] = {"present": []} if "none_left" in request.form else {}
    said = kit_schemas.ReceiptSchema().read(counted | _lists("missing", "present"))
    screen.ask_trial(shipments.receive, request.form.get("shipment", 0, type=int), **said)
    return screen.go_to("kits", done="kits_received")


def _set_aside(screen: Screen) -> Response:
    asked = forms.read(kit_schemas.SettingAsideSchema(), "status", "reason", **_lists("kits"))
    screen.ask_trial(shipments.set_aside, **asked)
    return screen.go_to("kits", done="kits_set_aside")


def _recall(screen: Screen) -> str:
    asked = forms.read(kit_schemas.RecallingSchema(), "lot", "reason")
    found = screen.ask_trial(shipments.recall, **asked, dry_run="sure" not in request.form)
    return screen.render("confirm_kits", listing=None, recall=found, lot=asked["lot"])


def _participant_kits(screen: Screen) -> str:
    id = id_in_address()
    found = screen.ask_trial(kits.kits_of, id)
    return screen.render(
        "participant_kits",
        id=id,
        kits=found.items,
        withdrawn=found.withdrawn,
        may_give=found.gets_kits,
        usable=found.usable,
    )


def _find_participant(screen: Screen) -> Response:
    id = id_from(request.form.get("id", ""))
    screen.ask_trial(kits.kits_of, id)
    return screen.go_to("participant_kits", id=id)


def _give(screen: Screen) -> Response:
    asked = forms.read(kit_schemas.KitRequestSchema(), "visit", "replaces", "number", "reason")
    done = screen.ask_trial(kits.give_kit, id := id_in_address(), **asked)
    if asked.get("number"):
        return screen.go_to("participant_kits", id=id, done="kit_recorded")
    return screen.go_to("participant_kits", id=id, kit=done.kit, done=None if done.new else "kit_before")


_ACTIONS = {
    "generate": _generate,
    "import": _import,
    "send": _send,
    "receive": _receive,
    "set_aside": _set_aside,
    "recall": _recall,
    "find": _find_participant,
}
PAGES = [
    Page(
        "kits",
        f"{TRIAL}/kits",
        Right.READ_TRIAL,
        _stock,
        _ACTIONS,
        "Kits",
        2 * _LARGEST_FILE,
        applies=lambda trial: trial["protocol"].get("supply") == "kits",
    ),
    Page(
        "kits_csv", f"{TRIAL}/kits.csv", Right.RESOLVE_CODES, lambda screen: screen.ask_trial(download_kits)
    ),
    Page(
        "participant_kits",
        f"{TRIAL}/participant-kits",
        Right.HANDLE_KITS,
        _participant_kits,
        dict.fromkeys(("visit", "replace", "by_hand"), _give),
    ),
]
