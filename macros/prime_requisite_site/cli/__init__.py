"""The `prime-requisite` command."""

import sys

import typer

from prime_requisite.errors import RulesError

from . import authoring, comparing, making, odds, rolling, sheet, tables
from .options import error_console

app = typer.Typer(
    help="Look up, roll and compare the ability-score rules of old-school D&D.",
    no_args_is_help=True,
    add_completion=False,
)
for commands in (tables, rolling, making, sheet, odds, comparing, authoring):
    app.add_typer(commands.app)


def main() -> None:
    try:
        app()
    except RulesError as error:
        error_console.print(str(error))
        sys.exit(1)
