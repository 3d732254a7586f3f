"""`lookup` and `table`."""

from typing import Annotated

import typer
from rich.table import Table as Grid

from prime_requisite.errors import RulesError
from prime_requisite.loading import load
from prime_requisite.rules.citations import find_table
from prime_requisite.rules.display import show, show_span
from prime_requisite.rules.library import DEFAULT_RULES
from prime_requisite.rules.lookup import is_extreme, label, look_up, look_up_sides, merged_rows
from prime_requisite.rules.model import ModifierTable, Table
from prime_requisite.rules.names import find, fold
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import Score
from prime_requisite_site.exports import table_csv

from .options import JsonOption, RulesOption, console, print_json

app = typer.Typer()


# Unknown options are let through so that a score may be negative.
@app.command(context_settings={"ignore_unknown_options": True})
def lookup(
    ability: Annotated[str, typer.Argument(help="Such as str or Strength.")],
    score: Annotated[list[str], typer.Argument(help="Such as 17 or 18/76.")],
    rules: RulesOption = DEFAULT_RULES,
    as_json: JsonOption = False,
) -> None:
    """Show what one score gives."""
    if option := next((word for word in score if word.startswith("--")), None):
        raise typer.BadParameter(f"No such option: {option}")
    ruleset = load(rules)
    if len(score) == 1 and not fold(ability).isalpha() and score[0].isalpha():
        ability, score = score[0], [ability]
    ability_id, parsed = ruleset.ability_id(ability), Score.parse(" ".join(score))
    effects = look_up(ruleset, ability_id, parsed)
    sides = look_up_sides(ruleset, ability_id, parsed)
    if as_json:
        print_json(
            {"ability": ability_id, "score": parsed, "effects": effects, "side_tables": sides}
        )
        return
    called = label(ruleset, ability_id, parsed)
    heading = f"{ruleset.abilities[ability_id].name} {parsed}{f' ({called})' if called else ''}"
    console.print(f"{heading} in {ruleset.title}", style="bold")
    grid = Grid.grid(padding=(0, 2))
    for side_id, values in {"": effects, **sides}.items():
        if side_id:
            grid.add_row()
            grid.add_row(ruleset.abilities[ability_id].side_tables[side_id].name, style="bold")
        for effect_id, cell in values.items():
            grid.add_row(ruleset.effects[effect_id].name, show(ruleset.effects[effect_id], cell))
    console.print(grid if effects or sides else "These rules give it no effects.")


@app.command()
def table(
    name: Annotated[str, typer.Argument(help="An ability, or a further table's id.")],
    rules: RulesOption = DEFAULT_RULES,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each score.")] = False,
) -> None:
    """Show a whole table."""
    ruleset = load(rules)
    found = _find(ruleset, name)
    if not found.rows:
        raise RulesError(f"A table for {found.name} is not defined in {ruleset.title}.")
    if as_csv:
        typer.echo(table_csv(ruleset, found), nl=False)
    else:
        console.print(_grid(ruleset, found))


def _find(rules: Ruleset, name: str) -> Table | ModifierTable:
    if fold(name) in map(fold, rules.modifier_tables):
        return rules.modifier_tables[find("table", name, rules.modifier_tables)]
    ability_id, path = find_table(rules, name)
    return rules.tables(ability_id)[path]


def _grid(rules: Ruleset, table: Table | ModifierTable) -> Grid:
    effects = {key: rules.effects[key] for key in table.columns}
    grid = Grid(title=f"{table.name} in {rules.title}", padding=0, collapse_padding=True)
    if isinstance(table, Table):
        grid.add_column("Score", no_wrap=True)
        merged = merged_rows(table, rules)
        rows = [(show_span(row.span), row.cells, is_extreme(rules, row.span.low)) for row in merged]
    else:
        grid.add_column(table.heading)
        rows = [(key, cells, False) for key, cells in table.rows.items()]
    for effect in effects.values():
        grid.add_column(effect.heading or effect.name, justify="right", overflow="fold")
    for key, cells, extreme in rows:
        shown = (show(effect, cells.get(effect_id)) for effect_id, effect in effects.items())
        grid.add_row(key, *shown, style="dim" if extreme else None)
    return grid
