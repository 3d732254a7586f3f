"""Rules as JSON for the tools, which do without explanations: those are on the pages."""

from typing import Any
from zlib import crc32

from prime_requisite.codec import as_json, encode

QUOTED_SECTIONS = ("topics", "values")
"""Those whose rules answer in Look up with their first paragraph."""

_LONG_PROSE = ("text", "says", "chose")


def brief_json(value: object) -> str:
    return as_json(_without_prose(encode(value)))


def _without_prose(node: Any, path: tuple[str, ...] = ("",)) -> Any:
    """A fingerprint stays, so that a comparison can tell that two are worded differently."""
    if node and isinstance(node, str) and path[-1] in _LONG_PROSE:
        opening = node.split("\n\n")[:1] if path[-3:][0] in QUOTED_SECTIONS else []
        return "\n\n".join([*opening, f"{crc32(node.encode()):08x}"[:6]])
    if isinstance(node, dict) and path[-1] != "rows":  # A column may have any name.
        return {name: _without_prose(value, (*path, name)) for name, value in node.items()}
    return node
