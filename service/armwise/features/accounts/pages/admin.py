"""Users, their grants, their tokens and their history."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import request, url_for
from werkzeug import Response

from armwise.errors import Conflict, Invalid, NotFound
from armwise.features.accounts import history, second_factors, sign_in, users
from armwise.features.accounts.confirming import confirmed
from armwise.features.accounts.grant_checks import grant_warnings
from armwise.features.accounts.schemas import GrantSchema, NewUserSchema, SignInPolicySchema
from armwise.methods.numerics.arrays import Json
from armwise.runtime.access import ROLES, Grant, Right
from armwise.runtime.results import present
from armwise.web import forms
from armwise.web.page import Page, Screen, View
from armwise.web.paging import place


@contextmanager
def _grant() -> Iterator[Grant]:
    """The form's one grant. A problem with it is shown at its box, without a place in a list."""
    limits = {name: forms.listed(text) for name, text in forms.typed("trials", "sites").items()}
    try:
        yield forms.read(GrantSchema(), "role", **limits)
    except Invalid as refusal:
        if "grants" in refusal.errors:
            raise Invalid(refusal.errors["grants"][0]) from None
        raise


def _name(source: Json) -> str:
    return str(NewUserSchema(only=["name"]).read(forms.typed("name", source=source))["name"])


def _list(screen: Screen) -> str:
    return screen.render(
        "users",
        users=screen.ask(users.list_users, **place(named=True)),
        roles=list(ROLES),
        policy=screen.ask(second_factors.get_policy),
        requirable=second_factors.REQUIRABLE,
    )


def _set_policy(screen: Screen) -> Response:
    roles = request.form.getlist("second_factor_roles")
    screen.ask(second_factors.set_policy, **SignInPolicySchema().read({"second_factor_roles": roles}))
    return screen.go_to("users", done="updated")


def _confirm_if_own(screen: Screen, meaning: str) -> None:
    """The account page asks who they are, so this one must not be a way around it."""
    if screen.ask(users.get_user, _name(request.args)).name == screen.actor.name:
        confirmed(screen, meaning)


def _remove_factor(screen: Screen) -> Response:
    _confirm_if_own(screen, "I want to remove my second factor.")
    return _saved(screen, screen.ask(second_factors.reset, _name(request.args)), "has no second factor")


def _add(screen: Screen) -> Response:
    name = _name(request.form)
    with _grant() as grant:
        screen.ask(users.add_user, name, [grant], with_token=False)
    return screen.go_to("user", name=name)


def _show(screen: Screen, link: str | None = None, token: str | None = None) -> str:
    user = screen.ask(users.get_user, _name(request.args))
    return screen.render(
        "user",
        user=user,
        only_admin=user.only_admin,
        warnings=screen.ask(grant_warnings, user.grants),
        roles=list(ROLES),
        link=link,
        token=token,
    )


def _issue_link(screen: Screen) -> str:
    _confirm_if_own(screen, "I want a new set-up link for my own account.")
    secret = screen.ask(sign_in.issue_link, _name(request.args))
    return _show(screen, link=url_for("console.set_up", secret=secret, _external=True))


def _issue_token(screen: Screen) -> str:
    return _show(screen, token=present(screen.ask(users.issue_token, _name(request.args)).token))


def _saved(screen: Screen, user: users.UserView, otherwise: str) -> Response:
    if not user.changed:
        raise Conflict(f"{user.name} {otherwise}.")
    return screen.go_to("user", name=user.name, done="updated")


def _add_grant(screen: Screen) -> Response:
    with _grant() as grant:
        user = screen.ask(users.set_grants, _name(request.args), [grant], keep=True)
    return _saved(screen, user, "has that role already")


def _remove_grant(screen: Screen) -> Response:
    user = screen.ask(users.remove_grant, _name(request.args), request.form.get("grant", ""))
    return _saved(screen, user, "no longer has that role")


def _revoke(screen: Screen) -> Response:
    user = screen.ask(users.revoke_tokens, _name(request.args), request.form.get("token") or "?")
    return _saved(screen, user, "had that token revoked already")


def _disable(screen: Screen) -> Response:
    user = screen.ask(users.set_disabled, _name(request.args), disabled=True)
    return _saved(screen, user, "is disabled already")


def _enable(screen: Screen) -> Response:
    user = screen.ask(users.set_disabled, _name(request.args), disabled=False)
    return _saved(screen, user, "is enabled already")


def _confirmed(removal: View, takes_something: Callable[[users.UserView], bool] = lambda user: True) -> View:
    """The form's first sending only shows what will be lost."""

    def view(screen: Screen) -> str | Response:
        user = screen.ask(users.get_user, _name(request.args))
        if "sure" in request.form or not takes_something(user):
            return removal(screen)
        return screen.render("confirm_removal", user=user)

    return view


def _history(screen: Screen) -> str:
    name, with_sign_ins = request.args.get("name", "").strip(), "sign_ins" in request.args
    try:
        about = _name(request.args) if name else None
        found = screen.ask(history.read_history, about, with_sign_ins, **place())
    except (Invalid, NotFound) as refusal:
        screen.refusal, found = refusal, None
    return screen.render("user_history", entries=found, name=name, with_sign_ins=with_sign_ins, grant=Grant)


_CHANGES: dict[str, View] = {
    "link": _confirmed(
        _issue_link, lambda user: (user.has_password or user.single_sign_on) and not user.disabled
    ),
    "token": _issue_token,
    "grant": _add_grant,
    "ungrant": _confirmed(_remove_grant),
    "revoke": _confirmed(_revoke),
    "disable": _confirmed(_disable),
    "enable": _enable,
    "remove_factor": _confirmed(_remove_factor),
}
PAGES = [
    Page("users", "/users", Right.MANAGE_USERS, _list, {"add": _add, "policy": _set_policy}),
    Page("user", "/user", Right.MANAGE_USERS, _show, _CHANGES),
    Page("user_history", "/users/history", Right.READ_SERVICE_LEDGER, _history),
]
