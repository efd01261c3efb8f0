"""Reads a maze and finds a path with networkx."""

import sys
from pathlib import Path

import networkx as nx

rows = Path(sys.argv[1]).read_text().split()
start, goal = (next((r, row.index(s)) for r, row in enumerate(rows) if s in row) for s in "S$")
graph = nx.Graph()
graph.add_edges_from(
    ((r, c), (r + dr, c + dc))
    for r, row in enumerate(rows)
    for c, symbol in enumerate(row)
    if symbol != "#"
    for dr, dc in ((0, 1), (1, 0))
    if rows[r + dr][c + dc] != "#"
)
print(len(nx.shortest_path(graph, start, goal)))
