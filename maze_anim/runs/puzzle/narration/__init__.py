"""The words and the drawing of each puzzle, and the `Run` that they make."""
