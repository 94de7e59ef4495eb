"""Real HTTP and SMTP servers on loopback, which can be down, slow or failing."""

import base64
import email
import email.policy
import ipaddress
import socket
import socketserver
import ssl
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def certificate(folder):
    """A server's TLS context for 127.0.0.1, and the file that a client must trust."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=loopback")
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem, path = serialization.Encoding.PEM, folder / "loopback.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(signed.public_bytes(pem) + private)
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


class _Smtp(socketserver.StreamRequestHandler):
    def say(self, line):
        self.connection.sendall(line.encode() + b"\r\n")

    def handle(self):
        server, recipients = self.server, []
        server.answering.wait(60)
        self.say("220 loopback")
        while line := self.rfile.readline().decode().strip():
            verb, _, rest = line.partition(" ")
            match verb.upper():
                case "EHLO":
                    self.say(
                        "250-loopback\r\n" + "250-STARTTLS\r\n" * bool(server.starttls) + "250 AUTH PLAIN"
                    )
                case "STARTTLS":
                    self.say("220 go on")
                    self.connection = server.starttls.wrap_socket(self.connection, server_side=True)
                    self.rfile = self.connection.makefile("rb")
                case "AUTH":
                    encrypted = isinstance(self.connection, ssl.SSLSocket)
                    server.logins.append(
                        (*base64.b64decode(rest.split()[1]).decode().split("\0")[1:], encrypted)
                    )
                    self.say("235 welcome")
                case "RCPT" if (mailbox := rest[4:-1]) not in server.unknown:
                    recipients.append(mailbox)
                    self.say("250 ok")
                case "RCPT":
                    self.say("550 no such mailbox")
                case "DATA":
                    self.say("354 go on")
                    content = b"".join(iter(self.rfile.readline, b".\r\n"))
                    if server.status == 250:
                        server.letters.append(
                            (recipients, email.message_from_bytes(content, policy=email.policy.SMTP))
                        )
                    self.say(f"{server.status} done")
                case "QUIT":
                    return self.say("221 bye")
                case _:
                    self.say("250 ok")
        return None

    def finish(self):
        super().finish()
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_RDWR)
        self.connection.close()


class MailServer(Loopback):
    def __init__(self, tls=None, starttls=None):
        super().__init__(_Smtp, tls)
        self.starttls, self.status, self.unknown, self.letters, self.logins = starttls, 250, set(), [], []

    def settings(self, **changes):
        usual = {"to": ["desk@example.org"], "sender": "trial@example.org", "security": "none"}
        return {"email": usual | {"host": "127.0.0.1", "port": self.port} | changes}
