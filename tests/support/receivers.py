"""Real HTTP and SMTP servers on loopback, which can be down, slow or failing."""

import asyncio
import email
import email.policy
import json
import re
import socketserver
import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl

import trustme
from aiosmtpd import smtp


class Authority:
    """A private certificate authority. `file` is what SSL_CERT_FILE must name."""

    def __init__(self, folder):
        self._own, self.file = trustme.CA(), folder / "authority.pem"
        self._own.cert_pem.write_to_path(self.file)

    def issue(self, name="127.0.0.1", **dates):
        return self._own.issue_cert(name, **dates)

    def server(self, name="127.0.0.1", **dates):
        self.issue(name, **dates).configure_cert(context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
        return context


def certificate(folder):
    """A server's TLS context for 127.0.0.1, and one file with its key and what a client must trust."""
    authority, path = Authority(folder), folder / "loopback.pem"
    path.write_bytes(authority.issue().private_key_and_cert_chain_pem.bytes() + authority.file.read_bytes())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context, path


class Loopback(socketserver.ThreadingTCPServer):
    """It holds its port from the start, but refuses connections until `start`. A `with` block starts it."""

    daemon_threads, block_on_close = True, False

    def __init__(self, handler, tls=None):
        super().__init__(("127.0.0.1", 0), handler, bind_and_activate=False)
        self.server_bind()
        self.port, self.tls, self.connections = self.server_address[1], tls, 0
        self.answering, self._started = threading.Event(), False
        self.answering.set()

    def start(self):
        self.server_activate()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        self._started = True

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.answering.set()
        if self._started:
            self.shutdown()
        self.server_close()

    def finish_request(self, request, address):
        self.connections += 1
        with (
            suppress(OSError),
            self.tls.wrap_socket(request, server_side=True) if self.tls else request as opened,
        ):
            super().finish_request(opened, address)


class _Http(BaseHTTPRequestHandler):
    def do_POST(self):
        status, headers, body = self.server.answer(self, self.rfile.read(int(self.headers["Content-Length"])))
        self.server.answering.wait(60)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class WebServer(Loopback):
    def __init__(self, tls=None):
        super().__init__(_Http, tls)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        self.status, self.headers, self.requests = 204, {}, []

    def answer(self, request, body):
        self.requests.append((request.path, request.headers, body))
        return self.status, self.headers, b""


class _Drip(socketserver.BaseRequestHandler):
    def handle(self):
        self.request.sendall(b"HTTP/1.1 200 OK\r\nSlow: ")
        for _ in range(500):
            self.request.sendall(b"x")
            threading.Event().wait(0.02)


def dripping_server():
    """It is never silent for long enough to time a read out."""
    return Loopback(_Drip)


class _Session(smtp.SMTP):
    line_length_limit = 12288  # RFC 4954's, for a line of a sign-in

    async def push(self, status):
        if str(status).startswith(f"220 {self.hostname}"):
            status = self.event_handler.replies.get("greeting", status)
        await super().push(status)

    async def smtp_STARTTLS(self, arg):
        refusal = self.event_handler.replies.get("STARTTLS")
        await (self.push(refusal) if refusal else super().smtp_STARTTLS(arg))

    def connection_lost(self, error):
        super().connection_lost(error)
        self.ended.set()


class _Smtp(socketserver.BaseRequestHandler):
    """Hands each connection to aiosmtpd."""

    def handle(self):
        self.server.answering.wait(60)
        with suppress(TimeoutError):
            asyncio.run(asyncio.wait_for(self._serve(), 60))

    async def _serve(self):
        mail = self.server
        session = _Session(
            mail,
            hostname="loopback",
            tls_context=mail.starttls,
            authenticator=mail.check_password,
            auth_require_tls=bool(mail.starttls),
            auth_exclude_mechanism={"PLAIN", "LOGIN", "XOAUTH2"} - mail.mechanisms,
        )
        session.ended = asyncio.Event()
        loop = asyncio.get_running_loop()
        await loop.connect_accepted_socket(lambda: session, self.request.dup(), ssl=mail.implicit_tls)
        await session.ended.wait()


class MailServer(Loopback):
    """As Postfix can, it refuses a bare name in EHLO, and says so only at RCPT.

    `replies` replaces the answer to a command, or the greeting. With None for one, it hangs up instead.
    """

    def __init__(self, tls=None, starttls=None):
        super().__init__(_Smtp)
        self.implicit_tls, self.starttls, self.mechanisms = tls, starttls, {"PLAIN", "LOGIN", "XOAUTH2"}
        self.status, self.replies, self.unknown, self.tokens = 250, {}, set(), set()
        self.letters, self.logins, self.names = [], [], []

    def _reply(self, server, command, usual=smtp.MISSING):
        if (reply := self.replies.get(command, usual)) is None:
            server.transport.abort()
            return "421 gone"
        return reply

    def _note_login(self, server, user, secret):
        self.logins.append((user, secret, server.transport.get_extra_info("ssl_object") is not None))

    def check_password(self, server, session, envelope, mechanism, given):
        self._note_login(server, given.login.decode(), given.password.decode())
        return smtp.AuthResult(
            success="AUTH" not in self.replies, handled=False, message=self.replies.get("AUTH")
        )

    async def auth_XOAUTH2(self, server, arguments):
        given = (await server.challenge_auth("")).decode()
        user, token = re.fullmatch("user=(.+)\1auth=Bearer (.+)\1\1", given).groups()
        self._note_login(server, user, token)
        if token not in self.tokens and "challenge" in self.replies:
            await server.challenge_auth(self.replies["challenge"])
        refusal = None if token in self.tokens else f"535 5.7.3 Authentication unsuccessful for {token}"
        return smtp.AuthResult(success=not refusal, handled=False, message=refusal)

    async def handle_EHLO(self, server, session, envelope, name, responses):
        self.names.append(name)
        session.host_name = name
        return [self._reply(server, "EHLO")] if "EHLO" in self.replies else responses

    async def handle_MAIL(self, server, *_):
        return self._reply(server, "MAIL")

    async def handle_RCPT(self, server, session, envelope, mailbox, options):
        if "." not in session.host_name:
            return f"504 5.5.2 <{session.host_name}>: Helo command rejected: need fully-qualified hostname"
        if mailbox in self.unknown:
            return f"550 5.1.1 <{mailbox}>: Recipient address rejected: User unknown"
        return self._reply(server, "RCPT")

    async def handle_DATA(self, server, session, envelope):
        reply = self._reply(server, "DATA", f"{self.status} done")
        if reply.startswith("250"):
            letter = email.message_from_bytes(envelope.content, policy=email.policy.SMTP)
            self.letters.append((envelope.rcpt_tos, letter))
        return reply

    async def handle_QUIT(self, *_):
        await asyncio.sleep(self.replies.get("seconds before QUIT", 0))
        return smtp.MISSING

    def settings(self, **changes):
        usual = {"to": ["desk@example.org"], "sender": "trial@example.org", "security": "none"}
        return {"email": usual | {"host": "127.0.0.1", "port": self.port} | changes}


class TokenServer(WebServer):
    """A token endpoint, which answers as Microsoft's does. `mail` takes the tokens that it issues."""

    SECRET = "s3cr+t&Q~="

    def __init__(self, tls, mail):
        super().__init__(tls)
        self.mail, self.instead = mail, None

    def oauth(self, **changes):
        usual = {"token_url": f"{self.url}/tenant/oauth2/v2.0/token", "client_id": "app-1"}
        return usual | {"client_secret": self.SECRET} | changes

    def answer(self, request, body):
        self.requests.append(form := dict(parse_qsl(body.decode())))
        if self.instead:
            return self.instead
        if form["client_secret"] != self.SECRET:
            said = f"AADSTS7000215: Invalid client secret provided: {form['client_secret']}"
            error = {"error": "invalid_client", "error_description": said, "error_codes": [7000215]}
            return 401, {}, json.dumps(error).encode()
        self.mail.tokens.add(token := f"eyJ{len(self.requests)}." + "t0ken" * 400)
        return (
            200,
            {},
            json.dumps({"token_type": "Bearer", "expires_in": 3599, "access_token": token}).encode(),
        )


def attempt(clinic, settings):
    """Send a test message to a new destination. Returns why it failed, or None."""
    name = f"d{len(clinic.admin.items('/destinations'))}"
    clinic.admin.put(f"/destinations/{name}", settings)
    clinic.admin.post(f"/destinations/{name}/test", expect=202)
    clinic.tick()
    (message,) = clinic.admin.items(f"/destinations/{name}/messages")
    assert bool(message["failure"]) != bool(message["delivered_at"])
    return message["failure"]
