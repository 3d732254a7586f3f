"""Faults in a ruleset's files, gathered so that all are reported at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from prime_requisite.errors import RulesError


@dataclass(frozen=True, order=True)
class Place:
    file: Path
    line: int = 1


@dataclass(frozen=True, order=True)
class Finding:
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place.file}:{self.place.line}: {self.message}"


class FindingsError(RulesError):
    """One line for each finding, as `file:line: message`."""

    def __init__(self, *findings: Finding) -> None:
        self.findings = sorted(set(findings))
        super().__init__("\n".join(map(str, self.findings)))


def fault(place: Place, message: str) -> FindingsError:
    return FindingsError(Finding(place, message))


class Findings(list[Finding]):
    def add(self, place: Place, message: str) -> None:
        self.append(Finding(place, message))

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Note an error in the block as a finding, and carry on after it."""
        try:
            yield
        except FindingsError as error:
            self.extend(error.findings)
        except RulesError as error:
            self.add(place, str(error))

    def raise_any(self) -> None:
        if self:
            raise FindingsError(*self)
