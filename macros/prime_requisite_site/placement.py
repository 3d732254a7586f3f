"""Where generated pages go among a site's own files and navigation."""

from collections.abc import Iterator
from typing import Any

from markupsafe import escape
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.utils import nest_paths

from .pages.page import Page
from .pages.site import Site

SPARE_FOLDER = "prime-requisite/"
"""Holds all that is ours on a site that already uses one of our addresses."""

HOME = "index.md"

Navigation = list[Any]
"""As mkdocs.yml has it."""


def source_name(page: Page) -> str:
    """What a hand-written page calls it in a link: `roll.md`, or `index.md` in a folder."""
    is_overview = page.address == f"{page.ruleset}/"
    return page.address + HOME if is_overview else f"{page.address.removesuffix('/')}.md"


def clashes(site: Site, files: Files) -> list[str]:
    """The site's own files that have the name or the address of something generated."""
    taken = {*site.files, *map(source_name, site.pages)}
    taken |= {f"{page.address}index.html" for page in site.pages}
    return [file.src_uri for file in files if taken & {file.src_uri, file.dest_uri}]


def own_navigation(files: Files) -> Navigation:
    """What MkDocs would make of the site's own pages alone."""
    names = [file.src_uri for file in files.documentation_pages(inclusion=InclusionLevel.is_in_nav)]
    navigation: Navigation = nest_paths(names)  # type: ignore[no-untyped-call]
    return navigation


def with_generated(own: Navigation, site: Site, folder: str, *, leading: bool) -> Navigation:
    """Ours come after the home page if they lead the site, or else in one last section."""
    if set(_leaves(own)) & {folder + source_name(page) for page in site.pages}:
        return own  # The site has placed the ones it wants.
    entries: Navigation = []
    sections: dict[str, Navigation] = {}
    for page in site.pages:
        if page.ruleset and page.ruleset not in sections:
            label = site.offer.library.layers[page.ruleset].heading.label
            entries.append({escape(label): sections.setdefault(page.ruleset, [])})
        # Themes do not escape titles.
        entry = {escape(page.title): folder + source_name(page)}
        sections.get(page.ruleset, entries).append(entry)
    if not leading:
        return [*own, {"Ability scores": entries}]
    after = 1 if list(_leaves(own[:1])) in ([HOME], ["README.md"]) else 0
    return [*own[:after], *entries, *own[after:]]


def _leaves(navigation: Any) -> Iterator[str]:
    if isinstance(navigation, str):
        yield navigation
    else:
        for entry in navigation.values() if isinstance(navigation, dict) else navigation or ():
            yield from _leaves(entry)
