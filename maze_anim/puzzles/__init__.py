"""One search, and a page of rules for each puzzle."""
