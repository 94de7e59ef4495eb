"""The routes for kits."""

from typing import Any

from armwise.features.imports.files.limits import LARGEST_FILE_BYTES
from armwise.features.participants import kits
from armwise.features.results.spreadsheets import CSV
from armwise.features.supply import kit_files, kit_lists, kit_schemas, shipments
from armwise.features.supply.kit_downloads import download_kits
from armwise.features.supply.stock_levels import stock_levels
from armwise.runtime.access import Actor, Right
from armwise.runtime.service import Service
from armwise.web.endpoint import PARTICIPANT, TRIAL, Answer, Endpoint, Upload


def _listing(done: kit_lists.KitsListed) -> Answer:
    return Answer(done, 201 if done.new and not done.dry_run else 200)


def _give(service: Service, actor: Actor, **asked: Any) -> Answer:
    done = kits.give_kit(service, actor, **asked)
    return Answer(done, 201 if done.new else 200)


ENDPOINTS = [
    Endpoint(
        "POST",
        f"{TRIAL}/kits",
        Right.SUPPLY_KITS,
        lambda *who, **asked: _listing(kit_lists.add_kits(*who, **asked)),
        "List pre-labelled kits from JSON, CSV or xlsx, all or nothing",
        kit_schemas.KitsListedSchema(),
        query=kit_schemas.DryRunQuery(),
        body=kit_schemas.NewKitsSchema(),
        largest_body=8 * 2**20,
        upload=Upload(
            lambda *who, **asked: _listing(kit_files.import_kits(*who, **asked)),
            kit_schemas.KitFileOptions(),
            LARGEST_FILE_BYTES,
        ),
        statuses=(201, 200),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/kits/generate",
        Right.SUPPLY_KITS,
        kit_lists.generate_kits,
        "Generate kits with random numbers",
        kit_schemas.KitsListedSchema(),
        body=kit_schemas.GenerationSchema(),
        statuses=(201,),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/kits",
        Right.RESOLVE_CODES,
        kit_lists.list_kits,
        "List the kits, with their arms",
        kit_schemas.KitSchema(),
        paged=True,
        query=kit_schemas.KitQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/kits.csv",
        Right.RESOLVE_CODES,
        download_kits,
        "Export the kits, with their arms",
        media_type=CSV,
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/kits/set-aside",
        Right.HANDLE_KITS,
        shipments.set_aside,
        "Take damaged or lost kits out of stock",
        kit_schemas.KitsChangedSchema(),
        body=kit_schemas.SettingAsideSchema(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/recalls",
        Right.SUPPLY_KITS,
        shipments.recall,
        "Recall a lot, and list who has any of it",
        kit_schemas.RecallSchema(),
        query=kit_schemas.DryRunQuery(),
        body=kit_schemas.RecallingSchema(),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/shipments",
        Right.SUPPLY_KITS,
        shipments.send,
        "Send kits to a site",
        kit_schemas.ShipmentSchema(),
        body=kit_schemas.SendingSchema(),
        statuses=(201,),
    ),
    Endpoint(
        "POST",
        f"{TRIAL}/shipments/<number:number>/receive",
        Right.HANDLE_KITS,
        shipments.receive,
        "Confirm that a shipment has come",
        kit_schemas.KitsChangedSchema(),
        body=kit_schemas.ReceiptSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/stock",
        Right.READ_TRIAL,
        stock_levels,
        "Read how many kits each site has",
        kit_schemas.StockSchema(),
    ),
    Endpoint(
        "POST",
        f"{PARTICIPANT}/kits",
        Right.HANDLE_KITS,
        _give,
        "Give a kit for a visit, or a replacement; a retry gets 200 and the same kit",
        kit_schemas.GivenKitSchema(),
        body=kit_schemas.KitRequestSchema(),
        statuses=(201, 200),
    ),
    Endpoint(
        "GET",
        f"{PARTICIPANT}/kits",
        Right.HANDLE_KITS,
        kits.kits_of,
        "List a participant's kits",
        kit_schemas.GivenKitsSchema(),
    ),
]
