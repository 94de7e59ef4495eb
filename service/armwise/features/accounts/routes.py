"""The routes for users and tokens."""

from functools import partial

from armwise.features.accounts import second_factors, users
from armwise.features.accounts.schemas import (
    GrantsSchema,
    NewUserSchema,
    SignInPolicySchema,
    UserSchema,
    UserWithTokenSchema,
)
from armwise.runtime.access import Right
from armwise.web.endpoint import Endpoint
from armwise.web.schemas import NamedPageQuery

_USER = "/users/<label:name>"


ENDPOINTS = [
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
    Endpoint(
        "DELETE",
        f"{_USER}/second-factor",
        Right.MANAGE_USERS,
        second_factors.reset,
        "Remove a second factor that its user has lost",
        UserSchema(),
    ),
    Endpoint(
        "GET",
        "/sign-in-policy",
        Right.MANAGE_USERS,
        second_factors.get_policy,
        "Read which roles need a second factor",
        SignInPolicySchema(),
    ),
    Endpoint(
        "PUT",
        "/sign-in-policy",
        Right.MANAGE_USERS,
        second_factors.set_policy,
        "Say which roles need a second factor",
        SignInPolicySchema(),
        body=SignInPolicySchema(),
    ),
]
