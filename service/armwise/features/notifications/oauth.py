"""An access token for a mail server, by OAuth 2.0's client-credentials grant (RFC 6749, section 4.4)."""

import re
from urllib.parse import urlencode

import msgspec

from armwise.methods.numerics.arrays import Json
from armwise.runtime.network import Failed, post

MICROSOFT_SCOPE = "https://outlook.office365.com/.default"
_SECONDS = 15
_LARGEST_ANSWER_BYTES = 2**20
_TOKEN = re.compile(r"[!-~]+")
# An error's own description may quote the request, so only these words are passed on.
_ERRORS = {
    "invalid_client": "The client id or the secret is wrong, or the secret has expired.",
    "unauthorized_client": "The tenant has no such application, or does not let it sign in this way.",
    "invalid_scope": "It does not know the scope.",
    "invalid_request": "Check the tenant in the address.",
}


class _Answer(msgspec.Struct):
    access_token: str = ""
    error: str = ""
    error_codes: list[int] = []  # Microsoft's AADSTS numbers


def access_token(oauth: Json, client_secret: str) -> str:
    try:
        return _ask(oauth, client_secret)
    except Failed as failure:
        raise Failed(f"No OAuth token could be had from the token address. {failure}") from None


def _ask(oauth: Json, client_secret: str) -> str:
    form = {
        "grant_type": "client_credentials",
        "client_id": oauth["client_id"],
        "client_secret": client_secret,
        "scope": oauth.get("scope", MICROSOFT_SCOPE),
    }
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
    status, body = post(
        oauth["token_url"], urlencode(form).encode(), headers, _SECONDS, _LARGEST_ANSWER_BYTES
    )
    try:
        answer = msgspec.json.decode(body, type=_Answer)
    except (ValueError, RecursionError):
        answer = _Answer()
    if status == 200 and _TOKEN.fullmatch(answer.access_token):
        return answer.access_token
    numbers = "".join(f" (AADSTS{number})" for number in answer.error_codes[:1])
    advice = _ERRORS.get(answer.error, "It gave no token.")
    raise Failed(f"The server answered {status}{numbers}. {advice}")
