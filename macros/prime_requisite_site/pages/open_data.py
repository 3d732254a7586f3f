"""Tables as CSV and rulesets as JSON, at addresses made of ids alone."""

from prime_requisite.rules.addresses import home_of
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite_site.exports import ruleset_json, table_csv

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
    return {**tables, json_address(rules): ruleset_json(rules, notices(rules))}


def notices(rules: Ruleset) -> list[str]:
    """The legal notices of a ruleset and of all that it takes from."""
    layers = rules.layers[rules.layers.index(rules.chosen[0]) + 1 :] or rules.layers
    return list(dict.fromkeys(layer.heading.notice for layer in layers if layer.heading.notice))
