"""The second bundle, for rules that were never built: the libraries that read and draw them."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from .packing import trim

LIBRARIES = {
    "beautifulsoup4": "bs4",
    "Jinja2": "jinja2",
    "markdown-it-py": "markdown_it",
    "MarkupSafe": "markupsafe",
    "mdurl": "mdurl",
    "ruamel.yaml": "ruamel",
}
"""Each one's package."""

# Only its guess at an encoding is used, which needs the rest for type hints alone.
HOLLOWED = {
    "bs4/__init__.py": b"",
    "bs4/_typing.py": b"_Encoding, _Encodings = str, list",
    "typing_extensions.py": b"from typing import Literal",
}

# What those libraries import, or look up by name, only when they come to need it.
_LATE = b"""
import jinja2.debug, markupsafe._native, ruamel.yaml.main, zipfile._path
import encodings.cp1252, encodings.cp437, encodings.punycode, encodings.unicode_escape
import encodings.utf_8_sig, encodings.utf_16, encodings.utf_16_be, encodings.utf_16_le
import encodings.utf_32_be, encodings.utf_32_le
"""


def with_libraries(
    stdlib: Mapping[str, bytes], started: Mapping[str, bytes], ours: Mapping[str, bytes]
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The standard library that the worker starts with, and the rest of what our files need.

    Python cannot import one package from two places, so the first also has the further modules
    of its own packages.
    """
    program = [source for path, source in ours.items() if path.endswith(".py")]
    needed = trim({**stdlib, **_library_files(), **HOLLOWED}, [*program, _LATE])
    packages = {path.partition("/")[0] for path in started if "/" in path}
    rest = {path: source for path, source in needed.items() if path not in started}
    early = {path: source for path, source in rest.items() if path.partition("/")[0] in packages}
    return {**started, **early}, {
        **{path: rest[path] for path in rest if path not in early},
        **ours,
    }


def _library_files() -> dict[str, bytes]:
    files = {"ruamel/__init__.py": b""}
    for package in LIBRARIES.values():
        spec = find_spec(package)
        for folder in map(Path, (spec and spec.submodule_search_locations) or ()):
            sources = sorted(folder.rglob("*.py"))
            files |= {it.relative_to(folder.parent).as_posix(): it.read_bytes() for it in sources}
    return files
