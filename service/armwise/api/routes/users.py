from functools import partial

from marshmallow import Schema, fields

from armwise.api.endpoint import Endpoint
from armwise.api.routes.common import NamedPageQuery, Time, described
from armwise.api.watching import metrics
from armwise.operations import users
from armwise.operations.access import Right
from armwise.operations.user_schemas import GrantSchema, GrantsSchema, NewUserSchema

_USER = "/users/<label:name>"


class TokenSchema(Schema):
    id = fields.String(required=True, **described("The twelve characters after `aw_`."))
    created_at = Time(required=True)
    revoked_at = Time(allow_none=True)


class UserSchema(Schema):
    name = fields.String(required=True)
    grants = fields.List(fields.Nested(GrantSchema), required=True)
    disabled = fields.Boolean()
    tokens = fields.List(fields.Nested(TokenSchema))


class UserWithTokenSchema(UserSchema):
    token = fields.String(required=True, **described("Shown this once."))


ENDPOINTS = [
    Endpoint(
        "GET", "/metrics", Right.READ_METRICS, metrics, "Read metrics for Prometheus", media_type="text/plain"
    ),
    Endpoint(
        "GET",
        "/me",
        Right.BE_KNOWN,
        lambda service, actor: users.who_am_i(actor),
        "Read your own name and grants",
        UserSchema(),
    ),
    Endpoint(
        "POST",
        "/users",
        Right.MANAGE_USERS,
        users.add_user,
        "Add a user, with a first token",
        UserWithTokenSchema(),
        body=NewUserSchema(),
        statuses=(201,),
    ),
    Endpoint(
        "GET",
        "/users",
        Right.MANAGE_USERS,
        users.list_users,
        "List users",
        UserSchema(),
        paged=True,
        query=NamedPageQuery(),
    ),
    Endpoint(
        "PUT",
        f"{_USER}/grants",
        Right.MANAGE_USERS,
        users.set_grants,
        "Replace a user's grants",
        UserSchema(),
        body=GrantsSchema(),
    ),
    Endpoint(
        "POST",
        f"{_USER}/disable",
        Right.MANAGE_USERS,
        partial(users.set_disabled, disabled=True),
        "Shut a user out",
        UserSchema(),
    ),
    Endpoint(
        "POST",
        f"{_USER}/enable",
        Right.MANAGE_USERS,
        partial(users.set_disabled, disabled=False),
        "Let a disabled user in again",
        UserSchema(),
    ),
    Endpoint(
        "POST",
        f"{_USER}/tokens",
        Right.MANAGE_USERS,
        users.issue_token,
        "Issue another token",
        UserWithTokenSchema(),
        statuses=(201,),
    ),
    Endpoint(
        "DELETE",
        f"{_USER}/tokens/<slug:token_id>",
        Right.MANAGE_USERS,
        users.revoke_tokens,
        "Revoke a token",
        UserSchema(),
    ),
]
