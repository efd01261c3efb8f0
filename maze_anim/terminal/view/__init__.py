"""Pure functions from a scene and a size to a frame of characters and roles."""
