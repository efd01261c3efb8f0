"""Pure functions from a moment and a size to a frame of characters and roles."""
