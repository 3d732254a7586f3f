"""The values of the model as the text of a field, and back."""

import re
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from prime_requisite.hints import Shape
from prime_requisite.reader.rulesets.classes import read_scores
from prime_requisite.rules.model.levels import BY_SCORE
from prime_requisite.rules.scores import SCORE_LIMIT

from .draft import is_single

_NONE = "none"
"""An empty list, where having no list means something else."""
_OWN_LINE = re.compile(r"\s|[-*+] |\d+[.)] |[#>|]|$")


def is_typed(shape: Shape) -> bool:
    """Whether it all goes into one field: a single value, a list of those, or words by score."""
    if shape.form == "items":
        return all(map(is_typed, shape.parts))
    return is_single(shape) or is_by_score(shape)


def is_by_score(shape: Shape) -> bool:
    return shape.form == "entries" and BY_SCORE in shape.parts[0].marks


def takes_lines(shape: Shape) -> bool:
    """Words may hold commas, so each item has a line."""
    return is_by_score(shape) or (shape.form == "items" and shape.parts[0].type is not int)


def how_typed(shape: Shape) -> str:
    if is_by_score(shape):
        return "One to a line, as in `3 to 5: …`."
    if shape.form != "items":
        return ""
    if shape.parts[0].form == "items":
        return "One to a line, with commas between its parts."
    return f"One to a line, or `{_NONE}`." if shape.optional else "One to a line."


def as_text(shape: Shape, value: Any) -> str:
    if isinstance(value, Mapping):
        return "\n".join(f"{scores}: {said}" for scores, said in by_range(value).items())
    if value == [] and shape.optional:
        return _NONE
    if isinstance(value, list):
        items = (", ".join(map(str, it)) if isinstance(it, list) else str(it) for it in value)
        return ("\n" if takes_lines(shape) else ", ").join(items)
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def unwrapped(prose: str) -> str:
    """A paragraph on one line, since a field wraps it to a width of its own."""
    lines: list[str] = []
    for line in prose.split("\n"):
        if lines and lines[-1][:1] not in "#|" and not _OWN_LINE.match(line):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return "\n".join(lines)


def from_text(shape: Shape, text: str, inherited: Any) -> Any:
    """The reader judges what is typed. Only its division into items is done here."""
    if not (text := text.strip()):
        return None
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if is_by_score(shape):
        pairs = (line.partition(":") for line in lines)
        given = {scores.strip(): said.strip() for scores, _, said in pairs}
        covered = {str(score) for scores in given for score in read_scores(scores)}
        return given | by_range({key: None for key in inherited or () if key not in covered})
    if shape.form != "items":
        return text
    if shape.optional and text.lower() == _NONE:
        return []
    if not takes_lines(shape):
        return re.findall(r"[^\s,;/]+", text)
    if shape.parts[0].form == "items":
        return [[item.strip() for item in re.split(r"[,/]", line)] for line in lines]
    return lines


def by_range(by_score: Mapping[str, Any]) -> dict[str, Any]:
    ranges, scores = {}, sorted(map(int, by_score))
    for (_, said), run in groupby(
        enumerate(scores), lambda pair: (pair[1] - pair[0], by_score[str(pair[1])])
    ):
        low, *_, high = [score for _, score in run] * 2
        if low == -SCORE_LIMIT:
            ranges[f"{high} or less"] = said
        elif high == SCORE_LIMIT:
            ranges[f"{low}+"] = said
        else:
            ranges[str(low) if low == high else f"{low} to {high}"] = said
    return ranges
