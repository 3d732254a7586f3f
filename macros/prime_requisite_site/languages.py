"""Living with mkdocs-static-i18n, which builds a site once for each language.

The rules have one language, so the first build writes them and the others link to them.
"""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

_PLUGIN = "i18n"


def is_translated(config: MkDocsConfig) -> bool:
    return _PLUGIN in config.plugins


def list_untranslated(pages: list[File], config: MkDocsConfig) -> None:
    """Put pages in its sitemap, with a language switch that leads to each language's home."""
    plugin = vars(config.plugins[_PLUGIN])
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
