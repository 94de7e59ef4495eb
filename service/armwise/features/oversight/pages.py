"""A trial's status, sites, amendments and safety holds."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from flask import request
from werkzeug import Response

from armwise.errors import Forbidden, Invalid, Refusal
from armwise.features.accounts.confirming import confirmed
from armwise.features.oversight import (
    amendments,
    closing,
    holds,
    platform_forms,
    proposals,
    reopening,
    suspensions,
)
from armwise.features.oversight.amendment_previews import preview_amendment
from armwise.features.oversight.locking import check_closure
from armwise.features.oversight.schemas import (
    AmendmentSchema,
    HoldSchema,
    NewProposalSchema,
    ReopeningSchema,
    ResumeSchema,
)
from armwise.features.trials import lifecycle, plans
from armwise.features.trials.amendment_words import platform_change_in_words
from armwise.runtime.access import Right
from armwise.web import forms
from armwise.web.page import TRIAL, Page, Screen, View
from armwise.web.paging import place
from armwise.web.schemas import ReasonSchema


def _show(screen: Screen) -> str:
    if screen.refusal and "fingerprint" in request.form:
        with suppress(Refusal):
            return _amendment_effect(screen)
    plan = screen.ask_trial(plans.plan_in_force) if screen.trial.plan and screen.may(Right.DECIDE) else None
    listed = screen.ask_trial(amendments.list_amendments, **place())
    return screen.render(
        "manage",
        plan=plan,
        amendments=listed,
        in_words=partial(platform_change_in_words, names={arm.id: arm.name for arm in screen.trial.arms}),
        closing=screen.ask_trial(closing.closing_effect),
    )


def _pause(screen: Screen) -> Response:
    before = screen.trial.holds
    after = screen.ask_trial(holds.pause, **forms.read(HoldSchema(), "reason", "site")).holds
    return screen.go_to("manage", done="paused_before" if after == before else "paused")


def _resume(screen: Screen) -> Response:
    named = forms.typed("hold")
    hold = {"hold": forms.number(named["hold"], "hold")} if named else {}
    trial = screen.ask_trial(holds.resume, **forms.read(ResumeSchema(), "reason", "site", **hold))
    return screen.go_to("manage", done="still_paused" if trial.holds or trial.paused_because else "resumed")


def _end(operation: Callable[..., Any], notice: str, screen: Screen) -> Response:
    why = forms.read(ReasonSchema(), "reason")
    forms.require_ticked("sure")
    if operation is lifecycle.close:
        screen.ask_trial(check_closure)
        screen = confirmed(screen, "I close this trial, and unblind it.")
    screen.ask_trial(operation, **why, advised=bool(forms.typed("advised")))
    return screen.go_to("manage", done=notice)


def _suspend(suspend: bool, screen: Screen) -> Response:
    arm = forms.typed("arm").get("arm", "")
    screen.ask_trial(suspensions.set_suspended, arm, **forms.read(ReasonSchema(), "reason"), suspend=suspend)
    return screen.go_to("manage", done="suspended" if suspend else "reinstated")


def _amend(screen: Screen) -> Response:
    move: dict[str, Any] = forms.times("to")
    if boundary := forms.typed("boundary").get("boundary"):
        move["boundary"] = forms.number(boundary, "boundary")
    names = "reason", "approval_reference", "add_site", "close_site"
    screen.ask(
        amendments.amend,
        screen.trial.id,
        **forms.read(AmendmentSchema(), *names, **({"move_look": move} if move else {})),
    )
    return screen.go_to("manage", done="changed")


def _amendment_effect(screen: Screen) -> str:
    if request.form["action"] not in platform_forms.READERS:
        raise Forbidden("This form has no preview.")
    change = platform_forms.amendment_asked()
    said = {name: change.pop(name) for name in ("reason", "approval_reference")}
    return screen.render("confirm_amendment", effect=screen.ask_trial(preview_amendment, **change), said=said)


def _amend_platform(screen: Screen) -> str | Response:
    """The form is sent twice: for the preview, and then with that preview's fingerprint."""
    if "change" in request.form:
        return _show(screen)
    if (fingerprint := request.form.get("fingerprint")) is None:
        return _amendment_effect(screen)
    if request.form["action"] == "close_arm":
        forms.require_ticked("sure")
    screen.ask(amendments.amend, screen.trial.id, **platform_forms.amendment_asked(), fingerprint=fingerprint)
    return screen.go_to("manage", done="changed")


def _reopening(screen: Screen) -> str:
    if screen.refusal and "fingerprint" in request.form:
        with suppress(Refusal):
            return _reopening_effect(screen)
    return screen.render("reopen", choice=screen.ask_trial(reopening.reopening_choice))


def _reopening_asked() -> dict[str, Any]:
    if not (keep := request.form.getlist("keep_arms")):
        raise Invalid({"keep_arms": ["Tick at least two arms."]})
    return dict(forms.read(ReopeningSchema(), "reason", keep_arms=keep))


def _reopening_effect(screen: Screen) -> str:
    asked = _reopening_asked()
    preview = screen.ask_trial(reopening.preview_reopening, asked["keep_arms"])
    return screen.render("confirm_reopening", preview=preview, reason=asked["reason"])


def _take_back(screen: Screen) -> str | Response:
    """The form is sent twice: for the preview, and then with that preview's fingerprint."""
    if "change" in request.form:
        return _reopening(screen)
    if (fingerprint := request.form.get("fingerprint")) is None:
        return _reopening_effect(screen)
    asked = _reopening_asked()
    confirmed(screen, "I reopen this trial for the committee.").ask_trial(
        reopening.reopen, **asked, fingerprint=fingerprint
    )
    return screen.go_to("manage", done="reopened")


def _proposals(screen: Screen) -> str:
    outlook = screen.ask_trial(proposals.outlook)
    return screen.render(
        "proposals",
        outlook=outlook,
        plan=screen.ask_trial(plans.plan_in_force) if outlook else None,
        proposals=screen.ask_trial(proposals.list_proposals, **place()),
    )


def _propose(screen: Screen) -> Response:
    shares = {arm: forms.number(text, f"shares.{arm}") for arm, text in forms.grouped("shares").items()}
    screen.ask_trial(proposals.propose, **forms.read(NewProposalSchema(), "reason", shares=shares))
    return screen.go_to("proposals", done="proposed")


def _decide_on_proposal(operation: Callable[..., Any], screen: Screen) -> Response:
    """The form names the proposal that it showed, so one made meanwhile is never decided unseen."""
    number = request.form.get("number", 0, type=int)
    why = forms.read(ReasonSchema(), "reason")
    confirmed(screen, "I decide on this proposal for the committee.").ask_trial(operation, number, **why)
    return screen.go_to("proposals", done="decided")


_PROPOSAL_ACTIONS: dict[str, Callable[[Screen], Response]] = {
    "propose": _propose,
    "approve": partial(_decide_on_proposal, proposals.approve),
    "reject": partial(_decide_on_proposal, proposals.reject),
}
_ACTIONS: dict[str, View] = {
    "pause": _pause,
    "resume": _resume,
    "reopen": _resume,
    "suspend": partial(_suspend, True),
    "reinstate": partial(_suspend, False),
    "stop": partial(_end, holds.stop, "stopped"),
    "close": partial(_end, lifecycle.close, "closed"),
    **dict.fromkeys(("add_site", "close_site", "move_look"), _amend),
    **dict.fromkeys(platform_forms.READERS, _amend_platform),
}
PAGES = [
    Page("manage", f"{TRIAL}/manage", Right.HOLD, _show, _ACTIONS, tab="Manage"),
    Page("proposals", f"{TRIAL}/proposals", Right.READ_LOOKS, _proposals, _PROPOSAL_ACTIONS),
    Page("reopen", f"{TRIAL}/reopen", Right.DECIDE, _reopening, {"take_back": _take_back}),
]
