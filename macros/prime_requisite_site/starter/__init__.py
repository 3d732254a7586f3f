"""A new site for a referee's own rules."""

import json
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from prime_requisite.errors import RulesError
from prime_requisite.loading.ids import free_id
from prime_requisite.loading.schema import ruleset_schema
from prime_requisite.rules.display import capitalized

from .installing import installation

USUAL_FOLDER = "rules"
"""Where a site keeps its rulesets, unless its settings say otherwise."""

_TEMPLATES = Path(__file__).parent / "files"

# MkDocs macros and GitHub's expressions both use curly braces, so ours do not.
_jinja = Environment(
    variable_start_string="<<",
    variable_end_string=">>",
    keep_trailing_newline=True,
    undefined=StrictUndefined,
)
_jinja.filters["yaml"] = lambda text: json.dumps(text, ensure_ascii=False)


def create_site(folder: Path) -> None:
    """Write the site's files. Nothing is written if any of them is there already."""
    name = folder.resolve().name
    requirement, files = installation()
    values = {"id": free_id(name), "title": _title(name), "requirement": requirement}
    for template in _TEMPLATES.rglob("*.jinja"):
        text = _jinja.from_string(template.read_text(encoding="utf-8")).render(values)
        files[str(template.relative_to(_TEMPLATES).with_suffix(""))] = text.encode()
    files["ruleset.schema.json"] = json.dumps(ruleset_schema(), indent=1).encode()
    try:
        _write(folder, files)
    except OSError as error:
        raise RulesError(f"Cannot write {error.filename}: {error.strerror}.") from error


def _title(folder_name: str) -> str:
    words = " ".join(folder_name.replace("-", " ").replace("_", " ").split()) or "Our"
    title = capitalized(words)
    return title if title.lower().endswith("rules") else f"{title} rules"


def _write(folder: Path, files: dict[str, bytes]) -> None:
    if taken := sorted(name for name in files if (folder / name).exists()):
        raise RulesError(f"{folder} already has {', '.join(taken)}. Choose a new folder.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
