"""Asking someone at the console to confirm who they are, before a step that they sign."""

from dataclasses import replace

from flask import abort, make_response, request

from armwise.errors import Busy, Invalid
from armwise.features.accounts import sign_in, single_sign_on, users
from armwise.runtime.access import Signature
from armwise.web import browser
from armwise.web.page import Screen


def confirmed(screen: Screen, meaning: str) -> Screen:
    """The screen on which to take the step. Until they have confirmed, a page that asks them is sent instead.

    Blind auditors read the `meaning`, so it must not say what was decided.
    """
    user, form, refusal = screen.ask(users.own_account), request.form, None
    if not (user.has_password or user.single_sign_on) and screen.service.rehearsal_secret:
        return screen  # a demonstration's users have nothing to confirm with, and so sign nothing
    try:
        if "confirm_password" in form:
            screen.ask(
                sign_in.require_password,
                form["confirm_password"],
                request.remote_addr or "",
                "confirm_password",
            )
            return replace(screen, actor=replace(screen.actor, signature=Signature(meaning, "password")))
        if "confirmed_at_provider" in form:
            if not single_sign_on.take_confirmation(screen.service, browser.secret()):
                raise Invalid({"_schema": ["Sign in again with your organisation's account first."]})
            return replace(
                screen, actor=replace(screen.actor, signature=Signature(meaning, "single_sign_on"))
            )
    except (Invalid, Busy) as failure:
        refusal = failure
    page = replace(screen, refusal=refusal).render("confirm_identity", user=user, meaning=meaning)
    raise abort(make_response(page, 422 if refusal else 200))
