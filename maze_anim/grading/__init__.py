"""Judging a prediction or a trace against the walk. No screen."""
