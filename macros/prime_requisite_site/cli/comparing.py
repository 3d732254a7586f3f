"""Commands that compare rulesets."""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich.console import Group
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from prime_requisite.loading import load
from prime_requisite.rules.comparison import (
    MARKS,
    ColumnEntry,
    Comparison,
    Entry,
    Section,
    compare,
    shown_lines,
)
from prime_requisite.rules.comparison.report import report

from .options import JsonOption, console, print_json

app = typer.Typer()

_STYLES = {"better": "green", "worse": "red", "same": "dim", "dropped": "dim"}


@app.command()
def diff(
    left: Annotated[
        str, typer.Argument(help="The rules to start from: ids or files, joined by +.")
    ],
    right: Annotated[str, typer.Argument(help="The rules to compare with them.")],
    show_equal: Annotated[bool, typer.Option("--all", help="Show what is equal too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Show what changed, was added or was dropped between two sets of rules."""
    comparison = compare(load(left), load(right))
    if as_json:
        print_json(report(comparison))
        return
    console.print(comparison.headline, style="bold")
    sections = comparison.shown(show_equal)
    if sections:
        console.print(comparison.legend, style="dim")
    for section in sections:
        console.print(f"\n{section.title}", style="bold underline")
        for part in _parts(comparison, section, show_equal):
            console.print(Padding.indent(part, 2))


def _parts(comparison: Comparison, section: Section, show_equal: bool) -> Iterator[str | Group]:
    yield from section.notes
    entries = section.shown(show_equal)
    for entry in entries:
        if entry.has_details:
            yield _details(comparison, entry, show_equal)
    for _, label, named in comparison.named_only(entries):
        yield f"{label}: {', '.join(entry.name for entry in named)}"


def _details(comparison: Comparison, entry: Entry, show_equal: bool) -> Group:
    heading = Text(entry.name, style="bold")
    is_new = entry.verdict == "added"
    if is_new:
        heading.append(f"  {MARKS['added']}", style="not bold")
    lines, between = entry.lines, " → "
    if isinstance(entry, ColumnEntry):
        lines = (*entry.rows, *lines)
        if entry.verdict == "unlike":
            heading.append(f"\n{comparison.caution(entry)}", style="not bold")
            between = " | "
    grid = Table.grid(padding=(0, 2))
    for line in shown_lines(lines, show_equal):
        mark = Text("" if is_new else MARKS[line.verdict], _STYLES.get(line.verdict, ""))
        grid.add_row(Text(line.label), Text(between.join(line.values)), mark)
    return Group(heading, Padding.indent(grid, 2))
