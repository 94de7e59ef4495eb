"""Talking to a real mail server, and naming the real cause when it refuses."""

import socket

import pytest

from armwise.features.notifications.mail import ehlo_name
from tests.support.receivers import MailServer, attempt, dripping_server

LOGIN = {"username": "armwise", "password": "hunter2"}


@pytest.mark.parametrize(
    ("machine", "setting", "sent"),
    [
        ("3f9c2a1b7d4e", {}, "[127.0.0.1]"),
        ("app.example.org", {}, "app.example.org"),
        ("app", {"ehlo_name": "trials.example.org"}, "trials.example.org"),
    ],
)
def test_a_strict_server_takes_the_name_given_in_ehlo(clinic, monkeypatch, machine, setting, sent):
    monkeypatch.setattr(socket, "gethostname", lambda: machine)
    with MailServer() as mail:
        assert attempt(clinic, mail.settings(**setting)) is None
    assert (mail.names, len(mail.letters)) == ([sent], 1)


def test_a_name_that_no_other_machine_knows_gives_way_to_the_address():
    for name in (
        "localhost.localdomain",
        "Mac.local",
        "my_pc.example.org",
        "büro.example.org",
        "10.1.2.3",
        "",
    ):
        assert ehlo_name(name, "10.1.2.3") == "[10.1.2.3]"
    assert ehlo_name("app", "fe80::1%eth0") == "[IPv6:fe80::1]"


REFUSALS = [
    ("greeting", "554 5.7.1 No service", "refused the connection in its greeting (554 5.7.1)"),
    ("greeting", "* OK IMAP4rev1 ready", "does not speak SMTP"),
    ("EHLO", "550 Bad name", "the name that was given in EHLO, trials.example.org (550)"),
    ("STARTTLS", "454 4.7.0 TLS not available", "refused STARTTLS (454 4.7.0)"),
    ("AUTH", "535 5.7.8 hunter2 is wrong", "refused the user name and password (535 5.7.8)"),
    ("AUTH", "454 4.7.0 Temporary failure", "could not check the user name and password"),
    ("AUTH", "535 5.7.139 Authentication unsuccessful, basic authentication is disabled", "Use OAuth"),
    ("AUTH", "535 5.7.139 SmtpClientAuthentication is disabled for the Tenant", "turned off SMTP sign-in"),
    ("MAIL", "553 5.7.1 Not yours", "refused the sender, trial@example.org (553 5.7.1)"),
    ("MAIL", "530 5.7.57 Client not authenticated to send mail", "requires a sign-in"),
    ("MAIL", "530 5.7.0 Must issue a STARTTLS command first", "requires encryption"),
    ("MAIL", "451 5.7.3 STARTTLS is required to send mail", "requires encryption (451 5.7.3)"),
    ("MAIL", "451 4.3.0 Try later", "could not take the mail for now"),
    ("DATA", "430 4.2.0 STOREDRV; mailbox logon failure", "could not open the sender's mailbox (430 4.2.0)"),
    ("DATA", "452 4.3.1 Insufficient system storage", "could not take the mail for now"),
    ("RCPT", "450 4.2.0 Greylisted", "the recipient desk@example.org (450 4.2.0)"),
    ("RCPT", "550 5.1.1 <helo@example.org>: User unknown", "the recipient desk@example.org (550 5.1.1)"),
    ("RCPT", "450 4.7.1 <x>: Helo command rejected: Host not found", "given in EHLO"),
    ("RCPT", "450 4.1.8 <x>: Sender address rejected: Domain not found", "refused the sender"),
    ("RCPT", "554 5.7.1 <x>: Client host rejected: Access denied", "no mail from this machine"),
    ("RCPT", "554 5.7.1 <x>: Relay access denied", "will not relay to desk@example.org"),
    ("RCPT", "421 4.3.2 Shutting down", "not available for now"),
    ("RCPT", None, "broke off. This happened at a recipient's address."),
    ("DATA", "554 5.7.1 Looks like spam", "refused the message itself (554 5.7.1)"),
    ("DATA", "554 5.2.252 SendAsDenied; not allowed to send as", "refused the sender"),
    ("DATA", None, "broke off. This happened at the message itself."),
]


@pytest.mark.slow
def test_each_failure_names_its_own_cause_and_no_secret(clinic, authority, capfd):
    with MailServer(starttls=authority.server()) as mail:
        settings = mail.settings(security="starttls", ehlo_name="trials.example.org", **LOGIN)
        for command, reply, cause in REFUSALS:
            mail.replies = {command: reply}
            failure = attempt(clinic, settings)
            assert cause in failure
            assert ("for now" in failure) == str(reply).startswith("4")
            assert ("desk@" in failure, "hunter2" in failure) == ("desk@" in cause, False)
    assert mail.letters == []
    assert "hunter2" not in str(capfd.readouterr())


@pytest.mark.parametrize(
    ("mechanisms", "security", "cause"),
    [
        ({"XOAUTH2"}, "starttls", "does not offer sign-in with a password. Use OAuth."),
        ({"PLAIN"}, "none", "does not offer to sign in. It may do so after STARTTLS."),
    ],
)
def test_a_password_is_not_sent_where_none_is_asked_for(clinic, authority, mechanisms, security, cause):
    with MailServer(starttls=authority.server()) as mail:
        mail.mechanisms = mechanisms
        assert cause in attempt(clinic, mail.settings(security=security, **LOGIN))
    assert mail.logins == []


@pytest.mark.parametrize("mechanisms", [{"LOGIN"}, {"PLAIN", "LOGIN"}])
def test_a_password_is_tried_once_for_each_attempt(clinic, authority, mechanisms):
    with MailServer(starttls=authority.server()) as mail:
        mail.mechanisms, settings = mechanisms, mail.settings(security="starttls", **LOGIN)
        assert attempt(clinic, settings) is None
        mail.replies = {"AUTH": "535 5.7.8 No"}
        assert "user name and password" in attempt(clinic, settings)
    assert mail.logins == [("armwise", "hunter2", True)] * 2


def test_a_server_that_knows_only_helo_gets_the_message(clinic):
    with MailServer() as mail:
        mail.replies = {"EHLO": "502 Not implemented"}
        assert (attempt(clinic, mail.settings()), len(mail.letters)) == (None, 1)


def test_a_message_that_was_taken_is_not_sent_again_because_quit_was_slow(clinic, monkeypatch):
    monkeypatch.setattr("armwise.features.notifications.mail.SECONDS", 2)
    with MailServer() as mail:
        mail.replies = {"seconds before QUIT": 10}
        assert (attempt(clinic, mail.settings()), len(mail.letters)) == (None, 1)


def test_the_wrong_security_for_a_port_is_named(clinic, authority, monkeypatch):
    with MailServer() as plain, MailServer(tls=authority.server()) as encrypted, dripping_server() as web:
        assert "does not speak TLS on this port" in attempt(clinic, plain.settings(security="tls"))
        assert "does not offer STARTTLS" in attempt(clinic, plain.settings(security="starttls"))
        assert "does not speak SMTP" in attempt(clinic, plain.settings(port=web.port))
        monkeypatch.setattr("armwise.features.notifications.mail.SECONDS", 0.3)
        assert "set the security to tls" in attempt(clinic, encrypted.settings(security="starttls"))
