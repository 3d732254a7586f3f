"""Files kept between builds, in the user's cache folder."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import pooch

DIGEST_LENGTH = 12


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:DIGEST_LENGTH]


def cache_path(name: str) -> Path:
    return Path(pooch.os_cache("prime-requisite"), name)


def store(path: Path, content: bytes) -> None:
    """Write by renaming, so that a build running alongside sees the whole file or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    path = cache_path(name)
    if not path.exists():
        store(path, make())
    return path.read_bytes()
