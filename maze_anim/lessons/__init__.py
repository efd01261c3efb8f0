"""A lesson: its file, the slides that it makes, and the built-in ones."""
