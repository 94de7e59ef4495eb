"""Asking someone at the console to confirm who they are, before a step that they sign."""

from dataclasses import replace

from flask import abort, make_response, request

from armwise.errors import Busy, Invalid
from armwise.features.accounts import sign_in, single_sign_on, users
from armwise.runtime.access import Signature
from armwise.runtime.authentication import hashed
from armwise.web import browser
from armwise.web.page import Screen

_NOT_OF_THE_STEP = ("csrf", "confirm_password", "confirmed_at_provider")


def confirmed(screen: Screen, meaning: str) -> Screen:
    """The screen on which to take the step. Until they have confirmed, a page that asks them is sent instead.

    Blind auditors read the `meaning`, so it must not say what was decided.
    """
    user, form, refusal = screen.ask(users.own_account), request.form, None
    if not (user.has_password or user.single_sign_on) and screen.service.rehearsal_secret:
        return screen  # a demonstration's users have nothing to confirm with, and so sign nothing
    step = _step(meaning)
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
            require_signed_in_again(screen, step)
            return replace(
                screen, actor=replace(screen.actor, signature=Signature(meaning, "single_sign_on"))
            )
    except (Invalid, Busy) as failure:
        refusal = failure
    page = replace(screen, refusal=refusal).render("confirm_identity", user=user, meaning=meaning, step=step)
    raise abort(make_response(page, 422 if refusal else 200))


def require_signed_in_again(screen: Screen, step: str) -> None:
    if not single_sign_on.take_confirmation(screen.service, browser.secret(), step):
        raise Invalid({"_schema": ["Sign in again with your organisation's account first."]})


def _step(meaning: str) -> str:
    """The address names the trial, and the form says what was decided. Browsers alter line breaks."""
    sent = request.form.items(multi=True)
    form = sorted({(name, " ".join(text.split())) for name, text in sent if name not in _NOT_OF_THE_STEP})
    return hashed(repr((request.path, sorted(request.args.items()), meaning, form)))
