"""The one way out to other servers. It reaches public addresses, encrypted, and what the operator allows."""

import http.client
import os
import socket
import ssl
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from armwise.errors import Refusal

ALLOW_LIST = "ARMWISE_ALLOWED_NETWORKS"
_CONNECT_SECONDS = 10
# By OpenSSL's X509_V_ERR numbers.
_CERTIFICATE_FAULTS = {
    9: "is not valid yet, by this machine's clock",
    10: "has expired",
    62: "is for another name",
    64: "is for another name",
}
_UNKNOWN_AUTHORITY = (2, 18, 19, 20, 21)
Networks = Sequence[IPv4Network | IPv6Network]


class Failed(Refusal):
    """Another server did not do as asked. The message quotes none of its data, so anyone may read it."""


class Reply(NamedTuple):
    status: int
    body: bytes


def allowed_networks() -> Networks:
    try:
        return [ip_network(each) for each in os.environ.get(ALLOW_LIST, "").replace(",", " ").split()]
    except ValueError:
        raise Failed(
            f"{ALLOW_LIST} must list addresses or networks, such as 10.1.2.3, 10.4.0.0/16."
        ) from None


def objection(address: str, encrypted: bool, allowed: Networks) -> str | None:
    """Why this numeric address may not be connected to."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address) and ip.ipv4_mapped:
        ip = ip.ipv4_mapped
    if any(ip in network for network in allowed):
        return None
    if not _is_public(ip):
        return f"The address is private. Only the operator can allow it, in {ALLOW_LIST}."
    return None if encrypted else f"The connection would not be encrypted, which only {ALLOW_LIST} can allow."


def _is_public(ip: IPv4Address | IPv6Address) -> bool:
    # A tunnel's address can stand for any IPv4 address at all.
    if isinstance(ip, IPv6Address) and (ip.sixtofour or ip.teredo or ip.is_site_local):
        return False
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


@contextmanager
def connected(host: str, port: int, encrypted: bool, seconds: float) -> Iterator[socket.socket]:
    """A socket that is cut after `seconds`, however slowly the other end drips. Its errors become Failed."""
    late, expired = f"The server did not answer within {seconds:g} seconds.", threading.Event()
    try:
        # TLS takes the socket over, so the timer keeps a handle of its own.
        with _connect(host, port, encrypted, seconds) as plain, plain.dup() as handle:
            timer = threading.Timer(seconds, _cut, (handle, expired))
            timer.daemon = True
            timer.start()
            try:
                yield plain
            finally:
                timer.cancel()
    except (OSError, http.client.HTTPException, UnicodeError) as error:
        raise Failed(late if expired.is_set() or isinstance(error, TimeoutError) else _cause(error)) from None
    if expired.is_set():
        raise Failed(late)


def _cut(handle: socket.socket, expired: threading.Event) -> None:
    expired.set()
    with suppress(OSError):
        handle.shutdown(socket.SHUT_RDWR)


def _connect(host: str, port: int, encrypted: bool, seconds: float) -> socket.socket:
    """The very address that passed is used, so the name cannot lead elsewhere at a second look-up."""
    allowed = allowed_networks()
    addresses = [str(each[4][0]) for each in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    passed = [address for address in addresses if not objection(address, encrypted, allowed)]
    if not passed:
        raise Failed(objection(addresses[0], encrypted, allowed) or "")
    *others, last = passed[:4]
    for address in others:
        with suppress(OSError):
            return _open(address, port, seconds)
    return _open(last, port, seconds)


def _open(address: str, port: int, seconds: float) -> socket.socket:
    opened = socket.create_connection((address, port), min(seconds, _CONNECT_SECONDS))
    opened.settimeout(seconds)
    return opened


def _cause(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return _certificate_fault(error)
    if isinstance(error, ssl.SSLError):
        if error.reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE"):
            return "The server does not speak TLS on this port."
        if "CERTIFICATE_REQUIRED" in (error.reason or ""):
            return "The server requires a client certificate, which cannot be given."
        return "An encrypted connection could not be agreed."
    if isinstance(error, socket.gaierror | UnicodeError):
        return "The server's name was not found."
    if isinstance(error, ConnectionRefusedError):
        return "The server refused the connection."
    return "The server could not be reached, or broke off."


def _certificate_fault(error: ssl.SSLCertVerificationError) -> str:
    if error.verify_code in _CERTIFICATE_FAULTS:
        return f"The server's certificate {_CERTIFICATE_FAULTS[error.verify_code]}."
    if error.verify_code not in _UNKNOWN_AUTHORITY:
        return f"The server's certificate is not valid: {error.verify_message}."
    named = os.environ.get("SSL_CERT_FILE")
    advice = (
        "SSL_CERT_FILE names a file that cannot be read."
        if named and not os.access(named, os.R_OK)
        else "The operator can trust a private one with SSL_CERT_FILE."
    )
    return f"The server's certificate does not lead to a trusted authority. {advice}"


def secured(plain: socket.socket, host: str) -> ssl.SSLSocket:
    return ssl.create_default_context().wrap_socket(plain, server_hostname=host)


def post(url: str, body: bytes, headers: Mapping[str, str], seconds: float, most_bytes: int = 0) -> Reply:
    """No redirect is followed and no proxy is used. With `most_bytes` of 0, the answer's body is not read."""
    parts = urlsplit(url)
    host, encrypted = parts.hostname or "", parts.scheme == "https"
    port, target = (
        parts.port or (443 if encrypted else 80),
        (parts.path or "/") + "?" * bool(parts.query) + parts.query,
    )
    with (
        connected(host, port, encrypted, seconds) as plain,
        closing(http.client.HTTPConnection(host, port)) as client,
    ):
        client.sock = secured(plain, host) if encrypted else plain
        client.request("POST", target, body, {"Host": parts.netloc, "User-Agent": "Armwise", **headers})
        with client.getresponse() as response:
            if 300 <= response.status < 400:
                raise Failed(f"The server answered {response.status}, a redirect. Give the final address.")
            content = response.read(most_bytes + 1) if most_bytes else b""
    if len(content) > most_bytes:
        raise Failed(f"The answer is over the limit of {most_bytes // 2**20} MiB.")
    return Reply(response.status, content)


_FIRST_RETRY_SECONDS = 5


def retry_delay(failures: int, longest: timedelta) -> timedelta:
    return min(timedelta(seconds=_FIRST_RETRY_SECONDS * 2 ** min(failures - 1, 20)), longest)
