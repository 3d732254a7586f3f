"""What is fuzzed. A target takes any bytes, and may raise nothing but `RulesError`."""

import json
from collections.abc import Callable
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zlib import crc32

from prime_requisite import dice
from prime_requisite.dice.wording import describe
from prime_requisite.errors import RulesError
from prime_requisite.reader.characters import rules_named
from prime_requisite.reader.rulesets import load_library, read_data
from prime_requisite.rules.scores import Score, Span
from tests.fuzz import seeds
from tests.fuzz.editor import tap_about, use_link
from tests.fuzz.edits import edited_character, edited_ruleset
from tests.fuzz.using import Worker, use_everything
from tests.views.sanitiser import checked_prose

USE_ONE_IN = 50
"""Of the rulesets that load. Pages and tools take far longer than reading."""


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: list[bytes]


def survive(target, data):
    with suppress(RulesError):
        target.run(data)


def dice_notation(data):
    expression = dice.parse_repeated(_text(data))
    low, high = expression.extent
    for rolled in dice.rolls(expression, dice.RandomFaces(1)):
        assert low <= rolled.total <= high
        assert describe(rolled)
    if len(data) < 24:  # Longer ones mostly spend the whole budget of steps.
        assert dice.odds(expression).mean is not None
    assert str(_parsed_again(dice.parse_repeated, expression)) == str(expression)


def scores(data):
    for kind in (Score, Span):
        with suppress(RulesError):
            value = kind.parse(_text(data))
            assert _parsed_again(kind.parse, value) == value
    dice.read_faces(_text(data))


def prose(data):
    checked_prose(_text(data))


def character_file(data):
    with _folder({"character.yml": data}) as folder:
        _open_character(read_data(folder / "character.yml"))


def character_link(data):
    """A link holds JSON of any shape, which the page hands to the worker as it is."""
    _open_character(edited_character(data))


def ruleset_file(data):
    _use_ruleset({"table.yml": data, "cha.csv": seeds.SPREADSHEETS[0]}, data)


def spreadsheet(data):
    _use_ruleset({"table.yml": seeds.NAMES_A_SPREADSHEET, "cha.csv": data}, data)


def ruleset_edits(data):
    """Well-formed rulesets that say odd things, which changing bytes would seldom reach."""
    with _folder({"table.yml": json.dumps(edited_ruleset(data)).encode()}) as folder:
        use_everything(load_library([folder]))


def rules_link(data):
    use_link(_text(data), draws_all=crc32(data) % USE_ONE_IN == 0)


def rules_link_edits(data):
    use_link(json.dumps(edited_ruleset(data)), draws_all=True)


def forms(data):
    tap_about(data)


def _open_character(data):
    choice = rules_named(data) or "2e"
    worker = Worker.for_built_ins()
    view = worker.ask("sheet.show", rules=choice, character=data)
    worker.play(choice, view["character"])


def _use_ruleset(files, data):
    with _folder(files) as folder:
        library = load_library([folder / "table.yml"])
    if crc32(data) % USE_ONE_IN == 0:
        use_everything(library)


def _parsed_again(parse, value):
    try:
        return parse(str(value))
    except RulesError as error:
        raise AssertionError(f"{value} does not read back") from error


def _text(data):
    return data.decode(errors="replace")


@contextmanager
def _folder(files):
    with TemporaryDirectory() as name:
        for file, data in files.items():
            Path(name, file).write_bytes(data)
        yield Path(name)


TARGETS = {
    "dice": Target(dice_notation, seeds.DICE),
    "scores": Target(scores, seeds.SCORES),
    "prose": Target(prose, seeds.PROSE),
    "characters": Target(character_file, seeds.CHARACTERS),
    "links": Target(character_link, seeds.CHOICES),
    "rulesets": Target(ruleset_file, seeds.RULESETS),
    "spreadsheets": Target(spreadsheet, seeds.SPREADSHEETS),
    "edits": Target(ruleset_edits, [*seeds.CHOICES, b"\0"]),  # The last changes nothing.
    "rules-links": Target(rules_link, seeds.RULESETS),
    "rules-link-edits": Target(rules_link_edits, [*seeds.CHOICES[:2], b"\0"]),
    "forms": Target(forms, [bytes([number]) for number in range(8)]),
}
