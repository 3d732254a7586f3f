"""Generated pages as MkDocs takes them: as files, in its navigation and search, and in i18n."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from markupsafe import Markup, escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import AnchorLink, TableOfContents

from prime_requisite.rules.library import Library
from prime_requisite.views.pages import Page
from prime_requisite_site.site import LICENCES, LINKED, Site

SPARE_FOLDER = "prime-requisite/"
"""Holds all that is ours on a site that already uses one of our addresses."""

HOME = "index.md"

_INDEXES = ("index", "README")
_I18N = "i18n"

# Generated pages write quotes and angle brackets in text as entities, so patterns are enough.
_ANCHOR = re.compile(r' id="([^"]+)"')
_HEADING = re.compile(r'<h([23])\b[^>]*? id="([^"]+)"[^>]*>(.*?)</h\1>', re.DOTALL)
_SEARCHED_HEADING = re.compile(r'(<h[23] id="[^"]*")(>(.*?)</h[23]>)')
_UNSEARCHED = re.compile(
    r'<(table|aside|nav|dl|details|p) [^>]*data-search-exclude="true".*?</\1>', re.DOTALL
)
_GAP = "<!--unsearched-->"
_LATER_RULESETS = 0.3
"""How much search makes of a page that is not the default ruleset's."""


def source_name(page: Page) -> str:
    """What a hand-written page calls it in a link: `roll.md`, or `index.md` in a folder."""
    is_folder = page.address == f"{page.ruleset}/" or page.address.endswith("/index/")
    return page.address + HOME if is_folder else f"{page.address.removesuffix('/')}.md"


def names_in(folder: Path) -> list[str]:
    """The addresses that its files have within it, without their slashes or suffixes."""
    files = (path.relative_to(folder) for path in folder.rglob("*.*"))
    names = (each.parent if each.stem in _INDEXES else each.with_suffix("") for each in files)
    return sorted({name.as_posix() for name in names})


def making_way(library: Library, docs: Path) -> Library:
    """The rulesets, each knowing the addresses in its folder that the site's own files have."""
    layers = dict(library.layers)
    for key, layer in library.layers.items():
        if taken := names_in(docs / key):
            layers[key] = replace(layer, taken=tuple(taken))
    return replace(library, layers=layers)


def clashes(site: Site, files: Files) -> list[str]:
    """The site's own files that have the name or the address of something generated."""
    taken = {*site.files, *map(source_name, site.pages)}
    taken |= {f"{page.address}index.html" for page in site.pages}
    return [file.src_uri for file in files if taken & {file.src_uri, file.dest_uri}]


def add_to_navigation(
    navigation: Navigation, site: Site, entries: Mapping[Page, MkDocsPage], *, leading: bool
) -> None:
    """Ours come after the home page if they lead the site, or else in one last section.

    `entries` are MkDocs's pages for ours. A site that lists any has made its choice.
    """
    unlisted = (LICENCES, site.address(LINKED))
    ours = {page: entry for page, entry in entries.items() if page.address not in unlisted}
    listed = {entry.file for entry in navigation.pages}
    if any(entry.file in listed for entry in ours.values()):
        for page, entry in entries.items():
            entry.title = entry.title or escape(page.full_title or page.title)
        return

    groups: dict[str, list[StructureItem]] = {}
    for page, entry in ours.items():
        entry.title = escape(page.title)  # Themes do not escape titles.
        if page.is_listed:
            groups.setdefault(page.ruleset, []).append(entry)
    items, layers = groups.pop(""), site.selection.library.layers
    items += (_section(escape(layers[key].heading.label), groups[key]) for key in groups)
    if leading:
        at = sum(item is navigation.homepage for item in navigation.items[:1])
        navigation.items[at:at] = items
    else:
        at = len(navigation.pages)
        navigation.items.append(_section("Game rules", items))
    navigation.pages[at:at] = ours.values()
    for before, after in pairwise(navigation.pages[max(at - 1, 0) : at + len(ours) + 1]):
        before.next_page, after.previous_page = after, before


def _section(title: str, children: list[StructureItem]) -> Section:
    section = Section(title, children)
    for child in children:
        child.parent = section
    return section


def front_matter(page: Page) -> dict[str, object]:
    return {
        "title": escape(page.full_title or page.title),
        "description": escape(page.description),
        "ruleset": page.ruleset,
        "hide": ["toc"] if page.wide else [],
        "search": {"boost": page.search_boost} if page.search_boost else {"exclude": True},
        "render_macros": False,
    }


def fill_in_contents(entry: MkDocsPage, page: Page) -> None:
    """Its table of contents, and the anchors that links to it are checked against."""
    top: list[AnchorLink] = []
    for level, anchor, text in _HEADING.findall(page.html):
        link = AnchorLink(escape(Markup(text).striptags()), anchor, int(level))
        (top[-1].children if top and link.level > top[-1].level else top).append(link)
    entry.toc = TableOfContents(top)
    entry.present_anchor_ids = set(_ANCHOR.findall(page.html))


def for_search(site: Site, *, has_our_look: bool) -> Iterator[Page]:
    """The pages, so that search is not swamped by the same heading in every ruleset.

    With our look, a script picks among the results by the reader's rules. Under a host's theme
    nothing can, so a heading is found only in the first ruleset that has it.
    """
    default = next(iter(site.selection.rulesets))
    first_with: dict[str, str] = {}
    for page in site.pages:
        boost = page.search_boost * (1 if page.ruleset in ("", default) else _LATER_RULESETS)
        html = page.html if has_our_look or not page.ruleset else _without_repeats(page, first_with)
        yield replace(page, html=html, search_boost=boost)


def _without_repeats(page: Page, first_with: dict[str, str]) -> Markup:
    def exclude(heading: re.Match[str]) -> str:
        is_first = first_with.setdefault(heading[3].casefold(), page.ruleset) == page.ruleset
        return heading[0] if is_first else f'{heading[1]} data-search-exclude="true"{heading[2]}'

    return Markup(_SEARCHED_HEADING.sub(exclude, str(page.html)))


def shrink_search_index(site_dir: Path) -> None:
    """Rulesets have much the same pages. Side by side, those gzip to far less on the way."""
    file = site_dir / "search/search_index.json"
    if file.is_file():
        index = json.loads(file.read_bytes())
        # A page's own entry has no fragment, so it stays ahead of those of its sections.
        index["docs"].sort(key=lambda entry: entry["location"].partition("/")[2])
        file.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")


class Unsearched:
    """Keeps a page's tables and notes from search, which would parse them only to drop them."""

    def __init__(self, entry: MkDocsPage) -> None:
        self._entry, self._parts = entry, list[str]()
        entry.content = _UNSEARCHED.sub(self._take, entry.content or "")

    def _take(self, part: re.Match[str]) -> str:
        self._parts.append(part[0].replace(' data-search-exclude="true"', ""))
        return _GAP

    def put_back(self) -> None:
        parts = iter(self._parts)
        self._entry.content = re.sub(_GAP, lambda _: next(parts), self._entry.content or "")


def is_translated(config: MkDocsConfig) -> bool:
    """Whether mkdocs-static-i18n builds the site once for each language.

    The rules have one language, so the first build writes them and the others link to them.
    """
    return _I18N in config.plugins


def list_untranslated(pages: list[File], config: MkDocsConfig) -> None:
    """Put pages in i18n's sitemap, with a language switch that leads to each language's home."""
    plugin = vars(config.plugins[_I18N])
    language = plugin["current_language"]
    plugin["i18n_files_per_language"][language].extend(pages)
    for page in pages:
        vars(page).update(locale=language, locale_alternate_of=language, alternates={})


class WrittenFile(File):
    """Links and navigation can lead to it, but it is not built again."""

    def __init__(self, file: File) -> None:
        super().__init__(
            file.src_uri,
            None,
            file.dest_dir,
            file.use_directory_urls,
            dest_uri=file.dest_uri,
            inclusion=file.inclusion,
        )

    def is_documentation_page(self) -> bool:
        return False

    def copy_file(self, dirty: bool = False) -> None:
        pass
