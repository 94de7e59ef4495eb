"""STARTTLS, TLS and HTTPS against real servers whose certificates come from a private authority."""

import ssl
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.receivers import MailServer, WebServer, attempt

pytestmark = pytest.mark.parametrize("way", ["starttls", "tls", "https"])


def send(clinic, way, context):
    """Why it failed, and how many messages and passwords arrived."""
    if way == "https":
        with WebServer(context) as web:
            return attempt(clinic, {"webhook": {"url": web.url}}), len(web.requests)
    with MailServer(**{way: context}) as mail:
        failure = attempt(clinic, mail.settings(security=way, username="armwise", password="hunter2"))
    assert mail.logins == [("armwise", "hunter2", True)] * len(mail.letters)
    return failure, len(mail.letters)


def test_a_message_arrives_only_once_the_authority_is_trusted(clinic, authority, monkeypatch, way):
    assert send(clinic, way, authority.server()) == (None, 1)
    monkeypatch.setenv("SSL_CERT_FILE", f"{authority.file}.mistyped")
    assert "SSL_CERT_FILE names a file that cannot be read" in send(clinic, way, authority.server())[0]
    monkeypatch.delenv("SSL_CERT_FILE")
    failure, arrived = send(clinic, way, authority.server())
    assert ("does not lead to a trusted authority" in failure, arrived) == (True, 0)


def test_each_fault_of_a_certificate_is_named(clinic, authority, way):
    now, day = datetime.now(UTC), timedelta(1)
    for context, cause in [
        (authority.server("mail.example.org"), "is for another name"),
        (authority.server(not_before=now - 2 * day, not_after=now - day), "has expired"),
        (authority.server(not_before=now + day), "is not valid yet"),
    ]:
        failure, arrived = send(clinic, way, context)
        assert (cause in failure, arrived) == (True, 0), failure


def test_a_server_with_no_cipher_in_common_is_sent_nothing(clinic, authority, way):
    context = authority.server()
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    context.set_ciphers("AES128-SHA")
    failure, arrived = send(clinic, way, context)
    assert ("encrypted connection could not be agreed" in failure, arrived) == (True, 0), failure
