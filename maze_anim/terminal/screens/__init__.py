"""Each screen is a table of keys and a view. They all run on one loop."""
