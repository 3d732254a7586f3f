"""The worker's Python on this machine, with the rulesets as a build sends them."""

import json
from functools import cache

from prime_requisite.api import Session
from prime_requisite.reader.rulesets import load_library
from prime_requisite.views.pages import select
from prime_requisite_site.runtime import host_json, library_json


@cache
def _session(paths):
    session = Session()
    library = load_library(paths)
    session.learn(library_json(library))
    session.learn(host_json(library, select(library).rulesets))
    return session


def _refuse(constant):
    raise AssertionError(f"A browser cannot read {constant}.")


def answer(op, arguments, paths=()):
    """`{"result": …}` or `{"error": …}`. `paths` are rulesets beside the built-in ones."""
    text = _session(tuple(paths)).answer(json.dumps({"op": op, **arguments}))
    return json.loads(text, parse_constant=_refuse)
