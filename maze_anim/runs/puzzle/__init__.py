"""The search of a puzzle: its options, its record, and its words."""
