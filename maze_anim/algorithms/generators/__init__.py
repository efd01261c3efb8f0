"""Each file is one way to make a maze."""
