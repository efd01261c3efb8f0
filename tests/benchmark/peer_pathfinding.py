"""Reads a maze and finds a path with python-pathfinding."""

import sys
from pathlib import Path

from pathfinding.core.grid import Grid
from pathfinding.finder.breadth_first import BreadthFirstFinder

rows = Path(sys.argv[1]).read_text().split()
grid = Grid(matrix=[[int(symbol != "#") for symbol in row] for row in rows])
ends = (next((row.index(s), r) for r, row in enumerate(rows) if s in row) for s in "S$")
print(len(BreadthFirstFinder().find_path(*(grid.node(*end) for end in ends), grid)[0]))
