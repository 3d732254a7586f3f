"""A share link, however it was damaged, gives its character or a message."""

import base64
import zlib
from random import Random

import pytest

from tests.browser.engine import module
from tests.browser.workbench import FIGHTER, link_to

UNPACK = f"""async (codes) => {{
    const {{ unpack, Unreadable }} = await {module("workbench/link")};
    const refusal = (why) => (why instanceof Unreadable ? why.message : Promise.reject(why));
    return Promise.all(codes.map((code) => unpack(code).catch(refusal)));
}}"""
CODE = link_to(FIGHTER).partition("=")[2]


@pytest.fixture
def unpack(page):
    page.goto("./")
    return lambda codes: page.evaluate(UNPACK, codes)


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def mutated(text, random):
    start = random.randrange(len(text))
    inserted = random.choices("Az09-_=+/%. é\0🎲", k=random.randrange(3))
    return text[:start] + "".join(inserted) + text[start + random.choice([0, 1, 2, 999]) :]


def test_a_damaged_link_never_gives_another_character(unpack):
    random = Random(1)
    outcomes = unpack([mutated(CODE, random) for _ in range(2000)])
    refusals = [outcome for outcome in outcomes if outcome != [FIGHTER]]
    assert len(refusals) > 1000
    assert [outcome for outcome in refusals if "cut short or damaged" not in outcome] == []


def test_sound_packing_round_unsound_content_is_refused_with_its_cause(unpack):
    causes = {
        b"": "damaged",
        b'{"name": "\xff': "damaged",
        b"[" * 5000 + b"]" * 5000: "nests past 20 levels",
        b'{"name": {"toString": 1}}': "no character",
        b" " * 2_000_000 + b"{}": "The limit is 1 MB",
    }
    for cause, outcome in zip(causes.values(), unpack(list(map(packed, causes))), strict=True):
        assert cause in outcome
