"""The JSON Schema that gives editors completion: the model's own, plus the file's shorthands."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from prime_requisite.reader.rulesets import load
from prime_requisite.reader.rulesets.format_1 import OLD_KEYS, OLD_SECTIONS
from prime_requisite.rules.model import Heading, Part, Rules

_TEXT = {"type": "string"}
_OLD_KEY = {"description": "A key of the first release, which is still read.", "doNotSuggest": True}


@cache
def schema_file() -> bytes:
    return json.dumps(ruleset_schema(), indent=1).encode()


@cache
def model_help() -> dict[str, str]:
    """What the model says of each `Class` and `Class.key`, for the editor's forms."""
    schema = json.loads(schema_file())
    # pydantic reads only a class's own docstrings, and no key holds a mere base class.
    bases = {cls.__name__: TypeAdapter(cls).json_schema() for cls in _bases(Part)}
    parts = {**bases, **schema["$defs"], Heading.__name__: schema, Rules.__name__: schema}
    said = {}
    for name, part in parts.items():
        keys = {f"{name}.{key}": each for key, each in part.get("properties", {}).items()}
        for key, each in {name: part, **keys}.items():
            said[key] = " ".join(each.get("description", "").split())
    return {key: text for key, text in sorted(said.items()) if text}


def _bases(cls: type) -> set[type]:
    inner: list[type] = cls.__subclasses__()
    bases = (each for each in inner if each.__subclasses__() and each is not Rules)
    return {base for each in bases for base in (each, *_bases(each))}


def ruleset_schema() -> dict[str, Any]:
    effects = {key: {"description": effect.name} for key, effect in load().effects.items()}
    heading, schema = TypeAdapter(Heading).json_schema(), TypeAdapter(Rules).json_schema()
    for part in schema["$defs"].values():
        if dice := part["properties"].get("replace_lowest"):
            dice["anyOf"].append({"type": "integer"})
        if "rows" in part["properties"]:
            part["properties"]["table"] = {
                **_TEXT,
                "description": "A file in this folder, or the table itself.",
            }
            row = {"type": "object", "properties": effects}
            part["properties"]["rows"]["additionalProperties"] = row
    shared = schema["$defs"]["Modifiers"]["properties"]["rows"]
    shared["additionalProperties"] = {"anyOf": [{"type": "integer"}, {"type": "object"}]}
    whose = {**_TEXT, "description": "An ability, whose shared modifier is added."}
    schema["$defs"]["CellTerm"]["properties"]["modifier"] = whose
    for cls, keys in OLD_KEYS.items():
        schema["$defs"][cls.__name__]["properties"] |= dict.fromkeys(keys, _OLD_KEY)
    schema["properties"] = {
        **heading["properties"],
        "include": {"type": "array", "items": _TEXT, "description": "More files in this folder."},
        "published": {"type": "boolean", "description": "Set in the copy that a site publishes."},
        **schema["properties"],
        **dict.fromkeys(OLD_SECTIONS.values(), _OLD_KEY),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **_partial(schema),
        "title": "Prime Requisite ruleset",
        "required": heading["required"],
    }


def _partial(schema: Any) -> Any:
    """Nothing is required, null removes anything, and a number may be written as in 30%."""
    if isinstance(schema, list):
        return [_partial(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    loose = {key: _partial(value) for key, value in schema.items() if key != "required"}
    if isinstance(kind := schema.get("type"), str) and kind != "null":
        loose["type"] = [kind, "null"]
        if kind == "integer" and "const" not in schema:
            loose |= {"type": [kind, "string", "null"], "pattern": "[0-9]"}
    return loose
