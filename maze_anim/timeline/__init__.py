"""A walk on tape, so that any step can be looked at, in any order."""
