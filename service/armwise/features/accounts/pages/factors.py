"""The steps of signing in besides a password: a second factor, and single sign-on."""

from datetime import timedelta

import pyotp
import segno
from flask import make_response, redirect, request
from werkzeug import Response

from armwise.errors import Busy, Conflict, Unauthenticated
from armwise.features.accounts import second_factors, sign_in, single_sign_on, users
from armwise.features.accounts.confirming import require_signed_in_again
from armwise.features.accounts.pages.account import enter, own_page
from armwise.runtime.access import Right
from armwise.web import browser
from armwise.web.page import Page, Screen

_ADDING_A_FACTOR = "second_factor"  # a step to confirm


def _show(screen: Screen) -> str | Response:
    user = screen.ask(users.own_account)
    if user.second_factor and not screen.actor.owes_second_factor and not screen.refusal:
        return redirect(own_page(screen, request.args.get("then", "")), 303)
    secret = request.form.get("secret", "")[:32] or pyotp.random_base32()
    picture = segno.make(pyotp.TOTP(secret).provisioning_uri(user.name, issuer_name="Armwise")).svg_data_uri(
        scale=4, light="#fff"
    )
    return screen.render(
        "second_factor", user=user, secret=secret, picture=picture, codes=[], step=_ADDING_A_FACTOR
    )


def _set_up(screen: Screen) -> str:
    form, user = request.form, screen.ask(users.own_account)
    secret, code = form.get("secret", ""), form.get("code", "")
    must_confirm = not screen.actor.owes_second_factor  # it may be a computer left unattended
    if must_confirm and user.has_password:
        screen.ask(
            sign_in.require_password,
            form.get("confirm_password", ""),
            request.remote_addr or "",
            "confirm_password",
        )
    elif must_confirm and user.single_sign_on:
        second_factors.require_first_code(screen.service, secret, code)  # so that a slip uses up nothing
        require_signed_in_again(screen, _ADDING_A_FACTOR)
    session, codes = screen.ask(second_factors.set_up, secret, code)
    browser.replace_secret(session)
    then = own_page(screen, request.args.get("then", ""))
    return screen.render("second_factor", user=user, codes=codes, then=then)


def _give_code(screen: Screen) -> Response:
    session = screen.ask(second_factors.give_code, request.form.get("code", ""))
    return enter(screen, session, request.args.get("then", ""))


def _single_sign_on(screen: Screen) -> str | Response:
    """The way to the provider, and the way back."""
    attempt = None
    try:
        if "state" not in request.args:
            return _leave(screen)
        attempt = single_sign_on.attempt_in(screen.service, browser.secret(), request.args["state"])
        return _return(screen, attempt)
    except (Unauthenticated, Conflict, Busy) as refusal:
        screen.refusal = refusal
        page = screen.render(
            "single_sign_on",
            confirming=attempt.purpose == "confirm" if attempt else "confirm" in request.args,
            set_up_secret=attempt.then if attempt and attempt.purpose == "set_up" else None,
        )
        if isinstance(refusal, Busy):
            return make_response(page, 429, {"Retry-After": str(refusal.retry_seconds)})
        return make_response(page, 400)


def _leave(screen: Screen) -> Response:
    purpose: single_sign_on.Purpose = "confirm" if "confirm" in request.args else "sign_in"
    then = request.args.get("confirm", request.args.get("then", ""))[:300]
    return redirect(single_sign_on.begin(screen.service, browser.secret(), purpose, then))


def _return(screen: Screen, attempt: single_sign_on.Attempt) -> str | Response:
    if not (code := request.args.get("code")):
        raise Unauthenticated("Your organisation did not sign you in.")
    done = single_sign_on.finish(screen.service, browser.secret(), attempt, code)
    if done.session:
        return enter(screen, done.session, done.then)
    if done.purpose == "link":
        return screen.go_to("account", done="provider_linked")
    return screen.render(
        "single_sign_on", minutes=single_sign_on.CONFIRMATION_LIFETIME // timedelta(minutes=1)
    )


PAGES = [
    Page("second_factor", "/second-factor", Right.BE_KNOWN, _show, {"set_up": _set_up, "code": _give_code}),
    Page("single_sign_on", "/single-sign-on", None, _single_sign_on),
]
