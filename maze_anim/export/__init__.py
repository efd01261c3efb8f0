"""Writes a run to a file: a picture, a recording, a worksheet or a web page."""
