"""One search, and a file of rules for each puzzle."""
