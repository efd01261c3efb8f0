"""The algorithms, as a class reads them. Begin with `solvers/backtrack.py`.

Nothing here prints or draws. An algorithm reports each step with `yield`, and `runs/` turns those
steps into words and pictures.

The screen shows these functions beside the maze. It finds their lines by number, and their comments
are translated. So after a change here, update the function's `Listing` in `runs/`.
"""
