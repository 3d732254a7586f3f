"""The MkDocs plugin: it hands MkDocs what `pages.site.generate` makes."""

from pathlib import Path

from markupsafe import escape
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import AnchorLink, TableOfContents

from prime_requisite.errors import RulesError
from prime_requisite.loading import BUILT_IN, forget_built_ins

from . import companions, placement
from .markdown_extension import RulesExtension
from .offline import MANIFEST, write_offline
from .pages import assets
from .pages.offer import load_offer
from .pages.outline import Outline
from .pages.page import Page, Url, links_from
from .pages.site import generate
from .pages.templating import render
from .settings import Settings
from .starter import USUAL_FOLDER

log = get_plugin_logger("prime-requisite")

_HOME_PAGE = "---\nrender_macros: true\nhide: [toc]\nsearch: {exclude: true}\n---\n{{ home() }}\n"


class PrimeRequisitePlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    _serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    @event_priority(100)  # Before any plugin that this one adds, removes or configures.
    def on_config(self, config: MkDocsConfig) -> None:
        paths = self._ruleset_paths(config)
        config.watch.extend(str(path if path.is_dir() else path.parent) for path in paths)
        if self._serving:
            config.watch.append(str(BUILT_IN))
            forget_built_ins()
        pyodide = Path(self.config.pyodide) if self.config.pyodide else None
        try:
            offer = load_offer(paths, self.config.built_in, self.config.default)
            self.site = generate(offer, pyodide)
        except RulesError as error:
            raise PluginError(str(error)) from None

        names_no_theme = config.theme.name == "mkdocs"
        self._our_look = names_no_theme if self.config.look is None else self.config.look
        if self._our_look:
            companions.apply_look(config)
        companions.add_macros(config)
        self._extension = RulesExtension()
        config.markdown_extensions.append(self._extension)  # type: ignore[arg-type]
        self.faults: list[str] = []

    def _ruleset_paths(self, config: MkDocsConfig) -> list[Path]:
        if self.config.rulesets is not None:
            return [Path(path) for path in self.config.rulesets]
        usual = Path(config.config_file_path).parent / USUAL_FOLDER
        return [usual] if usual.is_dir() else []

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        self._folder = self._free_folder(files)
        if self._our_look and not any(file.dest_uri == "index.html" for file in files):
            home = File.generated(config, placement.HOME, content=_HOME_PAGE)
            home.inclusion = InclusionLevel.INCLUDED
            files.append(home)
        own = config.nav or placement.own_navigation(files)
        config.nav = placement.with_generated(own, self.site, self._folder, leading=self._our_look)

        self._pages = {self._folder + placement.source_name(page): page for page in self.site.pages}
        for name in self._pages:
            file = File.generated(config, name, content="", inclusion=InclusionLevel.NOT_IN_NAV)
            file.use_directory_urls = True  # Scripts and shared links rely on these addresses.
            files.append(file)
        for address, content in self.site.files.items():
            files.append(File.generated(config, self._folder + address, content=content))
        self._link_assets(config)

    def _free_folder(self, files: Files) -> str:
        clashing = ", ".join(placement.clashes(self.site, files))
        if not clashing:
            return ""
        if self._our_look:
            raise PluginError(f"Rename {clashing}: a generated page or file has that address.")
        log.info(f"The rules are under {placement.SPARE_FOLDER}, to make way for {clashing}.")
        return placement.SPARE_FOLDER

    def _link_assets(self, config: MkDocsConfig) -> None:
        folder = self._folder + self.site.assets
        sheets = [assets.STYLESHEET, *([assets.THEME_STYLESHEET] if self._our_look else [])]
        config.extra_css = [*(f"{folder}/{sheet}" for sheet in sheets), *config.extra_css]
        script = ExtraScriptValue(f"{folder}/{assets.SCRIPT}")
        script.type = "module"
        config.extra_javascript.append(script)
        config.extra["prime_requisite"] = {"assets": folder, "site": self.site.facts}

    def links_on(self, page: MkDocsPage) -> Url:
        return links_from(page.url, self._folder)

    @event_priority(100)  # Before the macros plugin, which would take a title for a template.
    def on_page_markdown(self, markdown: str, *, page: MkDocsPage, **_: object) -> None:
        self._extension.rolls_dice = self._our_look or page.meta.get("render_macros") is True
        if ours := self._pages.get(page.file.src_uri):
            page.meta = {**_front_matter(ours), "render_macros": False}

    @event_priority(100)
    def on_page_content(self, html: str, *, page: MkDocsPage, **_: object) -> str | None:
        """Generated pages skip Markdown, so that a ruleset never meets the site's extensions."""
        ours = self._pages.get(page.file.src_uri)
        if ours is None:
            return None
        outline = Outline(ours.html)
        page.toc = _table_of_contents(outline)
        page.present_anchor_ids = outline.anchors
        return str(render("page.html", page=ours, has_our_header=self._our_look))

    def on_env(self, env: object, **_: object) -> None:
        if self.faults:
            raise PluginError("\n".join(self.faults))

    def on_post_page(self, output: str, *, page: MkDocsPage, **_: object) -> str:
        installs = self._our_look or page.file.src_uri in self._pages
        if not installs or 'rel="manifest"' in output:
            return output
        link = f'<link rel="manifest" href="{self.links_on(page)(MANIFEST)}">'
        return output.replace("</head>", f"{link}</head>", 1)

    @event_priority(-100)  # After search has written its index.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        icons = [name for name in self.site.files if name.startswith(f"{self.site.assets}/icons/")]
        root = Path(config.site_dir, self._folder)
        write_offline(root, name=config.site_name, icons=icons, preview=self._serving)


def _front_matter(page: Page) -> dict[str, object]:
    return {
        "title": escape(page.full_title or page.title),
        "description": escape(page.description),
        "ruleset": page.ruleset,
        "hide": ["toc"] if page.wide else [],
        "search": {"boost": page.search_boost},
    }


def _table_of_contents(outline: Outline) -> TableOfContents:
    top: list[AnchorLink] = []
    for heading in outline.headings:
        link = AnchorLink(escape(heading.text.strip()), heading.anchor, heading.level)
        (top[-1].children if top and heading.level > top[-1].level else top).append(link)
    return TableOfContents(top)
