"""The words of each solver, in a file of its name. `stack` and `waiting` hold what they share."""
