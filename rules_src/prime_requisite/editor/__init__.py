"""Rules that were never built: a ruleset's text in a browser, to change or to play under."""
