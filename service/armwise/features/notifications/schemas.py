"""What the API takes and says of destinations and their messages."""

from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from armwise.methods.numerics.arrays import Json
from armwise.protocol.fields import Choice, Count, Flag, Items, Label, Slug, Strict
from armwise.protocol.trial import MOST_SITES
from armwise.runtime.addresses import DOMAIN, HOST, WebAddress, mailbox, matching, without_a_query
from armwise.runtime.notices import EVENTS, SITE_EVENTS
from armwise.web.schemas import ResultSchema, Time, described


class DestinationSchema(ResultSchema):
    name = fields.String(required=True)
    webhook = fields.Dict()
    email = fields.Dict()
    events = fields.List(fields.String())
    trials = fields.List(fields.String())
    sites = fields.List(fields.String())
    unknown_trials = fields.List(fields.String(), **described("Those of `trials` that do not exist."))
    secret = fields.String(**described("A webhook's signing secret, shown only when it is new."))
    waiting = fields.Integer(required=True, **described("Messages not yet delivered."))
    waiting_since = Time(allow_none=True)
    delivered_at = Time(allow_none=True, **described("The latest delivery."))
    failure = fields.String(allow_none=True)


class MessageSchema(ResultSchema):
    body = fields.Dict(required=True)
    attempts = fields.Integer(required=True)
    due_at = Time(allow_none=True, **described("The next attempt."))
    delivered_at = Time(allow_none=True)
    failure = fields.String(allow_none=True)


PORTS = {"starttls": 587, "tls": 465, "none": 25}
_ASCII = r"[ -~]+\Z"


class WebhookSchema(Strict):
    url = WebAddress(required=True, metadata={"description": "Its query is kept encrypted, and never shown."})
    new_secret = Flag(metadata={"description": "Replace the signing secret."})


class OauthSchema(Strict):
    token_url = WebAddress(
        required=True, validate=without_a_query("https://login.microsoftonline.com/TENANT/oauth2/v2.0/token")
    )
    client_id = matching(_ASCII, "Use ASCII characters.", required=True)
    client_secret = matching(_ASCII, "Use ASCII characters.", 1000, required=True)
    scope = matching(_ASCII, "Use ASCII characters.", **described("Microsoft 365's, unless given."))


class EmailSchema(Strict):
    to = Items(mailbox(), 1, 50, required=True)
    sender = mailbox(required=True)
    host = matching(HOST, "Give the mail server's name alone, such as smtp.example.org.", 253, required=True)
    port = Count(1, 65535)
    security = Choice(*PORTS, load_default="starttls")
    username = matching(_ASCII, "Use ASCII characters.")
    password = matching(_ASCII, "Use ASCII characters.", 1000)
    oauth = fields.Nested(OauthSchema, **described("Signs in as `username`, or else as `sender`."))
    ehlo_name = matching(DOMAIN, "Give a full domain name, such as armwise.example.org.", 253)

    @validates_schema
    def _signs_in_whole(self, data: Json, **kwargs: Any) -> None:
        if "oauth" in data and "password" in data:
            raise ValidationError("Give either `password` or `oauth`.", "password")
        # A kept password could otherwise be sent to a new server by someone who never knew it.
        if "oauth" not in data and ("username" in data) != ("password" in data):
            raise ValidationError("Give both `username` and `password` each time, or neither.", "password")


class DestinationSettingsSchema(Strict):
    webhook = fields.Nested(WebhookSchema)
    email = fields.Nested(EmailSchema)
    events = Items(Choice(*EVENTS), 1, len(EVENTS), **described("All but a site's own, unless given."))
    trials = Items(Slug(), 1, 1000, **described("Every real one, unless given."))
    sites = Items(Label(), 1, MOST_SITES, **described("Whose own events it is told of, or `all`."))

    @validates_schema
    def _is_of_one_kind(self, data: Json, **kwargs: Any) -> None:
        if ("webhook" in data) == ("email" in data):
            raise ValidationError("Give either `webhook` or `email`.")

    @validates_schema
    def _names_whom_it_hears_of(self, data: Json, **kwargs: Any) -> None:
        if (asked := set(SITE_EVENTS) & set(data.get("events", ()))) and "trials" not in data:
            raise ValidationError(f"Name the trials of which it is told {min(asked)}.", "trials")
        if "sites" in data and not asked:
            raise ValidationError(
                f"This is for {', '.join(SITE_EVENTS)}. Ask for one, or remove it.", "sites"
            )
