"""Each part of the worker's code and rulesets is enough for what is said to need it."""

import json
import lzma
import subprocess
import sys

import pytest

from prime_requisite.api import OPERATIONS, Session, operation
from prime_requisite.reader.rulesets import built_in_ids, load_library
from prime_requisite_site.runtime import bundle, library_json, rules_module
from prime_requisite_site.runtime.parts import PARTS, part_for, split_code
from tests.worker import answer

CODE = split_code(rules_module())
ALONE = """
import sys
sys.path.insert(0, sys.argv[1])
from prime_requisite import api
for op in sys.argv[3:]:
    api.operation(op)
session = api.Session()
session.learn(sys.stdin.read())
print(session.answer(sys.argv[2]))
"""


@pytest.mark.parametrize(
    ("op", "arguments"),
    [
        ("dice.roll", {"expression": "2#{d4,d6}kh1", "seed": 1}),
        ("dice.roll", {"expression": "4d6r1"}),
        ("making.begin", {"rules": "house", "method": "dice", "seed": 1}),
    ],
)
def test_a_part_runs_without_those_after_it(tmp_path, op, arguments):
    for part in PARTS[: PARTS.index(part_for(op)) + 1]:
        for path, source in CODE[part].items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_bytes(source)
    alike = [each for each in OPERATIONS if part_for(each) == part_for(op)]
    request = json.dumps({"op": op, **arguments})
    command = [sys.executable, "-ISBX", "utf8", "-c", ALONE, tmp_path, request, *alike]
    printed = subprocess.check_output(command, input=library_json(load_library()))
    assert json.loads(printed) == answer(op, arguments)


def test_a_package_whose_modules_are_found_by_name_is_in_one_part():
    left = [path.removeprefix("prime_requisite/") for path in CODE["tools"]]
    assert not [path for path in left if path.startswith(("methods/", "characters/events/"))]
    assert {"views/workbench.py", "views/lookup/__init__.py"} <= set(left)


def test_the_worker_can_tell_which_rulesets_the_rollers_requests_need():
    for op in (op for op in OPERATIONS if part_for(op) in PARTS[:2]):
        hints = operation(op).__annotations__
        assert {name for name, hint in hints.items() if "Ruleset" in str(hint)} <= {"rules"}, op


@pytest.fixture(scope="module")
def built():
    return bundle(load_library())


@pytest.mark.parametrize("choice", ["", *built_in_ids(), "osric+perception"])
def test_a_choice_needs_only_the_rulesets_that_are_listed_for_it(built, choice):
    (files, facts), session = built, Session()
    ids = [key for word in choice.split("+") for key in facts["rulesetsFor"][word]]
    for file in (facts["library"], *(facts["rulesets"][key] for key in ids)):
        session.learn(lzma.decompress(files[file["address"]]))
    given = session.answer(json.dumps({"op": "odds.choices", "rules": choice}))
    assert json.loads(given)["result"] == answer("odds.choices", {"rules": choice})["result"]


def test_the_book_brings_no_other_ruleset(built):
    assert built[1]["rulesetsFor"]["2e"] == ["2e"]
