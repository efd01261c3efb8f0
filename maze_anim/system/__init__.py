"""Files, limits on input, processes, signals and errors. Nothing here knows a maze."""
