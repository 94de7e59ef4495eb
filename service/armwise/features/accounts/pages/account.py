"""Signing in and out, and passwords."""

import re

from flask import redirect, request
from werkzeug import Response

from armwise.errors import Invalid
from armwise.features.accounts import second_factors, sign_in, single_sign_on, users
from armwise.features.accounts.confirming import confirmed
from armwise.features.accounts.provider import Provider
from armwise.runtime.access import Right
from armwise.runtime.authentication import resume_session
from armwise.web import browser
from armwise.web.page import Page, Screen

_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")
_UNBLINDING = re.compile(r"/trials/[^/?]+/unblind(\?.*)?")


def _sign_in(screen: Screen) -> Response:
    name, password = request.form.get("name", ""), request.form.get("password", "")
    session = sign_in.sign_in(screen.service, name, password, request.remote_addr or "")
    return enter(screen, session, request.args.get("then", ""))


def own_page(screen: Screen, then: str) -> str:
    return then if _OWN_PATH.fullmatch(then) else screen.link("home")


def enter(screen: Screen, session: str, then: str) -> Response:
    _switch_to(screen, session)
    actor = resume_session(screen.service, session)
    # The page for unblinding itself asks for a code from anyone who is not an unblinder.
    if actor and actor.owes_second_factor and not _UNBLINDING.fullmatch(then):
        return screen.go_to("second_factor", then=then or None)
    return redirect(own_page(screen, then), 303)


def _show_account(screen: Screen, provider_address: str | None = None) -> str:
    return screen.render(
        "account",
        user=screen.ask(users.own_account),
        shortest=sign_in.SHORTEST_PASSWORD,
        single_sign_on=bool(Provider.from_environment()),
        provider_address=provider_address,
    )


def _link(screen: Screen) -> str:
    confirmed(screen, "I want to sign in with my organisation's account.")
    return _show_account(screen, single_sign_on.begin(screen.service, browser.secret(), "link"))


def _remove_factor(screen: Screen) -> Response:
    confirmed(screen, "I want to remove my second factor.").ask(second_factors.remove_own)
    return screen.go_to("account", done="factor_removed")


def _show_set_up(screen: Screen) -> str | Response:
    name, session = sign_in.open_link(screen.service, screen.path["secret"])
    if session is None and "single_sign_on" in request.args:
        return redirect(
            single_sign_on.begin(screen.service, browser.secret(), "set_up", screen.path["secret"])
        )
    if session is None:
        offered = bool(Provider.from_environment())
        return screen.render("set_up", name=name, shortest=sign_in.SHORTEST_PASSWORD, single_sign_on=offered)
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
        lambda screen: screen.render("sign_in", single_sign_on=bool(Provider.from_environment())),
        {"sign_in": _sign_in, "sign_out": _sign_out},
    ),
    Page("set_up", "/set-up/<slug:secret>", None, _show_set_up, {"set_up": _set_up}),
    Page(
        "account",
        "/account",
        Right.BE_KNOWN,
        _show_account,
        {"change_password": _change_password, "link": _link, "remove_factor": _remove_factor},
    ),
]
