from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from prime_requisite import RulesError, load
from prime_requisite.api import sheet as api
from prime_requisite.characters.character import EVENT_FIELDS
from prime_requisite.characters.life.history import step
from tests.characters.sheet_support import AVERAGE, career, event, file, sheet_for

seeded = settings(derandomize=True, deadline=None, max_examples=60)
BASES = ["2e", "house", "eob3", "osric"]
abilities = st.sampled_from(["str", "con", "wis"])
VALUES = {
    "ability": abilities,
    "points": st.integers(1, 20),
    "score": st.integers(1, 26),
    "label": st.sampled_from(["ring", "potion"]),
    "years": st.integers(-30, 70),
    "rounds": st.integers(1, 10),
    "magical": st.booleans(),
    "roll": st.integers(1, 100),
}
events = st.one_of(
    st.fixed_dictionaries(
        {"kind": st.just(kind)}
        | {key: VALUES[key] for key in ("label", *needed, *optional) if key in VALUES}
    )
    for kind, (needed, optional) in EVENT_FIELDS.items()
)


@st.composite
def characters(draw):
    race, classes = draw(
        st.sampled_from(
            [
                ("human", [career("fighter", 4, [10, 1, 5, 2])]),
                ("human", [career("fighter", 2, [3, 9]), career("cleric", 3, [4])]),
                ("dwarf", [career("fighter", 2, [7, 1]), career("thief", 1, [6])]),
            ]
        )
    )
    scores = {key: draw(st.integers(3, 19)) for key in AVERAGE}
    scores["str"] = draw(st.sampled_from([scores["str"], "18/01", "18/76", "18/00", "18.5"]))
    rules = draw(st.sampled_from(BASES)) + draw(st.sampled_from(["", "+changing-scores"]))
    data = file(classes, rules=rules, race=race, age=draw(st.integers(30, 130)), **scores)
    for each in draw(st.lists(events, max_size=8)):
        with suppress(RulesError):
            sheet_for(then(data, each))
            data = then(data, each)
    return data


def then(data, *more):
    return data | {"events": [*data["events"], *more]}


def standing(data):
    return replace(sheet_for(data), ledger=[])


@seeded
@given(
    characters(),
    abilities,
    st.integers(1, 30),
    st.sampled_from([("drain", "restore"), ("damage", "recover")]),
)
def test_a_loss_and_its_cure_give_back_the_same_sheet(data, ability, points, kinds):
    loss, cure = event(kinds[0], ability, points), event(kinds[1], ability)
    before = standing(then(data, cure))
    if before.life != "coma":  # Its rounds may start afresh.
        assert standing(then(data, cure, loss, cure)) == before


@seeded
@given(characters(), events)
def test_any_event_and_its_undo_give_back_the_same_sheet(data, happening):
    rules = load(data["rules"])
    before = api.show(rules, data)
    try:
        changed = api.record(rules, data, happening).character
    except RulesError:
        changed = then(data, happening)
    step.cache_clear()
    assert api.show(rules, changed | {"events": changed["events"][:-1]}) == before


@seeded
@given(characters(), st.integers(1, 200))
def test_years_taken_back_return_every_score(data, years):
    there_and_back = then(data, event("age", years=years), event("age", years=-years))
    assert sheet_for(there_and_back).scores == sheet_for(data).scores


@seeded
@given(characters(), st.sampled_from([*BASES, "2e+perception"]))
def test_a_converted_character_always_opens(data, to):
    moved = api.convert(load(data["rules"]), load(to), data)["character"]
    assert sheet_for(moved).rules == to
