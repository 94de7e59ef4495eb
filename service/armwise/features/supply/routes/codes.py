"""The routes for codes and unblinding."""

from armwise.features.supply import dispensing, unblinding
from armwise.features.supply.schemas import DispensingSchema, MatchesSchema, TreatmentSchema
from armwise.runtime.access import Right
from armwise.web.endpoint import PARTICIPANT, TRIAL, Endpoint
from armwise.web.schemas import PageQuery, ReasonSchema

ENDPOINTS = [
    Endpoint(
        "GET",
        f"{TRIAL}/on-closed-arms",
        Right.RESOLVE_CODES,
        dispensing.list_on_closed_arms,
        "List who is still on a dropped or suspended arm",
        DispensingSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/codes",
        Right.RESOLVE_CODES,
        dispensing.list_codes,
        "List what to dispense",
        DispensingSchema(),
        paged=True,
        query=PageQuery(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/codes/<label:code>",
        Right.RESOLVE_CODES,
        dispensing.resolve_code,
        "Read the arm behind a code",
        DispensingSchema(),
    ),
    Endpoint(
        "GET",
        f"{TRIAL}/matches/<label:participant_id>",
        Right.UNBLIND,
        unblinding.find_matches,
        "See whom an id or a code names, before unblinding them",
        MatchesSchema(),
    ),
    Endpoint(
        "POST",
        f"{PARTICIPANT}/unblind",
        Right.UNBLIND,
        unblinding.unblind,
        "Unblind one participant in an emergency, by id or by code",
        TreatmentSchema(),
        body=ReasonSchema(),
    ),
]
