"""Reading the forms that add or close an arm, limit a site's arms or change the sample size."""

from collections.abc import Callable

from flask import request

from armwise.errors import Invalid
from armwise.features.oversight.schemas import AmendmentSchema
from armwise.methods.numerics.arrays import Json
from armwise.web import forms


def amendment_asked() -> Json:
    """The form's action names the change."""
    action = request.form["action"]
    change = {action: READERS[action](), "advised": "advised" in request.form}
    return dict(forms.read(AmendmentSchema(), "reason", "approval_reference", **change))


def _new_arm() -> Json:
    typed = forms.grouped("add_arm")
    arm: Json = {name: typed[name] for name in ("id", "name") if name in typed}
    for name in typed.keys() & {"ratio", "alpha", "sample_size", "dose"}:
        arm[name] = forms.number(typed[name], f"add_arm.{name}")
    if "features" in typed:
        features = forms.listed_numbers(typed["features"], "add_arm.features")
        arm["features"] = [forms.number(each, "add_arm.features") for each in features]
    return arm | ({"factors": factors} if (factors := forms.grouped("add_arm.factors")) else {})


def _site_arms() -> Json:
    arms, lifts = request.form.getlist("site_arms.arms"), "every_arm" in request.form
    if lifts and arms:
        raise Invalid({"site_arms": {"arms": ["Tick either some arms or every arm, and not both."]}})
    if not lifts and len(arms) < 2:
        raise Invalid({"site_arms": {"arms": ["Tick at least two arms, or lift the limit."]}})
    return {"site": request.form.get("site_arms.site", ""), "arms": arms or None}


READERS: dict[str, Callable[[], object]] = {
    "add_arm": _new_arm,
    "close_arm": lambda: request.form.get("close_arm", ""),
    "site_arms": _site_arms,
    "sample_size": lambda: forms.number(request.form.get("sample_size", "").strip(), "sample_size"),
}
