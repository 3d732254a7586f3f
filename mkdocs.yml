site_name: Prime Requisite
site_description: The rules of old-school D&D, with a dice roller and character sheets to play from.
site_url: !ENV SITE_URL

# The plugin puts the tools and the rulesets after the home page.
nav:
  - index.md
  - Manual:
      - manual/tutorial.md
      - manual/editor.md
      - manual/ruleset-format.md
      - manual/rules-of-play.md
      - manual/macros.md
      - manual/dice.md
      - manual/characters.md
      - manual/playing.md
      - manual/offline.md
      - manual/browsers.md
      - manual/command-line.md
      - manual/python.md
      - manual/speed.md
      - manual/architecture.md
exclude_docs: screenshot.png # The README's.

plugins:
  - prime-requisite
  - material/meta

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true

validation:
  anchors: warn
  omitted_files: warn
