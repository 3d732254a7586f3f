"""What a site can say under `prime-requisite` in mkdocs.yml."""

from mkdocs.config import config_options as option
from mkdocs.config.base import Config


class Settings(Config):  # type: ignore[no-untyped-call]
    rulesets = option.Optional(option.ListOfItems(option.FilesystemObject(exists=True)))
    built_in = option.Optional(option.ListOfItems(option.Type(str)))
    default = option.Optional(option.Type(str))
    look = option.Optional(option.Type(bool))
    pyodide = option.Optional(option.Dir(exists=True))
