"""Only what a class reads. Begin with `solvers/backtrack.py`. Nothing here speaks or draws."""
