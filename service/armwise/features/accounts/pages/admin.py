"""Users, their grants and their tokens."""

from flask import request, url_for
from werkzeug import Response

from armwise.features.accounts import sign_in, users
from armwise.features.accounts.grant_warnings import grant_warnings
from armwise.features.accounts.schemas import GrantSchema, NewUserSchema
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import ROLES, Grant, Right
from armwise.runtime.results import present
from armwise.web import forms
from armwise.web.page import Page, Screen
from armwise.web.paging import place


def _grant() -> Grant:
    limits = {name: forms.listed(text) for name, text in forms.typed("trials", "sites").items()}
    grant: Grant = forms.read(GrantSchema(), "role", **limits)
    return grant


def _name(source: Json) -> str:
    return str(NewUserSchema(only=["name"]).read(forms.typed("name", source=source))["name"])


def _list(screen: Screen) -> str:
    return screen.render("users", users=screen.ask(users.list_users, **place(named=True)), roles=list(ROLES))


def _add(screen: Screen) -> Response:
    name = _name(request.form)
    screen.ask(users.add_user, name, [_grant()], with_token=False)
    return screen.go_to("user", name=name)


def _show(screen: Screen, link: str | None = None, token: str | None = None) -> str:
    user = screen.ask(users.get_user, _name(request.args))
    warnings = screen.ask(grant_warnings, user.grants)
    return screen.render("user", user=user, warnings=warnings, roles=list(ROLES), link=link, token=token)


def _issue_link(screen: Screen) -> str:
    secret = screen.ask(sign_in.issue_link, _name(request.args))
    return _show(screen, link=url_for("console.set_up", secret=secret, _external=True))


def _issue_token(screen: Screen) -> str:
    return _show(screen, token=present(screen.ask(users.issue_token, _name(request.args)).token))


def _change(screen: Screen) -> Response:
    name, action = _name(request.args), request.form["action"]
    if action == "grant":
        screen.ask(users.set_grants, name, [_grant()], keep=True)
    elif action == "ungrant":
        # A grant is named by what it says, so that a second click cannot remove its neighbour.
        held = screen.ask(users.get_user, name).grants
        screen.ask(users.set_grants, name, [each for each in held if str(each) != request.form.get("grant")])
    elif action == "revoke":
        screen.ask(users.revoke_tokens, name, request.form.get("token", "?"))
    else:
        screen.ask(users.set_disabled, name, disabled=action == "disable")
    return screen.go_to("user", name=name, done="updated")


_CHANGES = dict.fromkeys(("grant", "ungrant", "revoke", "disable", "enable"), _change)
PAGES = [
    Page("users", "/users", Right.MANAGE_USERS, _list, {"add": _add}),
    Page(
        "user", "/user", Right.MANAGE_USERS, _show, {"link": _issue_link, "token": _issue_token, **_CHANGES}
    ),
]
