"""A file to a `Maze`, or to a question: `layouts` find cells, and `guess` gives them meaning."""
