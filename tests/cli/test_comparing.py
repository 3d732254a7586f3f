import re

import pytest

STANDALONE = """
    format: 1
    id: stars
    title: "[bold]Stars[/bold]"
    effects:
      nerve: {name: "[red]Nerve"}
    abilities:
      grit:
        name: Grit
        rows:
          1-5: {nerve: 0}
          6: {nerve: 1}
"""


def test_json_has_both_values_of_each_changed_cell(run_cli):
    cell = {"ability": "dex", "score": "18", "effect": "missile_hit", "left": 2, "right": 3}
    assert {**cell, "verdict": "better"} in run_cli("diff", "2e", "house", "--json").json["cells"]


def test_people_get_both_values_and_a_word_for_the_change(run_cli):
    out = run_cli("diff", "2e", "house").out
    assert re.search(r"Missile adjustment.*\n.*\n\s+18\s+\+2 → \+3\s+▲ better", out)
    assert "= same" not in out
    assert "= same" in run_cli("diff", "2e", "house", "--all").out


def test_unlike_values_get_no_arrow(run_cli):
    assert re.search(r"11 in 20 \| 3 in 6\s+≠ other unit", run_cli("diff", "2e", "osric").out)


@pytest.mark.parametrize(
    ("arguments", "sides"),
    [(["House"], ["2e", "house"]), (["house", "--rules", "eob3"], ["eob3", "house"])],
)
def test_one_choice_is_compared_with_the_rules_option(run_cli, arguments, sides):
    found = run_cli("diff", *arguments, "--json").json
    assert [found["left"], found["right"]] == sides


def test_a_game_of_its_own_shares_no_cell_and_its_names_stay_text(run_cli, write_ruleset):
    path = write_ruleset(STANDALONE)
    found = run_cli("diff", "2e", path, "--json").json
    assert found["cells"] == []
    assert found["added"][-1] == {"ability": "grit", "score": "6", "effect": "nerve", "right": 1}
    out = run_cli("diff", "2e", path).out
    assert "Given only in [bold]Stars[/bold]: Grit · [red]Nerve" in out
    assert "[bold]Stars[/bold]" in run_cli("across", "grit", "nerve", "--rules", path).out


def test_one_effect_across_the_rulesets(run_cli):
    out = run_cli("across", "Wis", "Bonus spells").out
    assert re.search(r"19 ◆\s+3/2/2/1\s+3/2/1/2", out)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["diff", "2e", "hous"], 'Did you mean "house"?'),
        (["diff", "2e", "house", "perception"], "Join add-ons to their base with +."),
        (["across", "str", "bend bar"], 'Did you mean "bend_bars"?'),
    ],
)
def test_bad_input_is_explained(run_cli, arguments, message):
    outcome = run_cli(*arguments)
    assert outcome.code == 1
    assert message in outcome.err
