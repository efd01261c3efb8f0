"""Mazes that are fair to set."""
