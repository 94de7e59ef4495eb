"""What only a real server shows: signals, oversized bodies, dead clients and its log."""

import http.client
import json
import os
import signal
import socket
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from armwise.app import server
from armwise.app.server import THREADS, Listener
from armwise.ledger import bundle
from tests.support.client import Client
from tests.support.processes import (
    Process,
    address_of_a_failed_sign_in,
    command,
    eventually,
    serving,
)

MEBIBYTE = b" " * 2**20


def press_ctrl_c(process):
    os.killpg(process.process.pid, signal.SIGINT)


def terminate(process):
    os.kill(process.process.pid, signal.SIGTERM)


def connect(server, sending):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    connection.sendall(sending.encode())
    return connection


def start_of_post(token, path, length=None):
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    return (
        f"POST /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {token}\r\n{framing}\r\n\r\n"
    )


@pytest.mark.parametrize("stop", [terminate, press_ctrl_c])
def test_the_server_stops_cleanly_with_idle_connections_open(home, token, stop):
    with serving(home) as server:
        clients = [Client(server, token) for _ in range(3)]
        for client in clients:
            client.get("/trials")
        stop(server)
        assert [line for line in server.finish().splitlines()[1:] if '"event":"request"' not in line] == []
    Listener("127.0.0.1", server.port).require_free()
    # A worker that had to be killed would have left its write-ahead log behind.
    assert sorted(path.name for path in home.folder.iterdir()) == ["armwise.db", "armwise.key"]


def test_a_request_under_way_is_answered_before_the_server_stops(home, token):
    with serving(home, warm=True) as server:
        Client(server, token).start()
        head = start_of_post(token, "/trials/t/participants", 11).replace(
            "Host", "Expect: 100-continue\r\nHost"
        )
        with connect(server, head) as connection:
            assert b"100 Continue" in connection.recv(4096)
            terminate(server)
            with pytest.raises(subprocess.TimeoutExpired):
                server.process.wait(0.3)
            connection.sendall(b'{"id": "a"}')
            assert b" 201 " in connection.recv(4096)
        server.finish()


@pytest.mark.parametrize("stop", [terminate, press_ctrl_c])
def test_the_scheduler_stops_cleanly(home, token, stop):
    with Process(home, "scheduler", warm=True) as scheduler:
        eventually(lambda: "has started" in scheduler.log)
        stop(scheduler)
        assert len(scheduler.finish().splitlines()) == 1


def test_a_heartbeat_that_cannot_be_written_is_one_clear_line(home, token):
    said = command(home, "scheduler", "--heartbeat", home.folder / "absent" / "beat", expect=2)
    assert said.count("\n") == 1 and "beat: No such file" in said


def test_a_port_in_use_is_one_clear_line(home, token):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = command(home, "serve", "--port", taken.getsockname()[1], expect=2)
    assert said.count("\n") == 1 and "Try another --port" in said


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_that_sends_a_huge_body_before_reading_is_told_why_it_was_refused(home, token, chunked):
    with serving(home, warm=True) as server:
        client = Client(server, token)
        client.start()
        for sender, route, status in (
            (client, "participants", 413),
            (client, "outcomes", 413),
            (Client(server, "revoked"), "outcomes", 401),
        ):
            body = iter([MEBIBYTE] * 40) if chunked else MEBIBYTE * 40
            reply = sender.send("POST", f"/trials/t/{route}", data=body)
            assert (reply.status_code, reply.json["status"]) == (status, status)
        assert client.get("/trials/t")["enrolled"] == 0


def test_a_declared_length_over_the_limit_is_refused_before_the_body_is_sent(home, token):
    with serving(home, warm=True) as server, connect(server, start_of_post(token, "/trials", 10**12)) as sent:
        assert b" 413 " in sent.recv(4096)


def test_a_body_that_is_cut_short_changes_nothing(home, token):
    with serving(home, warm=True) as server:
        client = Client(server, token)
        client.start()
        for length, sent in ((100, '{"id": "a"}'), (None, 'b\r\n{"id": "a"}\r\n')):
            with connect(server, start_of_post(token, "/trials/t/participants", length) + sent) as cut:
                cut.shutdown(socket.SHUT_WR)
                assert b" 400 " in cut.recv(4096)
        assert client.get("/trials/t")["enrolled"] == 0


def be_impatient():
    server._SILENT_CLIENT_SECONDS = 1


def test_clients_that_fall_silent_in_mid_request_do_not_keep_the_server_from_others(home, token):
    halves = ["POST /api/v1/tri", start_of_post(token, "/trials", 100) + "{"]
    with serving(home, warm=True, prepare=be_impatient) as server, ExitStack() as connections:
        for half in halves * THREADS:
            connections.enter_context(connect(server, half))
        assert Client(server, token).get("/trials")["items"] == []


def test_the_log_quotes_no_request(home, token):
    with serving(home, warm=True) as server:
        client = Client(server, token)
        client.start()
        client.post("/trials/t/participants", {"id": "Ada Quill"})
        client.put("/trials/t/participants/Ada%20Quill/outcome", {"value": 7.25}, expect=422)
        # A careless client leaves the space unescaped, or miscounts a chunk.
        for request in (
            "GET /api/v1/trials/t/participants/Ada Quill HTTP/1.1\r\n\r\n",
            start_of_post(token, "/trials/t/participants") + '{"id": "Ada Quill"}\r\n\r\n',
        ):
            with connect(server, request) as connection:
                assert b" 400 " in connection.recv(4096)
        assert "Invalid request" in server.log
        assert not [word for word in ("Ada", "Quill", "7.25", token) if word in server.log]
        assert all(json.loads(line)["event"] for line in server.log.splitlines()[1:])


def fail_in_mid_export():
    def write(header, entries):
        yield b"{}\n"
        raise ValueError("Ada Quill is on cedar")

    bundle.write = write


def test_a_failure_in_mid_answer_breaks_the_answer_and_logs_no_data(home, token):
    with serving(home, warm=True, prepare=fail_in_mid_export) as server:
        client = Client(server, token)
        client.start(id="quiet-trial")
        with pytest.raises(http.client.IncompleteRead):
            client.send("GET", "/trials/quiet-trial/audit/bundle")
        assert "ValueError" in server.log
        assert not [word for word in ("Quill", "cedar", "quiet-trial") if word in server.log]


def serve_as_on_windows():
    server.sys = SimpleNamespace(platform="win32")


@pytest.mark.parametrize("prepare", [None, serve_as_on_windows], ids=["gunicorn", "waitress"])
@pytest.mark.parametrize(("proxies", "address"), [(0, "127.0.0.1"), (1, "192.0.2.2"), (2, "192.0.2.1")])
def test_a_failed_sign_in_is_counted_against_the_address_that_the_proxies_saw(
    home, token, proxies, address, prepare
):
    with serving(home, "--proxies", proxies, warm=True, prepare=prepare) as server:
        assert address_of_a_failed_sign_in(home, server.url, "192.0.2.1, 192.0.2.2") == address
