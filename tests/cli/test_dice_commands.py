from fractions import Fraction

import pytest

from prime_requisite import class_odds, load


def test_roll_with_real_dice(run_cli):
    assert run_cli("roll", "4d6dl1", "--faces", "4 2 2 6", "--json").json["total"] == 12
    assert run_cli("roll", "2d6", "-1", "--faces", "4,2").out == "2d6-1: [4, 2] − 1 = 5\n"


def test_a_seed_runs_on_through_several_rolls(run_cli):
    rolls = run_cli("roll", "2d6", "--seed", 42, "--count", 2, "--json").json
    assert [result["faces"] for result in rolls] == [[4, 1], [2, 2]]


def test_a_caret_points_at_the_fault(run_cli):
    assert run_cli("roll", "4d6r1").err.endswith('"4d6rr1".\n  4d6r1\n     ^\n')


def test_odds_of_dice(run_cli):
    found = run_cli("odds", "4d6dl1", "--at-least", 18, "--at-most", 3, "--json").json
    assert (found["mean"], found["distribution"]["3"]) == ("15869/1296", "1/1296")
    assert (found["at_least"], found["at_most"], found["left_over"]) == ("7/432", "1/1296", "0")


@pytest.mark.parametrize(
    ("words", "means"),
    [
        (["3d6", "2d6"], ["21/2", "7"]),
        (["3d6, 2d6"], ["21/2", "7"]),
        (["d6", "+", "1", "4d6", "kh", "4"], ["9/2", "14"]),
    ],
)
def test_odds_of_several_expressions(run_cli, words, means):
    assert [found["mean"] for found in run_cli("odds", *words, "--json").json] == means


def test_odds_for_people(run_cli):
    assert "4.63% (5/108)" in run_cli("odds", "3d6", "--at-least", 16).out
    assert "Cut off: 1d6! after 7" in run_cli("odds", "1d6!").out
    assert "Paladin 1 in 750" in " ".join(run_cli("odds", "--method", "i").out.split())
    assert "Highest score" in run_cli("odds", "--method", "vi").out


def test_odds_of_a_method(run_cli):
    assert run_cli("odds", "--method", "i", "--json").json["classes"]["paladin"] == "35/26244"
    elf = run_cli("odds", "--method", "V", "--race", "Elf", "--json").json["classes"]
    assert {key: Fraction(text) for key, text in elf.items()} == class_odds(load("2e"), "v", "elf")


@pytest.mark.parametrize(
    "words",
    [
        ["--min", "str=18", "--min", "cha=18"],
        ["--min", "Strength 18, CHA: 18"],
        ["--min", "str>=18 cha18"],
    ],
)
def test_odds_of_minimums(run_cli, words):
    assert run_cli("odds", "--method", "i", *words, "--json").json["minimums"] == "1/46656"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["roll", "1d6/0"], "divides by zero"),
        (["roll", "1000000d6"], "too many dice"),
        (["roll", "1d6", "--faces", "1 2"], "Too many faces"),
        (["roll", "1d6", "--sed", "1"], "--sed"),
        (["odds"], "Give dice"),
        (["odds", "1000d100"], "Too large"),
        (["odds", "3d6", "--method", "v"], "not both"),
        (["odds", "3d6", "--race", "elf"], "Add --method"),
        (["odds", "--method", "vii"], "Unknown method"),
        (["odds", "--method", "v", "--race", "elv"], 'Did you mean "elf"'),
        (["odds", "--method", "points", "--rules", "house"], "has no odds"),
        (["odds", "--method", "v", "--min", "15"], "is not a minimum"),
        (["odds", "--method", "v", "--min", "str"], "is not a minimum"),
        (["odds", "--method", "v", "--min", "str=18/50"], "whole score"),
    ],
)
def test_bad_input_names_its_cause(run_cli, words, cause):
    result = run_cli(*words)
    assert result.code != 0
    assert (result.out, cause in result.err) == ("", True)


def test_a_range_is_rolled_as_its_dice(run_cli):
    assert run_cli("roll", "2-8", "--faces", "3 4").out == "2-8 is read as 2d4.\n2d4: [3, 4] = 7\n"
    assert "2-8 is read as 2d4." in run_cli("odds", "2-8").out
    found = run_cli("odds", "2-8", "--json").json
    assert (found["mean"], found["note"]) == ("5", "2-8 is read as 2d4.")


@pytest.mark.parametrize(("least", "chance"), [(1, "1"), (49, "1/1679616")])
def test_a_chance_of_exploding_dice_is_exact(run_cli, least, chance):
    found = run_cli("odds", "1d6!", "--at-least", least, "--json").json
    assert (found["at_least"], found["left_over_totals"]) == (chance, [49, None])
    assert "short_by_up_to" not in found


def test_a_chance_in_doubt_says_by_how_much(run_cli):
    found = run_cli("odds", "1d6!-1d6!", "--at-least", 1, "--json").json
    short = Fraction(3, 7) - Fraction(found["at_least"])
    assert 0 < short <= Fraction(found["short_by_up_to"]["at_least"])
