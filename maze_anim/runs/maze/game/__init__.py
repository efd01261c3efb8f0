"""The levels of a game, and its board."""
