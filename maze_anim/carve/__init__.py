"""The maze generators. Each yields the same states as a solver, with the cells that it changed."""
