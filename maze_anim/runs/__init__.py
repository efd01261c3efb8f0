"""Steps become scenes. There is a folder for a maze, one for a puzzle, and one for a program."""
