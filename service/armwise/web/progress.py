"""Telling a browser how the long request that it waits for is going. `static/long-work.js` is the other end.

Before it follows a link or sends a form, the script sets a cookie that is named after the address and holds a
random ticket. It then asks for the ticket's progress. The answer to the request deletes the cookie, which is
the only way for a page to learn that a download has begun. If the person stops waiting or leaves, the script
asks once more with `stop`, which ends the work. No other site can do so, as only the page knows the ticket.
"""

import hashlib
import mmap
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from flask import Response, after_this_request, request

from armwise.runtime.background import progress
from armwise.web import browser

_SLOT = struct.Struct("16sQQ")  # a key, how many are done, and how many there are
_SLOTS = 4096
# The server imports this before it forks, so its workers share the memory, and any of them can answer.
# Another replica knows nothing, and the page then shows the time elapsed alone.
_board = mmap.mmap(-1, _SLOT.size * _SLOTS)
# The keys of abandoned requests, laid out alike. They are kept apart, or a report could overwrite one.
_abandoned = mmap.mmap(-1, _SLOT.size * _SLOTS)


@contextmanager
def shown_if_awaited() -> Iterator[None]:
    cookie = f"armwise-waiting{request.script_root}{request.path}".replace("/", "~")
    key, place = _slot_of(ticket := request.cookies.get(cookie, ""))
    if not ticket or _board[place].startswith(key):  # another tab's request has taken it
        yield
        return

    @after_this_request
    def end_the_wait(response: Response) -> Response:
        response.delete_cookie(cookie)
        return response

    _write(key, place, 0, 0)
    try:
        with (
            progress.reported_to(partial(_write, key, place)),
            progress.ended_when(lambda: _abandoned[place].startswith(key)),
        ):
            yield
    finally:
        if _board[place].startswith(key):
            _write(b"", place, 0, 0)


def answer() -> dict[str, int]:
    """Empty unless this very browser sent the request, and its work has told how far it is."""
    key, place = _slot_of(request.args.get("ticket", ""))
    if "stop" in request.args:
        _abandoned[place] = _SLOT.pack(key, 0, 0)
    found, done, total = _SLOT.unpack(_board[place])
    return {"done": done, "total": total} if found == key and total else {}


def _slot_of(ticket: str) -> tuple[bytes, slice]:
    """Two requests seldom share a slot, and then each only misses some of its reports."""
    key = hashlib.sha256(f"progress {browser.secret()} {ticket}".encode()).digest()[:16]
    start = int.from_bytes(key) % _SLOTS * _SLOT.size
    return key, slice(start, start + _SLOT.size)


def _write(key: bytes, place: slice, done: int, total: int) -> None:
    _board[place] = _SLOT.pack(key, done, total)
