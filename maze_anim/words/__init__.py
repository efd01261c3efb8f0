"""Languages, and text made safe to show."""
