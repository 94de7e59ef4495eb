"""Reading a participant's id from a form or an address."""

from flask import request

from armwise.features.participants.schemas import EnrolmentSchema
from armwise.web import forms


def id_from(text: str) -> str:
    return str(EnrolmentSchema().read(forms.typed("id", source={"id": text})).id)


def id_in_address() -> str:
    """Ids travel in the query, where no slash or dot can be mistaken for part of the path."""
    return id_from(request.args.get("id", ""))
