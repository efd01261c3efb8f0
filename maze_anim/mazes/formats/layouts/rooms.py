"""Formats that list the walls of each room.

Each post, wall and room becomes a cell, so n rooms in a row give 2n+1 cells.
"""

import re
from collections.abc import Iterable, Iterator

from maze_anim.mazes.formats.grid import Grid, Page
from maze_anim.mazes.maze import check_size
from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError

# A room is the sum of its walls.
NORTH = 1
EAST = 2
SOUTH = 4
WEST = 8

HEX_ROWS = re.compile(r"(?:^[0-9A-Fa-f]{2,}+[ \t]*+(?:\n|\Z)){2,}+(?=\s*$|[0-9]+ *,)", re.MULTILINE)
HEX_ENDS = re.compile(r"\s*+([0-9]{1,9}) *, *([0-9]{1,9})\s++([0-9]{1,9}) *, *([0-9]{1,9})\b")
HEX_WITH_SOUTH_WALL = "[4-7C-Ec-e]"
PYAMAZE_TITLES = re.compile(r"^\W*cell\W+E\W+W\W+N\W+S\W*$", re.MULTILINE)
PYAMAZE_ROW = re.compile(r"\W*([0-9]{1,9})\W+([0-9]{1,9})\W+([01])\W+([01])\W+([01])\W+([01])\W*")
TITLES_WITHIN = 1000  # characters from the top, so that a huge file is not searched


def hex_digits(text: str, _walls: str | None) -> Page | None:
    """Reads a digit for each room. In other text, neighbours would disagree about their walls."""
    block = HEX_ROWS.search(text)
    if not block:
        return None
    lines = block.group().split()
    is_rectangle = len(set(map(len, lines))) == 1
    if not is_rectangle or not re.search(HEX_WITH_SOUTH_WALL, lines[-1]):
        return None
    rows = _rows_of_cells(_hex_rooms(lines))
    if not rows:
        return None
    ends = HEX_ENDS.match(text, block.end())
    if ends:
        start_col, start_row, goal_col, goal_row = map(int, ends.groups())
        _put_mark(rows, (start_row, start_col), "S")
        _put_mark(rows, (goal_row, goal_col), "$")
    return _page_of(rows)


def _hex_rooms(lines: list[str]) -> Iterator[list[int]]:
    for line in lines:
        yield [int(digit, 16) for digit in line]


def pyamaze(text: str, _walls: str | None) -> Page | None:
    """Reads a line for each room. The start is the last room, and the goal is the first."""
    titles = PYAMAZE_TITLES.search(text, 0, TITLES_WITHIN)
    if not titles:
        return None
    first_line = text.count("\n", 0, titles.end()) + 1
    rooms = _pyamaze_rooms(text[titles.end() :].split("\n"), first_line)
    height = max((row for row, _ in rooms), default=0) + 1
    width = max((col for _, col in rooms), default=0) + 1
    if len(rooms) != height * width or any(row < 0 or col < 0 for row, col in rooms):
        raise MazeError(f"it lists {len(rooms)} rooms, but {height}x{width} needs {height * width}")
    table = [[rooms[row, col] for col in range(width)] for row in range(height)]
    rows = _rows_of_cells(table)
    if not rows:
        raise MazeError("two rooms disagree about the wall between them")
    _put_mark(rows, (height - 1, width - 1), "S")
    _put_mark(rows, (0, 0), "$")
    return _page_of(rows)


def _pyamaze_rooms(lines: list[str], first_line: int) -> dict[Cell, int]:
    """Returns each room's walls. The file counts rooms from 1, and writes 1 for an open side."""
    rooms = {}
    for number, line in enumerate(lines, first_line):
        fields = PYAMAZE_ROW.fullmatch(line)
        if fields:
            row, col, *are_open = map(int, fields.groups())
            sides = zip((EAST, WEST, NORTH, SOUTH), are_open, strict=True)
            rooms[row - 1, col - 1] = sum(side for side, is_open in sides if not is_open)
        elif any(map(str.isdigit, line)):
            raise MazeError('expected a room such as "(1, 1)",1,0,0,1', number)
    return rooms


def _rows_of_cells(table: Iterable[list[int]]) -> list[str]:
    """Returns the board's rows, or none if two neighbours disagree about a wall."""
    rows: list[str] = []
    for rooms in table:
        north = _between_posts(_side(rooms, NORTH))
        west = _side(rooms, WEST)
        east = _side(rooms, EAST)
        if not rows:
            rows.append(north)
        check_size(len(rows) + 2, len(north))
        if north != rows[-1] or west[1:] != east[:-1]:
            return []
        rows.append(".".join(west + east[-1]))
        rows.append(_between_posts(_side(rooms, SOUTH)))
    return rows


def _side(rooms: list[int], wall: int) -> str:
    """Returns `#` for each room that has this wall, and `.` for each other."""
    return "".join(["#" if room & wall else "." for room in rooms])


def _between_posts(walls: str) -> str:
    return "#" + "#".join(walls) + "#"


def _put_mark(rows: list[str], room: Cell, mark: str) -> None:
    down, across = room
    row = 2 * down + 1
    col = 2 * across + 1
    if row >= len(rows) or col >= len(rows[0]):
        raise MazeError(f"the end {across},{down} is off the board")
    rows[row] = rows[row][:col] + mark + rows[row][col + 1 :]


def _page_of(rows: list[str]) -> Page:
    return Page.of(Grid("".join(rows), len(rows[0]), wall="#", pitch=2))
