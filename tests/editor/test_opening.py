"""Files become one text that means the same."""

from base64 import b64encode
from pathlib import Path

import pytest

from prime_requisite.editor.opening import open_files
from prime_requisite.editor.rewriting import comments_of
from prime_requisite.errors import RulesError
from prime_requisite.reader.rulesets import BUILT_IN, load
from prime_requisite.rules.library import tree_of
from tests.editor.editing import edited, every_form, faults, rules_of, ruleset

SAMPLES = Path(__file__).parents[1] / "released/format-1"
NAMES_A_TABLE = ruleset("abilities:\n  cha: {table: tables/Cha.csv}  # From Ann.\n")


def opened(files):
    data = {name: it if isinstance(it, bytes) else it.encode() for name, it in files.items()}
    return open_files({name: b64encode(it).decode() for name, it in data.items()})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_table_is_pasted_in_however_it_was_saved(encoding):
    table = "\tloyalty\r\n3–18\t4\r\n".encode(encoding)
    result = opened({"cha.csv": table, "fen.yml": NAMES_A_TABLE.encode(encoding)})
    assert rules_of(result.text).abilities["cha"].rows["18"] == {"loyalty": 4}
    assert comments_of(result.text) == ["# From Ann."]
    assert bool(result.remarks) == (encoding == "cp1252")


@pytest.mark.parametrize("key", ["house", "bx", "perception"])
def test_a_whole_folder_means_the_same_and_keeps_its_comments(key):
    files = {path.name: path.read_text("utf-8") for path in (BUILT_IN / key).rglob("*.*")}
    files["ruleset.yml"] = files["ruleset.yml"].replace(f"id: {key}\n", "id: fen\n")
    result = opened(files)
    written = (text for name, text in files.items() if name.endswith(".yml"))
    assert sorted(comments_of(result.text)) == sorted(c for it in written for c in comments_of(it))
    ours, theirs = (tree_of(rules.layers) for rules in (rules_of(result.text), load(key)))
    assert (result.remarks, ours["abilities"]) == ([], theirs["abilities"])


@pytest.mark.parametrize(
    "pattern",
    ["[cr]*.[cy]*", "rules/brinewater/*", "*/chang*.json"],
)
def test_what_the_first_release_stored_opens_and_has_its_forms(pattern):
    text = opened({path.name: path.read_bytes() for path in SAMPLES.glob(pattern)}).text
    assert (faults(text), len([*every_form(text)]) > 20) == ([], True)


def test_a_table_under_its_first_name_is_changed_where_it_stands():
    text = opened({it.name: it.read_bytes() for it in SAMPLES.glob("rules/brinewater/*")}).text
    before = rules_of(text).tables["hats"].rows
    row, *others = before
    after = rules_of(edited(text, "set", f"tables.hats.rows.{row}.shade", "9")).tables["hats"].rows
    assert (after[row]["shade"], [after[it] for it in others]) == (9, [before[it] for it in others])


def test_what_is_missing_or_spare_is_said():
    result = opened({"fen.yml": NAMES_A_TABLE, "wis.csv": "a,b"})
    assert result.text == NAMES_A_TABLE
    assert ['needs "Cha.csv"' in result.remarks[0], "wis.csv" in result.remarks[1]] == [True, True]


def test_a_file_with_faults_opens_as_it_is():
    assert opened({"rules.txt": "id: [fen"}).text == "id: [fen"


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"cha.csv": "score,loyalty"}, "not a ruleset"),
        ({"a.yml": ruleset(), "b.yml": ruleset()}, "one at a time"),
        ({"a.xlsx": b"PK\0\0"}, "not a text file"),
        ({"a.yml": b""}, "empty"),
        (
            {"a.yml": ruleset("include: b.yml\ncoma: {rounds: 1}"), "b.yml": "coma: {rounds: 2}"},
            "Keep one",
        ),
    ],
)
def test_what_cannot_be_opened_is_refused(files, said):
    with pytest.raises(RulesError, match=said):
        opened(files)
