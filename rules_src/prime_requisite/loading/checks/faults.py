"""What a check yields."""

from collections.abc import Iterator

Faults = Iterator[tuple[tuple[str, ...], str]]
"""Each is a path into the tree, and a message about what is there."""
