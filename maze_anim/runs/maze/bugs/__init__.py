"""The classic bugs: how each walks, and what is said about it."""
