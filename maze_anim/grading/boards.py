"""Boards in an output: runs of lines with the maze's rows and columns, and its walls."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, product

from ..maze import OPEN, WALL, Maze
from ..moves import Cell, Order
from ..solvers.table import Search
from ..timeline.state import states

ARROWS, LINES = set("<>^vV←↑→↓"), set("+-|")
CROSSED = 1 / 5  # of the walls, at most, may have a wrong path drawn over them
BUDGET = 200_000  # steps, to put the cells of a path that touches itself in order

PrintedBoard = list[Sequence[str]]


def row_in(text: str, maze: Maze, row: int) -> Sequence[str] | None:
    """The line's cells, if it could be that row: its walls show one symbol, or a path too."""
    tiles = maze.tiles[row * maze.cols : (row + 1) * maze.cols]
    crossed = None
    for cells in _splits(text, maze.cols) if len(text) > max(0, tiles.rfind(WALL)) else ():
        walls = _on_walls(cells, tiles)
        if len(walls) < 2:
            return cells
        if len(walls) == 2 and " " not in walls:
            crossed = crossed or cells
    return crossed


def _on_walls(cells: Sequence[str], tiles: bytes) -> Counter[str]:
    shown = (cell for cell, tile in zip(cells, tiles, strict=True) if tile == WALL)
    return Counter(map(_on_a_wall, shown))


def _mark(symbol: str) -> str:
    return ">" if symbol in ARROWS else symbol


def _on_a_wall(symbol: str) -> str:
    """Lines are one symbol only here: on open cells, `-` may be the ground and `+` the path."""
    return "+" if symbol in LINES else _mark(symbol)


def _splits(text: str, cols: int) -> Iterator[Sequence[str]]:
    tokens = re.findall(r"[^\s,;'\"\[\]{}()|]+", text)
    if len(tokens) == cols or (len(tokens) == cols + 1 > 4 and tokens[0][0].isdigit()):
        yield tokens[-cols:]  # perhaps after the row's number
    if not re.search(r"\d\W+\d|[^\W\d]{2}.*\d", text) or len(set(text)) < 4 < len(text):
        for pitch, line in product((1, 2, 3), (text, text.strip("| "))):
            if len(line) <= pitch * cols:
                cells = (line[col * pitch : (col + 1) * pitch].strip() for col in range(cols))
                yield [cell or " " for cell in cells]


def is_board(rows: PrintedBoard, maze: Maze) -> bool:
    """With few walls to tell by, lines of steps must not pass for one."""
    cells = [cell for row in rows for cell in row]
    walls = _on_walls(cells, maze.tiles)
    is_sure = walls.total() >= max(maze.rows, maze.cols, 4) and " " not in walls
    if len(walls) > 1:
        return is_sure and len(walls) == 2 and min(walls.values()) <= CROSSED * walls.total()
    is_simple = len(set(cells)) <= (2 if "".join(cells).isdigit() else 6)
    is_full = maze.rows > 1 and maze.cols > 2 and any(row[-1] != " " for row in rows)
    return is_sure or (is_simple and is_full)


def paths_on(
    rows: PrintedBoard, maze: Maze, order: Order, likely: Sequence[Cell]
) -> Iterator[list[Cell]]:
    """Each symbol whose cells, with the start and a goal, are one path. It may cross a wall."""
    walls = _on_walls([cell for row in rows for cell in row], maze.tiles)
    wall = max(walls, key=walls.__getitem__, default=" ")
    marked: dict[str, set[Cell]] = {}
    for cell in product(range(maze.rows), range(maze.cols)):
        symbol = rows[cell[0]][cell[1]]
        may_be_path = maze.is_open(cell) or _on_a_wall(symbol) != wall
        if may_be_path and cell != maze.start and not maze.is_goal(cell):
            marked.setdefault(_mark(symbol), set()).add(cell)
    for symbol, cells in marked.items():
        is_wall = symbol == wall and wall != "+"  # line walls leave one of their symbols free
        if symbol == " " or is_wall or (len(marked) == 1 and symbol in (".", "0")):
            continue  # the maze as it was given
        if likely and cells == set(likely[1:-1]):
            yield list(likely)
        elif path := _through(cells, maze, order):
            yield path


def _through(cells: set[Cell], maze: Maze, order: Order) -> list[Cell] | None:
    """Of all paths on a board where only these cells are open, one that uses them all."""
    tiles = bytearray(len(maze.tiles))
    for row, col in *cells, maze.start:
        tiles[row * maze.cols + col] = OPEN
    drawn = Maze(bytes(tiles), maze.cols, maze.start).with_goals(maze.each_goal())
    search = Search(drawn, "all-paths", order)
    for state in islice(states(search.graph, search.records()), BUDGET + 3 * len(cells)):
        if state.depth > len(cells) and drawn.is_goal(state.cell):
            return [*state.stack, state.cell]
    return None
