"""`roll`."""

from typing import Annotated

import typer

from prime_requisite import dice
from prime_requisite.errors import RulesError

from .options import JsonOption, SeedOption, console, print_json

MOST_ROLLS = 1_000
CONTEXT = 30
"""Characters shown on each side of a fault in an expression."""

app = typer.Typer()


@app.command()
def roll(
    expression: Annotated[list[str], typer.Argument(help="Such as 3d6, 4d6dl1 or 1d20+5.")],
    seed: SeedOption = None,
    faces: Annotated[
        str | None, typer.Option(help='Real dice in the order rolled, such as "4 2 2 6".')
    ] = None,
    count: Annotated[
        int | None, typer.Option(min=1, max=MOST_ROLLS, help="Roll this often. JSON is a list.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Roll dice."""
    parsed = parse_or_point(" ".join(map(str.strip, expression)))
    with dice.face_source(seed, faces) as source:
        results = [dice.roll(parsed, source) for _ in range(count or 1)]
    if as_json:
        print_json(results if count else results[0])
        return
    if parsed.note:
        console.print(parsed.note, soft_wrap=True)
    for result in results:
        console.print(f"{result.expression}: {dice.describe(result)} = ", end="", soft_wrap=True)
        console.print(result.total, style="bold")


def parse_or_point(text: str) -> dice.Expression:
    """Parse, and on a fault show the expression with a caret under its place."""
    try:
        return dice.parse(text)
    except dice.DiceError as error:
        start = max(error.position - CONTEXT, 0)
        excerpt = text[start : error.position + CONTEXT]
        shown = "".join(character if character.isprintable() else " " for character in excerpt)
        raise RulesError(f"{error}\n  {shown}\n  {' ' * (error.position - start)}^") from error
