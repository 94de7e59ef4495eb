"""What the API takes and says of kits."""

from typing import Any

from marshmallow import fields, post_load

from armwise.features.imports.files.dates import DATE_ORDERS
from armwise.features.supply.kit_lists import MOST_AT_ONCE
from armwise.protocol.fields import Choice, Count, Items, Label, Strict, Text
from armwise.trial.kits.moves import NewKit
from armwise.trial.kits.stock import DAMAGED, KIT_STATUSES, LOST
from armwise.web.schemas import PageQuery, ReasonSchema, ResultSchema, described


class KitNumber(Label):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.metadata = {**self.metadata, "type": ["string", "integer"]}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return super()._deserialize(str(value) if type(value) is int else value, *args, **kwargs)


def _numbers(least: int = 1, **options: Any) -> Items:
    return Items(KitNumber(), least, MOST_AT_ONCE, **options)


class _Labelled(Strict):
    lot = Label(allow_none=True)
    expires = fields.Date(
        allow_none=True,
        error_messages={"invalid": "Give a date such as 2030-01-31."},
        **described("The last day on which it may be used."),
    )
    site = Label(allow_none=True, **described("Where it is already. Without it, it is in the depot."))


class NewKitSchema(_Labelled):
    number = KitNumber(required=True)
    arm = Label(required=True)

    @post_load
    def _build(self, data: dict[str, Any], **kwargs: Any) -> NewKit:
        return NewKit(**data)


class NewKitsSchema(Strict):
    kits = Items(fields.Nested(NewKitSchema), 1, MOST_AT_ONCE, required=True)


class DryRunQuery(Strict):
    dry_run = fields.Boolean(**described("Say what would be done, and do nothing."))


class KitFileOptions(DryRunQuery):
    sheet = Text(200, **described("In a workbook, the sheet to read."))
    encoding = Text(40, **described("Of a text file, such as windows-1250 or utf-16le."))
    date_order = Choice(*DATE_ORDERS, **described("In a file, what 01/02/2030 means."))
    other_columns = Choice("ignore", **described("In a file, any that are not read."))
    unusual_ids = Choice("keep", **described("In a file, numbers that look like dates or notes."))


class GenerationSchema(_Labelled):
    per_arm = Count(
        1, MOST_AT_ONCE, required=True, **described("Of `arm`, or for each part of each arm's ratio.")
    )
    arm = Label()


class KitsListedSchema(ResultSchema):
    new = fields.Integer(required=True)
    unchanged = fields.Integer(required=True, **described("That had been listed before."))
    dry_run = fields.Boolean(required=True)
    by_arm = fields.Dict(fields.String(), fields.Integer(), required=True, **described("Of the new ones."))
    warnings = fields.List(
        fields.String(), required=True, **described("How their labels could unblind staff.")
    )


class KitQuery(PageQuery):
    site, lot, number = Label(), Label(), Label()
    status = Choice(*KIT_STATUSES)


class KitSchema(ResultSchema):
    number = fields.String(required=True)
    arm = fields.String(required=True)
    lot = fields.String(allow_none=True)
    expires = fields.Date(allow_none=True)
    site = fields.String(allow_none=True)
    status = Choice(
        *KIT_STATUSES, required=True, **described("An expired kit keeps its status, but is not given.")
    )
    participant = fields.String(allow_none=True)
    visit = fields.String(allow_none=True)
    lot_recalled = fields.Boolean(required=True)


class SendingSchema(Strict):
    site = Label(required=True)
    kits = _numbers(**described("Their numbers. They may be in the depot or at another site."))
    per_arm = Count(
        1, MOST_AT_ONCE, **described("In place of `kits`: so many for each part of each arm's ratio.")
    )


class ShipmentSchema(ResultSchema):
    number = fields.Integer(required=True)
    site = fields.String(allow_none=True)
    kits = fields.Integer(required=True)
    to_count = fields.Boolean(required=True, **described("The site's own stock, in doubt since a restore."))
    numbers = fields.List(fields.String(), **described("Left out while the trial is blind to you."))


class ReceiptSchema(Strict):
    missing = _numbers(0, **described("That did not come, or came damaged."))
    present = _numbers(0, **described("In place of `missing`: all that are there and fit for use."))


class SettingAsideSchema(ReasonSchema):
    kits = _numbers(required=True)
    status = Choice(DAMAGED, LOST, load_default=DAMAGED)


class KitsChangedSchema(ResultSchema):
    kits = fields.Integer(required=True)


class RecallingSchema(ReasonSchema):
    lot = Label(required=True)


class RecallSchema(ResultSchema):
    taken_from_stock = fields.Integer(required=True)
    with_participants = fields.List(fields.Nested(KitSchema), required=True, **described("To be replaced."))
    dry_run = fields.Boolean(required=True)


class SiteStockSchema(ResultSchema):
    site = fields.String(allow_none=True, **described("Null for the depot, or in a trial without sites."))
    usable, in_transit, given = (fields.Integer(required=True) for _ in range(3))
    unusable = fields.Integer(required=True, **described("Expired, damaged, lost or recalled."))
    by_arm = fields.Dict(fields.String(), fields.Integer(), **described("Of the usable, for a pharmacist."))
    low = fields.List(fields.String(), **described("The open arms that are at or below `kits.low_stock`."))


class StockSchema(ResultSchema):
    sites = fields.List(fields.Nested(SiteStockSchema), required=True)
    shipments = fields.List(fields.Nested(ShipmentSchema), required=True, **described("Those on their way."))
    to_replace = fields.List(
        fields.String(),
        required=True,
        **described("Who has a recalled kit that can be replaced, at your sites."),
    )
    to_fetch_back = fields.List(
        fields.String(),
        required=True,
        **described("Who has one that cannot be, since they have withdrawn or the data are locked."),
    )


class KitRequestSchema(Strict):
    visit = Label(
        **described("Any name, such as `week 4`. Each visit has one kit, so a retry gets the same.")
    )
    replaces = KitNumber(
        **described("In place of `visit`: one of theirs that was damaged, lost or recalled.")
    )
    number = KitNumber(**described("For a pharmacist: the kit that they were given by hand."))
    reason = Text(**described("Needed with `replaces` or `number`."))


class GivenKitSchema(ResultSchema):
    kit = fields.String(required=True)
    visit = fields.String(allow_none=True, **described("Null for the kit of their randomisation."))
    replaced = fields.Boolean(required=True)
    recalled = fields.Boolean(required=True)


class GivenKitsSchema(ResultSchema):
    items = fields.List(fields.Nested(GivenKitSchema), required=True)
