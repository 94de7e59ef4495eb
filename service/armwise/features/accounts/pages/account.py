"""Signing in and out, and passwords."""

import re

from flask import redirect, request
from werkzeug import Response

from armwise.errors import Invalid
from armwise.features.accounts import sign_in
from armwise.runtime.access import Right
from armwise.web import browser
from armwise.web.page import Page, Screen

_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")


def _sign_in(screen: Screen) -> Response:
    name, password = request.form.get("name", ""), request.form.get("password", "")
    session = sign_in.sign_in(screen.service, name, password, request.remote_addr or "")
    _switch_to(screen, session)
    then = request.args.get("then", "")
    return redirect(then, 303) if _OWN_PATH.fullmatch(then) else screen.go_to("home")


def _show_set_up(screen: Screen) -> str | Response:
    name, session = sign_in.open_link(screen.service, screen.path["secret"])
    if session is None:
        return screen.render("set_up", name=name, shortest=sign_in.SHORTEST_PASSWORD)
    _switch_to(screen, session)
    return screen.go_to("home")


def _set_up(screen: Screen) -> Response:
    _switch_to(screen, sign_in.set_password_by_link(screen.service, screen.path["secret"], _new_password()))
    return screen.go_to("home", done="password")


def _change_password(screen: Screen) -> Response:
    current, address = request.form.get("current", ""), request.remote_addr or ""
    _switch_to(screen, screen.ask(sign_in.change_password, current, _new_password(), address))
    return screen.go_to("account", done="password")


def _sign_out(screen: Screen) -> Response:
    _switch_to(screen, None)
    return screen.go_to("sign_in", done="signed_out")


def _new_password() -> str:
    if request.form.get("password") != request.form.get("again"):
        raise Invalid({"again": ["The two passwords differ."]})
    return request.form.get("password", "")


def _switch_to(screen: Screen, session: str | None) -> None:
    sign_in.sign_out(screen.service, browser.secret())
    browser.replace_secret(session)


PAGES = [
    Page(
        "sign_in",
        "/sign-in",
        None,
        lambda screen: screen.render("sign_in"),
        {"sign_in": _sign_in, "sign_out": _sign_out},
    ),
    Page("set_up", "/set-up/<slug:secret>", None, _show_set_up, {"set_up": _set_up}),
    Page(
        "account",
        "/account",
        Right.BE_KNOWN,
        lambda screen: screen.render("account", shortest=sign_in.SHORTEST_PASSWORD),
        {"change_password": _change_password},
    ),
]
