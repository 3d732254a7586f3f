"""The error that points into an expression."""

from collections.abc import Iterable

from prime_requisite.errors import RulesError, quoted


class DiceError(RulesError):
    """An expression that cannot be used: where the fault is, and whole expressions that mend it."""

    def __init__(self, problem: str, expression: str, position: int, fixes: Iterable[str] = ()):
        self.problem = problem
        self.expression = expression
        self.position = position
        """The index of the character at fault, or the length if something is missing."""
        self.fixes = tuple(fixes)
        place = "the end" if position >= len(expression) else f"character {position + 1}"
        advice = f" Try {' or '.join(map(quoted, self.fixes))}." if self.fixes else ""
        super().__init__(f"At {place} of {quoted(expression)}: {problem}{advice}")
