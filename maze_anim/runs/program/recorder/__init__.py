"""What runs beside the program, in the user's own Python: 3.9 or newer, with no other package."""
