"""A maze as a value: reading one, changing one, and playing in one. There is no screen here."""
