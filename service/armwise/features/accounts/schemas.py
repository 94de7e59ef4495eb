"""What the API takes and says of users, grants and tokens."""

from typing import Any

from marshmallow import ValidationError, fields, post_load, validates_schema

from armwise.features.accounts.second_factors import REQUIRABLE
from armwise.methods.numerics.arrays import Json
from armwise.protocol.fields import Choice, Items, Label, Slug, Strict
from armwise.runtime.access import ROLES, SITE_ROLES, Grant, Right
from armwise.web.schemas import ResultSchema, Time, described


class GrantSchema(Strict):
    role = Choice(*ROLES, required=True)
    trials = Items(Slug(), 0, 1000, metadata={"description": "Every trial, if none is named."})
    sites = Items(Label(), 0, 5000, metadata={"description": "Site ids, or `all`."})

    @validates_schema
    def _limits_suit_the_role(self, data: Json, **kwargs: Any) -> None:
        if data.get("sites") and data["role"] not in SITE_ROLES:
            raise ValidationError(f"Only these roles are limited by site: {', '.join(SITE_ROLES)}.", "sites")
        if data.get("trials") and Right.READ_TRIAL not in ROLES[data["role"]]:
            raise ValidationError("This role is for the whole service, and not for some trials.", "trials")

    @post_load
    def _build(self, data: Json, **kwargs: Any) -> Grant:
        return Grant(**data)


class GrantsSchema(Strict):
    grants = Items(fields.Nested(GrantSchema), 1, 100, required=True)


class NewUserSchema(GrantsSchema):
    name = Label(required=True)


class SignInPolicySchema(Strict):
    second_factor_roles = Items(
        Choice(*REQUIRABLE),
        0,
        len(REQUIRABLE),
        required=True,
        **described("Whoever has one of these needs a second factor in the console. Tokens need none."),
    )


class TokenSchema(ResultSchema):
    id = fields.String(required=True, **described("The twelve characters after `aw_`."))
    created_at = Time(required=True)
    revoked_at = Time(allow_none=True)


class UserSchema(ResultSchema):
    name = fields.String(required=True)
    grants = fields.List(fields.Nested(GrantSchema), required=True)
    disabled = fields.Boolean()
    single_sign_on = fields.Boolean(**described("They have connected their organisation's account."))
    second_factor = fields.Boolean()
    tokens = fields.List(fields.Nested(TokenSchema))


class UserWithTokenSchema(UserSchema):
    token = fields.String(required=True, **described("Shown this once."))
