"""Worked examples, computed from the rules so that they follow every change to them."""

from markupsafe import Markup

from .scribe import Scribe


def worked_example(scribe: Scribe, path: str) -> Markup | None:
    return None
