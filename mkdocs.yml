site_name: Prime Requisite
site_description: The ability-score rules of old-school D&D, with a dice roller and character sheets.
site_url: !ENV SITE_URL

plugins:
  - prime-requisite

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
