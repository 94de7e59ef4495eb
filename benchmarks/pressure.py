"""Enrolling as fast as a loopback server answers, from a client too light to matter."""

import os
import selectors
import socket
import time
import uuid
from contextlib import ExitStack
from itertools import count
from pathlib import Path

STRATA = {"sex": ["f", "m"]}
PEOPLE = [f'"strata": {{"sex": "{sex}"}}' for sex in STRATA["sex"]]  # each body's fields after the id


def enrol_while(keep_going, port, token, trial, clients, people=PEOPLE):
    """Each connection sends its next enrolment once the last is answered. Returns each one's seconds."""
    head = (
        f"POST /api/v1/trials/{trial}/participants HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
    )
    run, numbers, sent_at, waits = uuid.uuid4().hex[:8], count(), {}, []

    def send(connection):
        number = next(numbers)
        body = f'{{"id": "{run}-{number}", {people[number % len(people)]}}}'
        sent_at[connection] = time.perf_counter()
        connection.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())

    with ExitStack() as opened, selectors.DefaultSelector() as selector:
        for _ in range(clients):
            connection = opened.enter_context(socket.create_connection(("127.0.0.1", port)))
            selector.register(connection, selectors.EVENT_READ, bytearray())
            send(connection)
        while sent_at:
            for (connection, _, _, answer), _ in selector.select():
                answer += (received := connection.recv(2**16))
                assert received, "The server hung up."
                if _is_whole(answer):
                    assert answer.startswith(b"HTTP/1.1 201"), answer
                    waits.append(time.perf_counter() - sent_at.pop(connection))
                    answer.clear()
                    if keep_going():
                        send(connection)
    return waits


def _is_whole(answer):
    head, ended, body = answer.partition(b"\r\n\r\n")
    return ended and len(body) == int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0])


def for_seconds(seconds):
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() < deadline


def cpu_seconds(process):
    """Of a server and its workers, on Linux."""
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in process.members()]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")
