"""The fuzzer's targets stay in working order, with no need of atheris."""

from contextlib import suppress

import pytest

from prime_requisite.errors import RulesError
from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_seeds_cause_no_fault_and_some_go_all_the_way(name):
    accepted = 0
    for seed in TARGETS[name].seeds:
        with suppress(RulesError):
            TARGETS[name].run(seed)
            accepted += 1
    assert accepted
