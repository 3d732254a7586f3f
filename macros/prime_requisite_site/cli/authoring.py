"""`check` and `new`: the commands for a referee who writes rules."""

from pathlib import Path
from typing import Annotated

import typer

from prime_requisite.loading import load_library

from .options import console

app = typer.Typer()


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(help="Ruleset files, or folders of them.")],
) -> None:
    """Report every fault in a ruleset, with its file and line."""
    load_library(paths, built_in=False)
    console.print("No faults found.")
