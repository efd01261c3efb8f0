"""Formats that give each room its walls. Posts, walls and rooms become cells: n rooms give 2n+1."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

from maze_anim.mazes.formats.grid import Alphabet, Found, Grid, Page
from maze_anim.mazes.maze import check_size
from maze_anim.mazes.moves import Cell
from maze_anim.system.errors import MazeError

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
POSTS = re.compile(r"( *+)([+o])([^+o|]++)\2(?:[^+o|]++\2)*+")
HEX_ROWS = re.compile(r"(?:^[0-9A-Fa-f]{2,}+[ \t]*+(?:\n|\Z)){2,}+(?=\s*$|[0-9]+ *,)", re.MULTILINE)
HEX_ENDS = re.compile(r"\s*+([0-9]{1,9}) *, *([0-9]{1,9})\s++([0-9]{1,9}) *, *([0-9]{1,9})\b")
PYAMAZE_TITLES = re.compile(r"^\W*cell\W+E\W+W\W+N\W+S\W*$", re.MULTILINE)
PYAMAZE_ROW = re.compile(r"\W*([0-9]{1,9})\W+([0-9]{1,9})\W+([01])\W+([01])\W+([01])\W+([01])\W*")


def posts(text: str, _walls: str | None) -> Page | None:
    """As in `+---+   +`."""
    if "-" not in text or not ("+" in text or "o" in text):
        return None
    lines, boards, at = [line.rstrip() for line in text.split("\n")] + ["", "", ""], [], 0
    while at < len(lines) - 3:
        top, first = POSTS.fullmatch(lines[at]), at
        if top and "-" in top[0] and not {top[2], "-"} & set(lines[at + 1]):
            while lines[at + 2].lstrip().startswith(top[2]) and lines[at + 1]:
                at += 2
            is_box = at == first and top[0].count(top[2]) == 2  # round a board of characters
            if not is_box and ("|" in text or len(top[3]) > 1):
                span = range(first, at + 1)
                boards.append(Found(span, partial(_read_posts, lines, span, top)))
        at += 1
    return Page(lines, boards)


def _read_posts(lines: list[str], span: range, top: re.Match[str]) -> Grid:
    indent, pitch, width, alphabet = len(top[1]), len(top[3]) + 1, len(top[0]), Alphabet()
    # Part of the drawing must never pass for a title or a note.
    for at in (span.start - 1, span.stop, span.stop + 1):
        if len(span) == 1 or "|" in lines[at][: indent + 1] + lines[at][width - 1 :]:
            raise MazeError("a line of posts is missing or damaged next to this one", at + 1)
    check_size(len(span), (width - indent) // pitch * 2 + 1)

    @cache
    def pair(piece: str, of_posts: bool) -> str:
        """The post or wall on a grid line, and the wall or room to its right."""
        edge, rest = "#" if of_posts or piece[0] == "|" else piece[0], piece[1:]
        return edge + (rest and ("#" if {*rest.strip()} == {"-"} else alphabet[rest]))

    rows = []
    for at in span:
        line, of_posts = lines[at], (at - span.start) % 2 == 0
        if len(line) > width or line[:indent].strip() or (of_posts and len(line) < width):
            raise MazeError("this line does not line up with the top row of posts", at + 1)
        pieces = (line.ljust(width)[x : x + pitch] for x in range(indent, width, pitch))
        rows.append("".join(pair(piece, of_posts) for piece in pieces))
    grid = Grid.of(rows, range(span.start + 1, span.stop + 1))
    return replace(grid, names=alphabet.names, wall="#", pitch=2)


def hex_digits(text: str, _walls: str | None) -> Page | None:
    """A digit a room. That neighbours agree about each wall tells it from other text."""
    rows = block[0].split() if (block := HEX_ROWS.search(text)) else []
    if not block or len(set(map(len, rows))) > 1 or not re.search("[4-7C-Ec-e]", rows[-1]):
        return None
    stated = HEX_ENDS.match(text, block.end())
    ends = [(int(stated[n + 1]), int(stated[n])) for n in (1, 3)] if stated else []
    grid = _from_walls(([int(digit, 16) for digit in row] for row in rows), ends)
    return Page.of(grid) if grid else None


def pyamaze(text: str, _walls: str | None) -> Page | None:
    """A line a room, counted from 1, with 1 for an open side. The start is the last room."""
    if not (titles := PYAMAZE_TITLES.search(text, 0, 1000)):
        return None
    rooms, first = {}, text.count("\n", 0, titles.end()) + 1
    for at, line in enumerate(text[titles.end() :].split("\n"), first):
        if fields := PYAMAZE_ROW.fullmatch(line):
            row, col, *are_open = map(int, fields.groups())
            sides = zip((EAST, WEST, NORTH, SOUTH), are_open, strict=True)
            rooms[row - 1, col - 1] = sum(side for side, is_open in sides if not is_open)
        elif any(map(str.isdigit, line)):
            raise MazeError('expected a room such as "(1, 1)",1,0,0,1', at)
    rows, cols = (max((room[axis] for room in rooms), default=0) + 1 for axis in (0, 1))
    if len(rooms) != rows * cols or min(map(min, rooms)) < 0:
        raise MazeError(f"it lists {len(rooms)} rooms, but {rows}x{cols} needs {rows * cols}")
    walls = [[rooms[row, col] for col in range(cols)] for row in range(rows)]
    if not (grid := _from_walls(walls, [(rows - 1, cols - 1), (0, 0)])):
        raise MazeError("two rooms disagree about the wall between them")
    return Page.of(grid)


def _from_walls(rooms: Iterable[list[int]], ends: Sequence[Cell]) -> Grid | None:
    """None if two neighbours disagree."""

    def side(row: list[int], wall: int) -> str:
        return "".join(["#" if room & wall else "." for room in row])

    rows: list[str] = []
    for row in rooms:
        west, east = side(row, WEST), side(row, EAST)
        rows = rows or [f"#{'#'.join(side(row, NORTH))}#"]
        check_size(len(rows) + 2, len(rows[0]))
        if rows[-1][1::2] != side(row, NORTH) or west[1:] != east[:-1]:
            return None
        rows += ".".join(west + east[-1]), f"#{'#'.join(side(row, SOUTH))}#"
    for (down, across), mark in zip(ends, "S$", strict=False):
        if 2 * down + 1 >= len(rows) or 2 * across + 1 >= len(rows[0]):
            raise MazeError(f"the end {across},{down} is off the board")
        line = rows[2 * down + 1]
        rows[2 * down + 1] = line[: 2 * across + 1] + mark + line[2 * across + 2 :]
    return Grid("".join(rows), len(rows[0]), wall="#", pitch=2)
