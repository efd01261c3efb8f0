"""Frames to files. The picture and PDF libraries are imported here alone."""
