"""Changes made by someone without the key."""

import gzip
import hashlib
import io
import json

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from hypothesis import given, settings
from hypothesis import strategies as st

from armwise import verify
from tests.support.processes import command
from tests.support.workbooks import zipped


def check(lines):
    return verify(io.BytesIO(b"".join(lines)))


def entry_lines(lines):
    """Each entry's sequence number and its index among the lines."""
    return list(enumerate((index for index, line in enumerate(lines) if line.startswith(b'{"entry"')), 1))


@pytest.fixture(params=["blind", "closed"])
def lines(story, request):
    return getattr(story, request.param).splitlines(keepends=True)


def test_an_untouched_bundle_verifies_whatever_its_line_endings(lines):
    assert check(lines)
    assert check([b"\xef\xbb\xbf", *(line.replace(b"\n", b"\r\n") for line in lines), b"\r\n"])


def test_an_edited_entry_is_named(lines):
    for sequence, index in entry_lines(lines):
        edited = lines[index].replace(b'"at":"2030', b'"at":"2031')
        failure = check([*lines[:index], edited, *lines[index + 1 :]]).failure
        assert (failure.entry, failure.line) == (sequence, index + 1)


def test_a_removed_added_or_moved_line_fails_at_its_place(lines):
    for index in range(1, len(lines)):
        before, line, after = lines[:index], lines[index], lines[index + 1 :]
        swapped = [[*before, after[0], line, *after[1:]]] if after else []
        for changed in ([*before, *after], [*before, line, line, *after], *swapped):
            assert abs(check(changed).failure.line - (index + 1)) <= 1


def test_a_cut_end_fails_even_just_after_a_checkpoint(lines):
    for length in range(len(lines)):
        assert not check(lines[:length])


def test_a_cut_end_fails_even_if_the_header_is_made_to_fit(story):
    header, *lines = story.blind.splitlines(keepends=True)
    kept = lines[:5]
    fitted = json.dumps(json.loads(header) | {"entries": len(entry_lines(kept))}, separators=(",", ":"))
    assert "does not end with" in check([fitted.encode(), b"\n", *kept]).failure.reason


@settings(max_examples=300)
@given(
    place=st.floats(0, 1, exclude_max=True),
    flip=st.integers(1, 255),
    which=st.sampled_from(["blind", "closed"]),
)
def test_changing_any_byte_fails(story, place, flip, which):
    content = bytearray(getattr(story, which))
    content[int(place * (len(content) - 1))] ^= flip
    assert not check([content])


def test_changing_any_byte_of_the_header_fails(lines):
    for place in range(len(lines[0])):
        header = bytearray(lines[0])
        header[place] ^= 1
        assert not check([header, *lines[1:]]), header


def test_hidden_parts_cannot_be_stripped_from_a_bundle(story):
    header, *lines = story.unblinded.splitlines(keepends=True)
    stripped = [
        json.dumps(
            {k: v for k, v in json.loads(line).items() if k != "personal"}, separators=(",", ":")
        ).encode()
        + b"\n"
        if b'"participants.enrolled"' in line
        else line
        for line in lines
    ]
    assert "`personal` part was removed" in check([header, *stripped]).failure.reason


def test_a_later_version_is_refused_by_name(lines):
    assert "not 2" in check([lines[0].replace(b'"version":1', b'"version":2'), *lines[1:]]).failure.reason


def test_equal_hidden_values_have_different_hashes(story):
    plans = [json.loads(line) for line in story.closed.splitlines() if b'"plan.published"' in line]
    assert plans[1]["arms"]["values"] == plans[2]["arms"]["values"]
    assert plans[1]["entry"]["hidden"]["arms"] != plans[2]["entry"]["hidden"]["arms"]


def test_the_documented_format_is_enough_to_check_a_bundle_without_armwise(story):
    def sha256(text):
        return hashlib.sha256(text.encode()).hexdigest()

    def exact_text(line, member, start=0):
        start = line.index(f'"{member}":', start) + len(member) + 3
        return line[start : json.JSONDecoder().raw_decode(line, start)[1]]

    header, *lines = story.closed.decode().splitlines()
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(json.loads(header)["public_key"]))
    previous = sha256("armwise ledger 1:t")
    for line in lines:
        if checkpoint := json.loads(line).get("checkpoint"):
            statement = f"armwise checkpoint 1:t:{checkpoint['sequence']}:{previous}"
            key.verify(bytes.fromhex(checkpoint["signature"]), statement.encode())
            continue
        text = exact_text(line, "entry")
        assert json.loads(text)["previous"] == previous
        previous = sha256(text)
        for part, hashed in json.loads(text)["hidden"].items():
            assert sha256(exact_text(line, part, line.index(f',"{part}":{{"salt"'))) == hashed
    assert checkpoint


UNREADABLE = {
    "UTF-16": lambda bundle: bundle.decode().encode("utf-16"),
    "Unzip it": lambda bundle: zipped({"trial.jsonl": bundle}),
    "compressed": gzip.compress,
    "another kind of file": lambda bundle: b"<html>Sign in</html>",
    "not an Armwise bundle": lambda bundle: b'{"status": 401}',
    "Line 2 is not UTF-8": lambda bundle: bundle.replace(b'"entry"', b'"\xe4ntry"', 1),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_read_is_not_said_to_be_altered(story, home, tmp_path, cause):
    (path := tmp_path / "bundle").write_bytes(UNREADABLE[cause](story.closed))
    assert verify(path).failure.unreadable
    output = command(home, "verify", path, expect=2)
    assert "cannot be read" in output
    assert cause in output


def test_a_line_of_spaces_changes_nothing_and_an_edit_is_still_an_edit(story, home, tmp_path):
    assert check([b"\xef\xbb\xbf\r\n", story.closed.replace(b"\n", b"\n \t \n")])
    for edited in (story.closed.replace(b'"entry"', b'"Entry"', 1), story.closed[:40]):
        (path := tmp_path / "bundle").write_bytes(edited)
        assert "does NOT hold" in command(home, "verify", path, expect=1)
