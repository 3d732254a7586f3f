"""The `prime-requisite` command."""

import io
import re
import sys

import typer

from prime_requisite.errors import RulesError

from . import authoring, comparing, eligible, making, odds, rolling, sheet, tables
from .options import error_console

_NEGATIVE = re.compile(r"-\s*([0-9(]|[dD][0-9%])")

app = typer.Typer(
    help="Look up, roll and compare the ability-score rules of old-school D&D.",
    no_args_is_help=True,
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for commands in (tables, rolling, making, eligible, sheet, odds, comparing, authoring):
    app.add_typer(commands.app)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A Windows pipe has no minus sign otherwise.
    # A leading space keeps a negative score or expression from being read as an option.
    words = [f" {word}" if _NEGATIVE.match(word) else word for word in sys.argv[1:]]
    try:
        app(words)
    except (RulesError, OSError) as error:
        error_console.print(str(error))
        sys.exit(1)
