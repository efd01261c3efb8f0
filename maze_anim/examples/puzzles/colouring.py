"""Colour the regions A to F. Neighbours must differ."""

MAP = ["AABB", "CDDB", "CEFF"]
REGIONS = "ABCDEF"
BORDERS = "AB AC AD BD BF CD CE DE DF EF"
COLOURS = ["red", "yellow", "blue"]
