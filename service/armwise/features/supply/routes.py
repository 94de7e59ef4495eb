"""The routes for codes and unblinding."""

from armwise.features.supply import blinding
from armwise.features.supply.schemas import TreatmentSchema
from armwise.runtime.access import Right
from armwise.web.endpoint import PARTICIPANT, TRIAL, Endpoint
from armwise.web.schemas import PageQuery, ReasonSchema

ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/on-closed-arms",
        Right.RESOLVE_CODES,
        blinding.list_on_closed_arms,
        "List who is still on a dropped or suspended arm",
        TreatmentSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/codes",
        Right.RESOLVE_CODES,
        blinding.list_codes,
        "List what to dispense",
        TreatmentSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/codes/<label:code>",
        Right.RESOLVE_CODES,
        blinding.resolve_code,
        "Read the arm behind a code",
        TreatmentSchema(),
    ),
    Endpoint(
        "POST",
        f"{PARTICIPANT}/unblind",
        Right.UNBLIND,
        blinding.unblind,
        "Unblind one participant in an emergency",
        TreatmentSchema(),
        body=ReasonSchema(),
    ),
]
