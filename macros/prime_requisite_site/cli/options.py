"""The options and output that commands share."""

import json
from typing import Annotated

import typer
from rich.console import Console

from prime_requisite.rules.codec import encode

RulesOption = Annotated[
    str,
    typer.Option(
        "--rules",
        "-r",
        help="A base and any add-ons, joined by +. A part may be the path of a ruleset file.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
SeedOption = Annotated[int | None, typer.Option(help="Make the rolls repeatable.")]

# Markup is off so that square brackets in people's text stay text.
console = Console(markup=False, emoji=False, highlight=False)
error_console = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)


def print_json(value: object) -> None:
    typer.echo(json.dumps(encode(value), indent=2))
