"""Random keys, and the digests that stand for them in the database."""

import hashlib
import secrets
from pathlib import Path

from filelock import FileLock

SECRET_KEY_FILE = "secret.key"


def new_key() -> str:
    return secrets.token_hex(16)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def secret_key(folder: Path) -> str:
    """The key that signs cookies, made at the first start."""
    path = folder / SECRET_KEY_FILE
    with FileLock(folder / "start.lock"):
        if not path.exists():
            save_secret_key(folder, secrets.token_hex(32))
        return path.read_text().strip()


def save_secret_key(folder: Path, key: str) -> None:
    unfinished = folder / f"{SECRET_KEY_FILE}.new"
    unfinished.touch(mode=0o600)
    unfinished.write_text(key)
    unfinished.replace(folder / SECRET_KEY_FILE)
