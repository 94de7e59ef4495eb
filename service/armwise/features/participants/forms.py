"""Reading a participant's id and covariates from a form or an address."""

from flask import request

from armwise.features.participants.schemas import EnrolmentSchema
from armwise.methods.numerics.arrays import Json
from armwise.protocol import Protocol
from armwise.web import forms


def id_from(text: str) -> str:
    return str(EnrolmentSchema().read(forms.typed("id", source={"id": text})).id)


def id_in_address() -> str:
    """Ids travel in the query, where no slash or dot can be mistaken for part of the path."""
    return id_from(request.args.get("id", ""))


def covariates_in(protocol: Protocol, group: str = "covariates") -> Json:
    """The boxes of this group that are not empty, each as its covariate's type."""
    covariates = forms.grouped(group)
    for name, text in covariates.items():
        if name in protocol.covariates and protocol.covariates[name].range:
            covariates[name] = forms.number(text, f"covariates.{name}")
    return covariates
