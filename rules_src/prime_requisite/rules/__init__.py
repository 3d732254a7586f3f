"""Scores, effects, tables and rulesets, and how layers of rules combine."""
