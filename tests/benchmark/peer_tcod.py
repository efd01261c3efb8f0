"""Reads a maze and finds a path with tcod's compiled Pathfinder."""

import sys
from pathlib import Path

import numpy as np
import tcod.path

rows = Path(sys.argv[1]).read_bytes().split()
board = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
start, goal = (tuple(np.argwhere(board == ord(symbol))[0]) for symbol in "S$")
graph = tcod.path.SimpleGraph(cost=(board != ord("#")).astype(np.int8), cardinal=1, diagonal=0)
finder = tcod.path.Pathfinder(graph)
finder.add_root(start)
print(len(finder.path_to(goal)))
