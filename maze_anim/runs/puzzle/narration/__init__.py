"""The words and the drawing of each puzzle."""
