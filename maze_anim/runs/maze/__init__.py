"""A walk through a maze: its options, its record, and its words."""
