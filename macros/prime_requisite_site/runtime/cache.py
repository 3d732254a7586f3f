"""Files kept between builds, in the user's cache folder. A build can always do without them."""

import logging
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import pooch

DIGEST_LENGTH = 12

log = logging.getLogger(f"mkdocs.plugins.{__name__}")


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:DIGEST_LENGTH]


def cache_path(name: str) -> Path:
    return Path(pooch.os_cache("prime-requisite"), name)


def store(folder: Path, files: dict[str, bytes]) -> None:
    """Write by renaming, so that a build running alongside sees each file whole or not at all."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            for name, content in files.items():
                draft = Path(scratch, name)
                draft.write_bytes(content)
                draft.replace(folder / name)
    except OSError as error:
        log.info(f"Cannot write to {folder} ({error.strerror}), so the next build is no faster.")


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """A kept file starts with the digest of the rest, which shows if it has been damaged since."""
    path = cache_path(name)
    with suppress(OSError):
        kept = path.read_bytes()
        content = kept[DIGEST_LENGTH:]
        if kept[:DIGEST_LENGTH] == digest(content).encode():
            return content
    content = make()
    store(path.parent, {path.name: digest(content).encode() + content})
    return content
