"""Each file is one way to search a maze."""
