"""Tables as CSV and rulesets as JSON, at addresses made of ids alone."""

import json

from prime_requisite.rules.addresses import home_of
from prime_requisite.rules.codec import encode
from prime_requisite.rules.library import merge
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite_site.exports import table_csv

from .contents import home

SCHEMA = "ruleset.schema.json"


def json_address(rules: Ruleset) -> str:
    return f"{home(rules)}/ruleset.json"


def csv_address(rules: Ruleset, path: str) -> str:
    """`str.csv`, `str/encumbrance.csv` for a side table, or `tables/helmets.csv`."""
    section, key, *side = path.split(".")
    name = "/".join([key, *side[1:]]) if section == "abilities" else f"tables/{key}"
    return f"{home_of(rules, f'{section}.{key}')}/{name}.csv"


def data_files(rules: Ruleset, table_paths: list[str]) -> dict[str, str]:
    tables = {csv_address(rules, path): table_csv(rules, rules.at(path)) for path in table_paths}
    return {**tables, json_address(rules): _ruleset_json(rules)}


def _ruleset_json(rules: Ruleset) -> str:
    """In the shape of a ruleset file. A base stands alone, with all that it builds on merged in."""
    layer = rules.chosen[-1]
    heading, tree = encode(layer.heading), layer.tree
    if not layer.is_add_on:
        heading |= {
            "extends": "",
            "borrows": {},
            "clears": [],
            "notice": "\n\n".join(notices(rules)),
        }
        tree = dict(merge(rules.layers))
    said = {key: value for key, value in heading.items() if value}
    return json.dumps({**said, **tree}, ensure_ascii=False, indent=1)


def notices(rules: Ruleset) -> list[str]:
    """The legal notices of a ruleset and of all that it takes from."""
    layers = rules.layers[rules.layers.index(rules.chosen[0]) + 1 :] or rules.layers
    return list(dict.fromkeys(layer.heading.notice for layer in layers if layer.heading.notice))
