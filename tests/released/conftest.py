"""What people stored in a released format keeps its meaning. The samples are never edited.

These tests read only what a user sees, so that they hold whatever becomes of the model.
"""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def among_the_samples(monkeypatch):
    monkeypatch.chdir(Path(__file__).parent / "format-1")
