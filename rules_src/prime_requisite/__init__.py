"""The rules module: dice, rulesets and characters."""
