"""The folder of a referee's own site, which `new` writes and the editor offers as a ZIP."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from jinja2 import Environment, StrictUndefined

from prime_requisite.errors import RulesError
from prime_requisite.reader.rulesets.candidates import USUAL_FOLDER
from prime_requisite.views.pages.open_data import ruleset_json

from .draft import Draft, HostSite, read_draft

TEMPLATE = ".jinja"

_RULESET = f"{USUAL_FOLDER}/table.yml"
_WORKFLOW = ".github/workflows/pages.yml"

# MkDocs macros and GitHub's expressions both use curly braces, so ours do not.
_jinja = Environment(
    variable_start_string="<<",
    variable_end_string=">>",
    keep_trailing_newline=True,
    undefined=StrictUndefined,
)
_jinja.filters["yaml"] = lambda text: json.dumps(text, ensure_ascii=False)


def filled_in(files: Mapping[str, bytes], **values: object) -> dict[str, bytes]:
    """The starter's files, with each template in its place."""
    templates = {name: files[name].decode() for name in files if name.endswith(TEMPLATE)}
    return {name: files[name] for name in files if name not in templates} | {
        name.removesuffix(TEMPLATE): _jinja.from_string(text).render(values).encode()
        for name, text in templates.items()
    }


@dataclass(frozen=True)
class SiteFolder:
    name: str
    archive: str
    """A ZIP, in base 64."""
    workflow: str
    """GitHub's page for uploads passes over it, so it has to be pasted."""


def download(site: HostSite, text: str, starter: str) -> SiteFolder:
    """`starter` is the ZIP that the build has published, in base 64."""
    draft = read_draft(site, text)
    draft.raise_faults()
    with ZipFile(BytesIO(b64decode(starter))) as opened:
        given = {name: opened.read(name) for name in opened.namelist()}
    beside = [
        layer.id for layer in site.library.chosen(draft.own.heading.extends or site.library.book)
    ]
    built_in = [key for key in beside if key in site.library.built_in]
    files = filled_in(given, id=draft.id, title=draft.own.heading.title, built_in=built_in)
    files |= {_RULESET: draft.text.encode(), **_foundations(draft)}
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(f"{draft.id}/{name}")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content)
    return SiteFolder(draft.id, b64encode(packed.getvalue()).decode(), files[_WORKFLOW].decode())


def _foundations(draft: Draft) -> dict[str, bytes]:
    """The site's own rulesets that these rest on, which the generator does not hold."""
    library, files = draft.site.library, {}
    waiting = [draft.own.heading]
    while waiting:
        heading = waiting.pop()
        for key in filter(None, [*heading.extends.split("+"), *heading.borrows.values()]):
            name, layer = f"{USUAL_FOLDER}/{key}.published.yml", library.layers[key]
            if key == draft.id:
                raise RulesError(
                    f"These rules extend others with the same id, {key}. Change the id."
                )
            if key not in library.built_in and name not in files:
                files[name] = ruleset_json(library.resolve(library.tried_on(layer))).encode()
                waiting += [layer.heading] if layer.is_add_on else []
    return files
