"""Changing a maze, and keeping the changes safe. No screen."""
