"""The bundle: a ledger as one JSON Lines file. `docs/ledger.md` specifies it.

A header comes first, then a line for each entry. A signed entry is followed by a line with its checkpoint.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

import msgspec

from armwise.ledger.chain import Broken
from armwise.ledger.checkpoint import Checkpoint, RetiredKey, Signers
from armwise.ledger.entry import FORMAT_VERSION, PARTS, Sealed

FORMAT = "armwise-bundle"
LONGEST_LINE_BYTES = 64 * 2**20
_CHUNK_BYTES = 2**16
_CHECKPOINT_LINE = b'{"checkpoint":'
_OTHER_FORMS = {
    (b"PK\x03\x04", b"\x1f\x8b"): "It is a compressed archive. Unzip it, and give the file in it.",
    (b"\xff\xfe", b"\xfe\xff", b"{\0", b"\0{"): (
        "It is in UTF-16, as PowerShell's > writes. Download it again with curl -o, or save it as UTF-8."
    ),
}


class NotReadable(Broken):
    """The file is not a bundle in the form that can be checked, which says nothing of the history in it."""


class Header(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = FORMAT_VERSION
    trial: str
    entries: int
    withheld: list[str]
    public_key: str
    secret: str | None  # repeated here once it is revealed, so that one pass can redraw every assignment
    later_secrets: list[str] | msgspec.UnsetType = msgspec.UNSET  # likewise, after a restore or a new key
    retired_keys: list[RetiredKey] | msgspec.UnsetType = msgspec.UNSET

    @classmethod
    def of(
        cls, trial: str, entries: int, withheld: list[str], signers: Signers, secrets: Sequence[bytes]
    ) -> "Header":
        """`secrets` are all of the trial's once it has closed, and none before."""
        first, *later = [each.hex() for each in secrets] or [""]
        return cls(
            trial=trial,
            entries=entries,
            withheld=withheld,
            public_key=signers.last,
            secret=first or None,
            later_secrets=later or msgspec.UNSET,
            retired_keys=list(signers.retired) or msgspec.UNSET,
        )

    @property
    def signers(self) -> Signers:
        return Signers(self.public_key, tuple(self.retired_keys or ()))

    def secrets(self) -> list[bytes]:
        written = [] if self.secret is None else [self.secret, *(self.later_secrets or ())]
        try:
            secrets = [*filter(None, map(bytes.fromhex, written))]
        except ValueError:
            secrets = []
        if self != self.of(self.trial, self.entries, self.withheld, self.signers, secrets):
            raise Broken("The secret in it is malformed.")
        return secrets


class _EntryLine(msgspec.Struct):
    """Hashes are of the exact text, so the members are kept as they stand."""

    entry: msgspec.Raw
    hash: str
    arms: msgspec.Raw = msgspec.Raw()
    results: msgspec.Raw = msgspec.Raw()
    personal: msgspec.Raw = msgspec.Raw()


class _CheckpointLine(msgspec.Struct):
    checkpoint: Checkpoint


_read_entry_line = msgspec.json.Decoder(_EntryLine).decode


def _entry_line(entry: Sealed, withheld: Iterable[str] = ()) -> bytes:
    parts = (
        f',"{name}":{text}'
        for name, text in zip(PARTS, entry[3:6], strict=True)
        if text and name not in withheld
    )
    return f'{{"entry":{entry.text},"hash":"{entry.hash}"{"".join(parts)}}}'.encode()


def _checkpoint_line(header: Header, entry: Sealed, signature: str) -> bytes:
    checkpoint = Checkpoint(
        header.trial, entry.sequence, entry.hash, header.signers.at(entry.sequence), signature
    )
    return msgspec.json.encode(_CheckpointLine(checkpoint))


def is_bundle(content: bytes) -> bool:
    """Whether it is meant as one."""
    return FORMAT.encode() in content[:200].replace(b"\0", b"")


def write(header: Header, entries: Iterable[Sealed]) -> Iterator[bytes]:
    chunk = bytearray(msgspec.json.encode(header) + b"\n")
    for entry in entries:
        chunk += _entry_line(entry, header.withheld) + b"\n"
        if entry.signature:
            chunk += _checkpoint_line(header, entry, entry.signature) + b"\n"
        if len(chunk) >= _CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


class BundleReader:
    """Reads a bundle in one pass. Each line must be exactly what `write` makes of its content."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._lines_read = 0
        self.line_number = 1  # where the entry in hand starts

    def header(self) -> Header:
        line = self._next_line()
        try:
            stated = msgspec.json.decode(line, type=dict)
            if stated.get("format") != FORMAT:
                raise NotReadable("This is not an Armwise bundle: its first line is not a bundle's header.")
            if stated.get("version") != FORMAT_VERSION:
                raise NotReadable(
                    f"This program reads bundle version {FORMAT_VERSION}, not {stated.get('version')!r}."
                )
            header = msgspec.convert(stated, Header)
        except (ValueError, RecursionError):
            if line.startswith(b'{"format":"%s"' % FORMAT.encode()) and b"\r" not in line:
                raise Broken("It is not whole, so it was cut or edited.") from None
            raise NotReadable(
                "Its first line is not a bundle's header. It is another kind of file, or was reformatted."
            ) from None
        if msgspec.json.encode(header) != line:
            raise Broken("The header was edited or reformatted.")
        return header

    def entries(self, header: Header) -> Iterator[Sealed]:
        line, sequence = self._next_line(), 0
        while line:
            self.line_number, sequence = self._lines_read, sequence + 1
            entry = self._entry(line, sequence)
            line = self._next_line()
            if line.startswith(_CHECKPOINT_LINE):
                signature = self._signature(line)
                if line != _checkpoint_line(header, entry, signature):
                    raise Broken(
                        "The checkpoint after it is not its own, so a line was edited, removed or moved."
                    )
                entry, line = entry._replace(signature=signature), self._next_line()
            yield entry
        self.line_number = self._lines_read

    def _entry(self, line: bytes, sequence: int) -> Sealed:
        try:
            read = _read_entry_line(line)
            arms, results, personal = (
                str(raw, "utf-8") or None for raw in (read.arms, read.results, read.personal)
            )
            entry = Sealed(sequence, read.hash, str(read.entry, "utf-8"), arms, results, personal)
        except (ValueError, RecursionError):
            raise Broken("Its line is not a whole entry, so it was cut or edited.") from None
        if _entry_line(entry) != line:
            raise Broken("Its line was edited or reformatted.")
        return entry

    def _signature(self, line: bytes) -> str:
        try:
            return msgspec.json.decode(line, type=_CheckpointLine).checkpoint.signature
        except (ValueError, RecursionError):
            raise Broken("Its checkpoint line is not whole, so it was cut or edited.") from None

    def _next_line(self) -> bytes:
        """Line endings and blank lines are not content, so a copy made on another system still verifies."""
        while line := self._file.readline(LONGEST_LINE_BYTES):
            self._lines_read += 1
            if len(line) == LONGEST_LINE_BYTES:
                raise Broken(f"A line is over the limit of {LONGEST_LINE_BYTES // 2**20} MiB.")
            if self._lines_read == 1:
                line = line.removeprefix(b"\xef\xbb\xbf")
            if line.strip(b" \t\r\n"):
                self._require_utf8(line)
                return line.rstrip(b"\r\n")
        return b""

    def _require_utf8(self, line: bytes) -> None:
        for openings, cause in _OTHER_FORMS.items() if self._lines_read == 1 else ():
            if line.startswith(openings):
                raise NotReadable(cause)
        try:
            line.decode()
        except UnicodeDecodeError:
            if line.endswith(b"\n"):  # otherwise it may have been cut inside a character
                raise NotReadable(f"Line {self._lines_read} is not UTF-8. Download it again.") from None
