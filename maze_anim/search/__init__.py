"""The solvers. Each is a generator that yields a state for every step and returns an ending."""
