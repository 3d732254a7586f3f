"""Making characters, and everything that follows from their scores."""
