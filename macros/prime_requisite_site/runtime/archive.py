"""Python files packed for the worker: the same bytes from every build of the same source."""

import gzip
import os
import subprocess
import sys
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from prime_requisite.errors import RulesError

from .cache import cached, digest
from .pyodide import PYTHON

_COMPILER_SETTINGS = {
    "SOURCE_DATE_EPOCH": "315532800",  # 1980, the first date that a zip can hold.
    "PYTHONHASHSEED": "0",
    "PYTHONNODEBUGRANGES": "1",
}


def can_compile() -> bool:
    """pyodide-build writes its host's bytecode, which only Pyodide's own version can run."""
    return sys.version_info[:2] == PYTHON


def read_zip(archive: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def pack(sources: Mapping[str, bytes], *, docstrings: bool) -> bytes:
    """A zip, precompiled where that is possible.

    It is gzipped whole rather than file by file: that is smaller, and the browser unpacks it
    faster than Python would.
    """
    archive = _write_zip(sources)
    if not can_compile():
        return cached(f"archives/{digest(archive)}", lambda: _gzip(archive))
    level = 1 if docstrings else 2
    return cached(f"archives/{digest(archive)}-{level}", lambda: _gzip(_compile(archive, level)))


def _compile(archive: bytes, optimization: int) -> bytes:
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "python.zip")
        path.write_bytes(archive)
        done = subprocess.run(
            [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", path],
            env={**os.environ, **_COMPILER_SETTINGS, "PYTHONOPTIMIZE": str(optimization)},
        )
        if done.returncode:
            raise RulesError("pyodide-build could not precompile the roller. Its reason is above.")
        return _write_zip(read_zip(path.read_bytes()))  # Again, to drop the time of day.


def _write_zip(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
