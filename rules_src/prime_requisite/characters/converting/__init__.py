"""Moving a character to other rules."""
