"""The rules of `play`, and its levels. No screen."""
