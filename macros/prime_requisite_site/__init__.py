"""The site generator: MkDocs plugin, pages, browser assets and command line."""
