"""A character through time: events, and the scores and hit points that they leave."""
