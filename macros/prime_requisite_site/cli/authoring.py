"""`check` and `new`: the commands for a referee who writes rules."""

from pathlib import Path
from typing import Annotated

import typer

from prime_requisite.loading import load_library
from prime_requisite_site.starter import USUAL_FOLDER, create_site

from .options import console

app = typer.Typer()


@app.command()
def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Ruleset files, folders of them, or a site. If none, this folder."),
    ] = None,
) -> None:
    """Report every fault in a ruleset, with its file and line."""
    load_library(map(_rules_of, paths or [Path()]), built_in=False)
    console.print("No faults found.")


def _rules_of(path: Path) -> Path:
    return path / USUAL_FOLDER if (path / "mkdocs.yml").is_file() else path


@app.command()
def new(folder: Annotated[Path, typer.Argument(help="Where to make the site.")]) -> None:
    """Start a site for your own rules."""
    create_site(folder)
    console.print(
        f"Made a site in {folder}. Next:\n"
        "  1. In that folder, run mkdocs serve and open the address that it prints.\n"
        "  2. Write your rules in rules/table.yml. The site reloads when you save.\n"
        "  3. Push the folder to GitHub, and under Settings, Pages choose GitHub Actions.",
        soft_wrap=True,
    )
