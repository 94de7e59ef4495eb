"""The browser's one cookie, and the proof that a form came from our own page."""

import hashlib
import hmac
import re
import secrets
from urllib.parse import urlsplit

from flask import Response, g, request

from armwise.errors import Forbidden

_COOKIE = "armwise"
_SECRET = re.compile(r"[0-9a-f]{64}")


def _is_local() -> bool:
    """Not every browser returns a Secure cookie over plain HTTP, even to its own machine."""
    proxied = any(name in request.headers for name in ("Forwarded", "X-Forwarded-For", "X-Forwarded-Proto"))
    return not proxied and urlsplit(request.host_url).hostname in ("127.0.0.1", "::1", "localhost")


def _cookie_name() -> str:
    # With this prefix, no other site under the same domain can plant the cookie.
    return _COOKIE if _is_local() else f"__Host-{_COOKIE}"


def secret() -> str:
    """A session's secret after sign-in. Before it, a random value for the sign-in form to be tied to."""
    if "secret" not in g:
        sent = request.cookies.get(_cookie_name(), "")
        g.secret = sent if _SECRET.fullmatch(sent) else secrets.token_hex(32)
    return str(g.secret)


def replace_secret(new: str | None) -> None:
    g.secret = new or secrets.token_hex(32)


def store_secret(response: Response) -> Response:
    if "secret" in g and g.secret != request.cookies.get(_cookie_name()):
        response.set_cookie(_cookie_name(), g.secret, secure=not _is_local(), httponly=True, samesite="Lax")
    return response


def form_token() -> str:
    return hashlib.sha256(f"form {secret()}".encode()).hexdigest()


def require_own_form() -> None:
    genuine = hmac.compare_digest(request.form.get("csrf", "").encode(), form_token().encode())
    if not genuine or request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
        raise Forbidden(
            "This form is out of date or came from another site, so nothing was done. Open the page again. "
            "Armwise needs cookies, and HTTPS unless it runs on your own machine."
        )
