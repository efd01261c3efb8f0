"""One output: read it, judge it, name its bug, and replay it."""
