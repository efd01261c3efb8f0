"""A page for each search. Each yields what it does and where, and returns the path."""
