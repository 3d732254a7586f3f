# The rulebook look: settings for Material, beside the templates that replace some of its own.
font: false
features:
  - navigation.instant
  - content.code.copy
palette:
  - media: "(prefers-color-scheme: light)"
    scheme: default
    primary: custom
    accent: custom
    toggle: { icon: material/candle, name: Switch to the dark theme }
  - media: "(prefers-color-scheme: dark)"
    scheme: slate
    primary: custom
    accent: custom
    toggle: { icon: material/white-balance-sunny, name: Switch to the light theme }
