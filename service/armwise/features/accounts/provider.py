"""The OpenID provider, by the authorization code flow with PKCE. Authlib speaks the protocol."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

import structlog

from armwise.errors import Busy, Misconfigured, Unauthenticated
from armwise.methods.numerics.arrays import Json

_SETTINGS = [f"ARMWISE_OIDC_{name}" for name in ("ISSUER", "CLIENT_ID", "CLIENT_SECRET", "REDIRECT_URL")]
_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512"]
_TIMEOUT_SECONDS = 5
LEEWAY_SECONDS = 60  # for the provider's clock
MOST_CALLS_AT_ONCE = 4  # in each process, so that a provider that hangs leaves threads for an emergency
_DISCOVERY_SECONDS = 600
_calls = threading.BoundedSemaphore(MOST_CALLS_AT_ONCE)
_discovered: dict[str, tuple[float, Json]] = {}  # by issuer: until when it holds, and what it said


@dataclass(frozen=True)
class Provider:
    issuer: str
    client_id: str
    client_secret: str = field(repr=False)
    redirect_url: str

    @classmethod
    def from_environment(cls) -> "Provider | None":
        if not any(given := [os.environ.get(name, "") for name in _SETTINGS]):
            return None
        if not all(given):
            raise Misconfigured(f"Single sign-on also needs {_SETTINGS[given.index('')]}.")
        return cls(_secure(given[0]), given[1], given[2], _secure(given[3]))

    def address(self, state: str, nonce: str, verifier: str, afresh: bool) -> str:
        """Where the browser goes. `afresh` has the person sign in even if the provider knows them."""
        again = {"prompt": "login", "max_age": "0"} if afresh else {}
        with self._client() as client:
            endpoint = _secure(self._metadata(client)["authorization_endpoint"])
            return str(client.create_authorization_url(endpoint, state, verifier, nonce=nonce, **again)[0])

    def claims(self, code: str, nonce: str, verifier: str, now: datetime) -> Json:
        """Of the ID token that the code is exchanged for, once its signature and its claims have passed."""
        from authlib.oidc.core import CodeIDToken
        from joserfc import jwt
        from joserfc.jwk import KeySet

        with self._client() as client:
            metadata = self._metadata(client)
            with _one_of_few_calls():
                token = client.fetch_token(
                    _secure(metadata["token_endpoint"]),
                    grant_type="authorization_code",
                    code=code,
                    code_verifier=verifier,
                )
                keys = KeySet.import_key_set(_fetched(client, _secure(metadata["jwks_uri"])))
            signed = jwt.decode(token["id_token"], keys, _ALGORITHMS)
            expected: Json = {"iss": {"value": self.issuer}, "aud": {"value": self.client_id}}
            sent = {"nonce": nonce, "client_id": self.client_id, "access_token": token["access_token"]}
            CodeIDToken(signed.claims, signed.header, expected, sent).validate(
                int(now.timestamp()), LEEWAY_SECONDS
            )
        return signed.claims

    def _metadata(self, client: Any) -> Json:
        if (kept := _discovered.get(self.issuer)) and time.monotonic() < kept[0]:
            return kept[1]
        with _one_of_few_calls():
            metadata: Json = _fetched(client, f"{self.issuer.rstrip('/')}/.well-known/openid-configuration")
        if metadata["issuer"] != self.issuer:
            raise Unauthenticated(f"The provider calls itself {metadata['issuer']!r}. Tell an admin.")
        _discovered[self.issuer] = time.monotonic() + _DISCOVERY_SECONDS, metadata
        return metadata

    @contextmanager
    def _client(self) -> Iterator[Any]:
        # These are slow to import, and most installations never need them.
        from authlib.common.errors import AuthlibBaseError
        from authlib.integrations.requests_client import OAuth2Session
        from joserfc.errors import JoseError

        settings: Json = {
            "scope": "openid",
            "redirect_uri": self.redirect_url,
            "code_challenge_method": "S256",
        }
        try:
            with OAuth2Session(
                self.client_id, self.client_secret, default_timeout=_TIMEOUT_SECONDS, **settings
            ) as client:
                yield client
        except (AuthlibBaseError, JoseError) as error:
            raise Unauthenticated(f"The provider's answer was not accepted: {error}") from None
        except (OSError, LookupError, TypeError, ValueError) as error:
            _discovered.pop(self.issuer, None)  # so that nobody else is sent to a provider that is down
            structlog.get_logger().warning("single sign-on failed", cause=f"{type(error).__name__}: {error}")
            raise Unauthenticated(
                "The provider gave no usable answer. Try again, or use a password."
            ) from None


@contextmanager
def _one_of_few_calls() -> Iterator[None]:
    if not _calls.acquire(blocking=False):
        raise Busy(
            "Others are waiting for the provider. Try again in a moment, or use a password.", _TIMEOUT_SECONDS
        )
    try:
        yield
    finally:
        _calls.release()


def _fetched(client: Any, url: str) -> Any:
    (response := client.get(url, withhold_token=True, allow_redirects=False)).raise_for_status()
    return response.json()


def _secure(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme != "https" and (parts.scheme, parts.hostname) not in (
        ("http", "127.0.0.1"),
        ("http", "localhost"),
    ):
        raise Misconfigured(f"Single sign-on needs an https address, and not {url!r}.")
    return url
