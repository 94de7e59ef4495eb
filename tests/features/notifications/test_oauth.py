"""Signing in to a mail server with XOAUTH2 and the client-credentials grant."""

import pytest

from armwise.features.audit import integrity
from armwise.runtime.network import ALLOW_LIST
from tests.support.receivers import MailServer, TokenServer, attempt


@pytest.fixture
def servers(authority):
    with MailServer(starttls=authority.server()) as mail, TokenServer(authority.server(), mail) as tokens:
        yield mail, tokens


def test_a_token_is_fetched_and_used_and_no_secret_is_stored_or_shown(either_clinic, servers, capfd):
    clinic, (mail, tokens) = either_clinic, servers
    assert attempt(clinic, mail.settings(security="starttls", oauth=tokens.oauth())) is None
    other = mail.settings(security="starttls", username="box@example.org", oauth=tokens.oauth(scope="smtp"))
    assert attempt(clinic, other) is None
    asked = {"grant_type": "client_credentials", "client_id": "app-1", "client_secret": tokens.SECRET}
    scopes = ("https://outlook.office365.com/.default", "smtp")
    assert tokens.requests == [asked | {"scope": scope} for scope in scopes]
    users = ("trial@example.org", "box@example.org")
    assert mail.logins == [(*pair, True) for pair in zip(users, sorted(mail.tokens), strict=True)]
    assert len(mail.letters) == 2
    stored = b"".join(path.read_bytes() for path in clinic.home.folder.glob("armwise.db*")).decode("latin-1")
    shown = str([clinic.admin.items("/destinations"), clinic.admin.items("/audit"), capfd.readouterr()])
    assert [each for each in ("app-1", tokens.SECRET, "t0ken") if each in stored + shown] == ["app-1"]
    assert all(verdict.ok for verdict in integrity.check_installation(clinic.service))


def test_a_token_endpoints_failure_is_named_without_its_words(clinic, servers):
    mail, tokens = servers
    settings = mail.settings(security="starttls", oauth=tokens.oauth(client_secret="0utdated"))
    for answer, cause in [
        (None, "401 (AADSTS7000215). The client id or the secret is wrong"),
        ((200, {}, b"<html>0utdated</html>"), "It gave no token"),
        ((400, {}, b'{"error": "0utdated"}'), "400. It gave no token"),
        ((200, {}, b'{"access_token": "a\\r\\nb"}'), "It gave no token"),
        ((307, {"Location": tokens.url}, b""), "a redirect"),
    ]:
        tokens.instead = answer
        failure = attempt(clinic, settings)
        assert failure.startswith("No OAuth token could be had")
        assert (cause in failure, "0utdated" in failure) == (True, False)
    assert mail.connections == 0


def test_the_token_endpoint_passes_the_same_guard_as_any_server(clinic, servers, monkeypatch):
    mail, tokens = servers
    settings = mail.settings(security="starttls", oauth=tokens.oauth())
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "token address. The server's certificate" in attempt(clinic, settings)
    monkeypatch.delenv(ALLOW_LIST)
    assert "token address. The address is private" in attempt(clinic, settings)
    assert (tokens.connections, tokens.requests) == (1, [])


def test_a_token_that_the_mail_server_will_not_take_is_named_but_not_quoted(clinic, servers):
    mail, tokens = servers
    settings = mail.settings(security="starttls", oauth=tokens.oauth())
    tokens.instead = 200, {}, b'{"access_token": "unconsented"}'
    for mail.replies in ({}, {"challenge": '{"status": "401"}'}):
        failure = attempt(clinic, settings)
        assert failure == "The mail server refused the OAuth token for this mailbox (535 5.7.3)."
    mail.mechanisms = {"PLAIN"}
    assert "does not offer sign-in with OAuth" in attempt(clinic, settings)


def test_half_a_sign_in_or_two_are_refused(clinic, servers):
    mail, tokens = servers
    without_secret = {name: each for name, each in tokens.oauth().items() if name != "client_secret"}
    for changes, cause in [
        ({"oauth": without_secret}, "client_secret"),
        ({"oauth": tokens.oauth(), "username": "a", "password": "b"}, "either `password` or `oauth`"),
        ({"oauth": tokens.oauth(token_url=f"{tokens.url}/?key=1")}, "without a query"),
        ({"ehlo_name": "app"}, "full domain name"),
    ]:
        assert cause in clinic.admin.put("/destinations/mail", mail.settings(**changes), expect=422)["detail"]
