"""A page for each way to make a maze. Each yields what it does, and the cells that it changes."""
