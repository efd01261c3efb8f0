"""How each algorithm is taught: its sentence, its panel, and the look of its cells."""
