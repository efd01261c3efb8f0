"""Boards in an output: runs of lines with the maze's rows and columns, and its walls."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from ..maze import WALL, Maze
from ..moves import Cell, Order

ARROWS = set("<>^vV←↑→↓")
BUDGET = 200_000  # steps, to put the cells of a path that touches itself in order

Board = list[Sequence[str]]


def row_in(text: str, maze: Maze, row: int) -> Sequence[str] | None:
    """The line's cells, if it could be that row: one symbol stands on all of its walls."""
    tiles = maze.tiles[row * maze.cols : (row + 1) * maze.cols]
    for cells in _splits(text, maze.cols) if len(text) > max(0, tiles.rfind(WALL)) else ():
        walls = {cell for cell, tile in zip(cells, tiles, strict=True) if tile == WALL}
        if len(walls) < 2 or walls <= set("+-|"):
            return cells
    return None


def _splits(text: str, cols: int) -> Iterator[Sequence[str]]:
    tokens = re.findall(r"[^\s,;'\"\[\]{}()|]+", text)
    if len(tokens) == cols or (len(tokens) == cols + 1 > 4 and tokens[0][0].isdigit()):
        yield tokens[-cols:]  # perhaps after the row's number
    if not re.search(r"\d\W+\d|[^\W\d]{2}.*\d", text) or len(set(text)) < 4 < len(text):
        for pitch, line in product((1, 2, 3), (text, text.strip("| "))):
            if len(line) <= pitch * cols:
                cells = (line[col * pitch : (col + 1) * pitch].strip() for col in range(cols))
                yield [cell or " " for cell in cells]


def is_board(rows: Board, maze: Maze) -> bool:
    """With few walls to tell by, lines of steps must not pass for one."""
    cells = [cell for row in rows for cell in row]
    walls = {cell for cell, tile in zip(cells, maze.tiles, strict=True) if tile == WALL}
    is_sure = maze.tiles.count(WALL) >= max(maze.rows, maze.cols, 4) and " " not in walls
    is_simple = len(set(cells)) <= (2 if "".join(cells).isdigit() else 6)
    is_full = maze.rows > 1 and maze.cols > 2 and any(row[-1] != " " for row in rows)
    return (len(walls) < 2 or walls <= set("+-|")) and (is_sure or (is_simple and is_full))


def paths_on(rows: Board, maze: Maze, order: Order, likely: Sequence[Cell]) -> Iterator[list[Cell]]:
    """Each symbol whose cells, with the start and a goal, are one path."""
    marked: dict[str, set[Cell]] = {}
    for cell in filter(maze.is_open, product(range(maze.rows), range(maze.cols))):
        if cell != maze.start and not maze.is_goal(cell):
            symbol = rows[cell[0]][cell[1]]
            marked.setdefault(">" if symbol in ARROWS else symbol, set()).add(cell)
    wall = maze.tiles.find(WALL)
    ground = " ", rows[wall // maze.cols][wall % maze.cols] if wall >= 0 else " "
    for symbol, cells in marked.items():
        if symbol in ground or (len(marked) == 1 and symbol in (".", "0")):
            continue  # the maze as it was given
        if likely and cells == set(likely[1:-1]):
            yield list(likely)
        elif path := _through(cells, maze, order):
            yield path


def _through(cells: set[Cell], maze: Maze, order: Order) -> list[Cell] | None:
    path, untried = {maze.start: None}, [maze.neighbours(maze.start, order)]
    for _ in range(BUDGET + 3 * len(cells)):
        if not untried[-1]:
            untried.pop()
            path.popitem()
            if not untried:
                break
        elif maze.is_goal(cell := untried[-1].pop()) and len(path) > len(cells):
            return [*path, cell]
        elif cell in cells and cell not in path:
            path[cell] = None
            untried.append(maze.neighbours(cell, order))
    return None
