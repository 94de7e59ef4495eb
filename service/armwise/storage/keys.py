"""The key file. It signs checkpoints and encrypts secrets, and lives outside the database."""

import secrets
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand
from sqlalchemy import Connection, select

from armwise.errors import Misconfigured
from armwise.storage.files import created_whole
from armwise.storage.tables import installation

_KEY_BYTES = 32
_NONCE_BYTES = 12
_IN_FORCE = select(installation.c.public_key)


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
        return self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], owner.encode())


class Keyring:
    """The keys in the file, a line for each. The database names the one that is in force.

    The file is read again whenever a key is not found, so a running process follows a replacement.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.reload()

    def reload(self) -> None:
        self.keys = {each.public_key: each for each in map(Keys, _masters(self.path))}  # oldest first

    @property
    def newest(self) -> Keys:
        return [*self.keys.values()][-1]

    def in_force(self, connection: Connection) -> Keys:
        """It cannot be replaced until this transaction has ended."""
        return self.named(connection.scalar(_IN_FORCE.with_for_update(read=True)))

    def as_of(self, connection: Connection) -> Keys:
        """For a transaction that only reads."""
        return self.named(connection.scalar(_IN_FORCE))

    def named(self, public_key: str | None) -> Keys:
        if public_key not in self.keys:
            self.reload()
        if public_key not in self.keys:
            raise Misconfigured(
                f"The key file {self.path} belongs to another database, or is from before the key was "
                "replaced. Put back the right one."
            )
        return self.keys[public_key]

    def unseal(self, sealed: bytes, owner: str) -> bytes:
        for _ in range(2):
            for keys in reversed(self.keys.values()):
                with suppress(InvalidTag):
                    return keys.unseal(sealed, owner)
            self.reload()
        raise Misconfigured(
            f"The stored secret of {owner} has been altered, or the key file is from before the key was "
            "replaced. Check the key file, or restore a backup."
        )

    def add(self) -> None:
        """Earlier keys stay, since the trials' earlier secrets and earlier dumps need them."""
        masters = [*_masters(self.path), secrets.token_bytes(_KEY_BYTES)]
        with created_whole(self.path.resolve(), replacing=True) as scratch:
            scratch.write_text("".join(f"{each.hex()}\n" for each in masters))
        self.reload()


def create_key_file(path: Path) -> None:
    """Does nothing if the file is there, so processes that start together agree on one key."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError), created_whole(path) as scratch:
            scratch.write_text(secrets.token_hex(_KEY_BYTES) + "\n")


def _masters(path: Path) -> list[bytes]:
    try:
        masters = list(map(bytes.fromhex, path.read_text("utf-8-sig").split()))
    except FileNotFoundError:
        raise Misconfigured(
            f"The key file {path} is missing. Put it back from a backup: a new key cannot replace it."
        ) from None
    except ValueError:
        masters = []
    if set(map(len, masters)) != {_KEY_BYTES}:
        raise Misconfigured(f"The key file {path} is damaged. Put it back from a backup.")
    return masters
