"""The key file. It signs checkpoints and encrypts secrets, and lives outside the database."""

import secrets
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

from armwise.errors import Misconfigured
from armwise.storage.files import created_whole

_KEY_BYTES = 32
_NONCE_BYTES = 12


class Keys:
    def __init__(self, master: bytes) -> None:
        def derive(purpose: bytes) -> bytes:
            return HKDFExpand(SHA256(), _KEY_BYTES, purpose).derive(master)

        self.signing = Ed25519PrivateKey.from_private_bytes(derive(b"armwise signing"))
        self.public_key = self.signing.public_key().public_bytes_raw().hex()
        self._cipher = AESGCM(derive(b"armwise sealing"))

    def seal(self, secret: bytes, owner: str) -> bytes:
        """Encrypt a secret. It opens only for the same `owner`, so it cannot be moved to another row."""
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, secret, owner.encode())

    def unseal(self, sealed: bytes, owner: str) -> bytes:
        try:
            return self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], owner.encode())
        except InvalidTag:
            raise Misconfigured(f"The stored secret of {owner} has been altered. Restore a backup.") from None


def create_key_file(path: Path) -> None:
    """Does nothing if the file is there, so processes that start together agree on one key."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError), created_whole(path) as scratch:
            scratch.write_text(secrets.token_hex(_KEY_BYTES) + "\n")


def read_key_file(path: Path) -> Keys:
    try:
        master = bytes.fromhex(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        raise Misconfigured(
            f"The key file {path} is missing. Put it back from a backup: a new key cannot replace it."
        ) from None
    except ValueError:
        master = b""
    if len(master) != _KEY_BYTES:
        raise Misconfigured(f"The key file {path} is damaged. Put it back from a backup.")
    return Keys(master)
