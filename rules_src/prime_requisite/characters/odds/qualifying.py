"""The chance to qualify: for a class, a race, or any minimums."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from prime_requisite.characters.eligibility import barred, default_race, rolled_minimums
from prime_requisite.errors import RulesError
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import Score

from .generator import Generator


def class_odds(rules: Ruleset, method: str, race: str | None = None) -> dict[str, Fraction]:
    """The chance that one try at a method can make a character of each class.

    The character must qualify for the race too, which is the game's default unless given.
    """
    race = rules.race_id(race) if race else default_race(rules)
    generator = Generator(rules, method, race)
    return {key: _chance(generator, rules, race, [key]) for key in rules.classes}


def race_odds(rules: Ruleset, method: str) -> dict[str, Fraction]:
    return {race: Generator(rules, method, race).chance({}) for race in rules.races}


def character_odds(
    rules: Ruleset, method: str, race: str | None, classes: Sequence[str]
) -> Fraction:
    """The chance of a race together with all of these classes, each given by its id."""
    return _chance(Generator(rules, method, race), rules, race, classes)


def minimum_odds(rules: Ruleset, method: str, minimums: Mapping[str, int]) -> Fraction:
    """The chance of rolling at least these scores, by ability, before any racial adjustment."""
    asked = {rules.ability_id(name): score for name, score in minimums.items()}
    return Generator(rules, method).chance(asked)


def read_minimums(rules: Ruleset, typed: Mapping[str, str]) -> dict[str, int]:
    """Minimums as people type them. An empty one asks for nothing."""
    minimums = {}
    for name, text in typed.items():
        if text.strip():
            score = Score.parse(text)
            if score != Score(score.whole):
                raise RulesError(f"A minimum is a whole score. Try {score.whole} for {score}.")
            minimums[rules.ability_id(name)] = score.whole
    return minimums


def _chance(
    generator: Generator, rules: Ruleset, race: str | None, classes: Sequence[str]
) -> Fraction:
    if barred(rules, race, classes):
        return Fraction(0)
    return generator.chance(rolled_minimums(rules, race, classes))
