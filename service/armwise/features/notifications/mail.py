"""Sending one email, a step at a time, so that a failure can say at which step it was."""

import base64
import re
import smtplib
import socket
import ssl
from collections.abc import Sequence
from contextlib import closing, suppress
from email.message import EmailMessage

from armwise.features.notifications.mail_refusals import Step, explain
from armwise.features.notifications.oauth import access_token
from armwise.methods.numerics.arrays import Json
from armwise.runtime.addresses import DOMAIN
from armwise.runtime.network import Failed, connected, secured

SECONDS = 30
_LOCAL_NAME = re.compile(r".*\.(local|localdomain|localhost|lan|home|internal)", re.IGNORECASE)
_WITH_A_PASSWORD = ("PLAIN", "LOGIN", "CRAM-MD5")
_UNKNOWN_COMMAND = (500, 502)


class _Refused(Failed):
    """The server's own answer, which needs no word on when it came."""


def send(letter: EmailMessage, recipients: Sequence[str], email: Json, credentials: Json) -> None:
    """If only some mailboxes are refused, the failure's `reached` lists the others."""
    oauth = email.get("oauth")
    secret = access_token(oauth, credentials["client_secret"]) if oauth else credentials["password"]
    session = _Session(email)
    try:
        with (
            connected(email["host"], email["port"], email["security"] != "none", SECONDS) as plain,
            closing(session),
        ):
            try:
                session.begin(plain)
                if secret:
                    session.sign_in(secret)
                refused = session.submit(letter, recipients)
            except smtplib.SMTPResponseException as error:
                raise session.refusal(error.smtp_code, error.smtp_error) from None
            except smtplib.SMTPServerDisconnected as error:
                # smtplib hides a timeout or a TLS alert behind this.
                raise (error.__context__ or error) from None
            session.say_goodbye()
    except Failed as failure:
        if session.step is None or isinstance(failure, _Refused):
            raise
        # A server that is slow over QUIT has the message all the same.
        if not session.finished:
            silent = session.step == Step.GREETING and email["security"] != "tls"
            advice = " If the port expects TLS from the start, set the security to tls." if silent else ""
            raise Failed(f"{failure} This happened at {session.step}.{advice}") from None
    if refused:
        reached = [each for each in recipients if each not in refused]
        raise Failed(" ".join(dict.fromkeys(refused.values())), reached=reached)


def ehlo_name(host_name: str, address: str) -> str:
    """RFC 5321, section 4.1.4: the machine's full domain name or, if it has none, its address in brackets."""
    if DOMAIN.match(host_name) and not _LOCAL_NAME.fullmatch(host_name):
        return host_name
    return f"[IPv6:{address.partition('%')[0]}]" if ":" in address else f"[{address}]"


class _Session(smtplib.SMTP):
    """Speaks over a socket that has passed the guard, rather than looking the name up again."""

    def __init__(self, email: Json) -> None:
        super().__init__(local_hostname="unset")  # or smtplib would look one up
        self.email, self._host = email, email["host"]
        self.step: Step | None = None
        self.finished = False

    def begin(self, plain: socket.socket) -> None:
        security = self.email["security"]
        self.name = self.email.get("ehlo_name") or ehlo_name(socket.gethostname(), plain.getsockname()[0])
        self.step = Step.TLS
        self.sock = secured(plain, self._host) if security == "tls" else plain
        self.step = Step.GREETING
        self._require(self.getreply(), 220)
        self._introduce()
        if security == "starttls":
            self.step = Step.TLS
            if not self.has_extn("starttls"):
                raise _Refused("The mail server does not offer STARTTLS, so it was sent nothing.")
            self.starttls(context=ssl.create_default_context())
            self._introduce()

    def _introduce(self) -> None:
        self.step = Step.EHLO
        reply = self.ehlo(self.name)
        self._require(self.helo(self.name) if reply[0] in _UNKNOWN_COMMAND else reply, 250)

    def sign_in(self, secret: str) -> None:
        """`secret` is the access token if there is OAuth, and otherwise the password."""
        self.step = Step.SIGN_IN
        offered = set(self.esmtp_features.get("auth", "").upper().split())
        user: str = self.email.get("username") or self.email["sender"]
        if not offered:
            advice = " It may do so after STARTTLS." if self.has_extn("starttls") else ""
            raise _Refused(f"The mail server does not offer to sign in.{advice}")
        if "oauth" in self.email:
            if "XOAUTH2" not in offered:
                raise _Refused("The mail server does not offer sign-in with OAuth (XOAUTH2).")
            self._sign_in_with_token(user, secret)
        elif usable := [each for each in _WITH_A_PASSWORD if each in offered]:
            self._sign_in_with_password(user, secret, usable)
        else:
            advice = " Use OAuth." if "XOAUTH2" in offered else ""
            raise _Refused(f"The mail server does not offer sign-in with a password.{advice}")

    def _sign_in_with_password(self, user: str, password: str, usable: Sequence[str]) -> None:
        """Once. `login` would try every way, which hastens a lock-out and hides the first answer."""
        # CRAM-MD5 does not send the password, but many servers offer it and cannot check it.
        way = "CRAM-MD5" if self.email["security"] == "none" and "CRAM-MD5" in usable else usable[0]
        self.user, self.password = user, password
        answer = {"PLAIN": self.auth_plain, "LOGIN": self.auth_login}.get(way, self.auth_cram_md5)
        self.auth(way, answer, initial_response_ok=way == "PLAIN")

    def _sign_in_with_token(self, user: str, token: str) -> None:
        # A token is too long to go on the command's own line (RFC 4954, section 4).
        self._require(self.docmd("AUTH", "XOAUTH2"), 334)
        reply = self.docmd(base64.b64encode(f"user={user}\1auth=Bearer {token}\1\1".encode()).decode())
        # Some servers explain a refusal in a challenge, and give its code only after an empty line.
        self._require(self.docmd("") if reply[0] == 334 else reply, 235)

    def submit(self, letter: EmailMessage, recipients: Sequence[str]) -> dict[str, str]:
        """Returns why each mailbox that was refused was. The others have the message."""
        self.step = Step.SENDER
        self._require(self.mail(self.email["sender"]), 250)
        self.step, refused = Step.RECIPIENT, {}
        for recipient in recipients:
            code, text = self.rcpt(recipient)
            if code == 421:
                raise self.refusal(code, text, recipient)
            if code not in (250, 251):
                refused[recipient] = str(self.refusal(code, text, recipient))
        if len(refused) < len(set(recipients)):
            self.step = Step.DATA
            self._require(self.data(letter.as_bytes()), 250)
        self.finished = True
        return refused

    def say_goodbye(self) -> None:
        with suppress(OSError):
            self.quit()

    def _require(self, reply: tuple[int, bytes], expected: int) -> None:
        if reply[0] != expected:
            raise self.refusal(*reply)

    def refusal(self, code: int, text: bytes | str, recipient: str = "a mailbox") -> _Refused:
        what = "the OAuth token for this mailbox" if "oauth" in self.email else "the user name and password"
        facts = {"ehlo": self.name, "credentials": what, "sender": self.email["sender"]}
        reply = text.encode() if isinstance(text, str) else text
        return _Refused(explain(self.step or Step.GREETING, code, reply, recipient=recipient, **facts))
