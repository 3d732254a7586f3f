"""What the stages of life do to scores, forwards and backwards."""

from collections.abc import Mapping
from dataclasses import replace

from prime_requisite.rules.model import AgeStage
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import TOP_PERCENTILE, Score

from .standing import Standing, shifted


def stages_reached(rules: Ruleset, race: str | None, age: int) -> dict[str, AgeStage]:
    """Youngest first."""
    lifespan = rules.races[race].lifespan if race else None
    if not (rules.ageing and lifespan):
        return {}
    return {
        key: stage
        for key, stage in rules.ageing.stages.items()
        if key in lifespan.stages and lifespan.stages[key] <= age
    }


def scores_at_age(
    rules: Ruleset, race: str | None, scores: Mapping[str, Score], age: int
) -> dict[str, Score]:
    """The scores of a new character who starts at this age."""
    aged_scores = dict(scores)
    for stage in stages_reached(rules, race, age).values():
        aged_scores = {key: _entering(stage, key, score) for key, score in aged_scores.items()}
    return aged_scores


def aged(
    standing: Standing, ability_id: str, old: Mapping[str, AgeStage], new: Mapping[str, AgeStage]
) -> Standing:
    """A score after its owner moves from one set of stages reached to another."""
    for key in [key for key in new if key not in old]:
        after = _entering(new[key], ability_id, standing.natural)
        remembered = {**standing.before_stage, key: (standing.natural, after)}
        standing = replace(_changed(standing, after), before_stage=remembered)
    for key in reversed([key for key in old if key not in new]):
        before = _leaving(old[key], ability_id, standing.natural, standing.before_stage.get(key))
        standing = _changed(standing, before)
    return standing


def _changed(standing: Standing, natural: Score) -> Standing:
    return standing if natural == standing.natural else standing.becoming(natural)


def _entering(stage: AgeStage, ability_id: str, score: Score) -> Score:
    points = stage.adjustments.get(ability_id, 0)
    if score.percentile and stage.percentile and points < 0:
        kept = score.percentile * stage.percentile.percent_kept // 100
        return shifted(Score(score.whole, kept), stage.percentile.points)
    return shifted(score, points)


def _leaving(
    stage: AgeStage, ability_id: str, score: Score, remembered: tuple[Score, Score] | None
) -> Score:
    """Gives back what the stage took: exactly if that is known, else by its rule reversed."""
    if remembered:
        before, after = remembered
        if score == after:
            return before
        if before.whole == after.whole == score.whole:
            lost = before.percentile - after.percentile
            return replace(score, percentile=min(score.percentile + lost, TOP_PERCENTILE))
        return shifted(score, before.whole - after.whole)
    points = stage.adjustments.get(ability_id, 0)
    if score.percentile and stage.percentile and stage.percentile.percent_kept and points < 0:
        whole_share = score.percentile * 100 // stage.percentile.percent_kept
        return replace(score, percentile=min(whole_share, TOP_PERCENTILE))
    return shifted(score, -points)
