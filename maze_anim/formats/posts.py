"""Posts and walls, as in `+---+   +`. Each post, wall and room becomes a cell."""

import re
from functools import lru_cache

from ..errors import MazeError
from ..maze import check_size
from .grid import Grid, symbol_in
from .header import read_header

TOP = re.compile(r"^( *+)([+o])([^+o|\n]++)\2(?:[^+o|\n]++\2)*+[ \t]*+$", re.MULTILINE)
AS_WALL = str.maketrans("+o|", "###")


def posts(text: str, _walls: str) -> Grid | None:
    if "-" not in text or not (top := TOP.search(text)) or "-" not in top[0]:
        return None
    lines = [line.rstrip() for line in text.split("\n")] + ["", ""]
    first = last = text.count("\n", 0, top.start())
    indent, post, pitch = len(top[1]), top[2], len(top[3]) + 1
    if post in lines[first + 1] or "-" in lines[first + 1] or ("|" not in text and pitch == 2):
        return None  # a character a cell, with + or o for a wall
    width = len(lines[first]) - indent
    while lines[last + 2].lstrip().startswith(post) and lines[last + 2].count(post) > 1:
        last += 2
    if last == first and width == pitch + 1:
        return None  # only a box round a board
    # Part of the drawing must never pass for a title or a note.
    if first and "|" in lines[first - 1]:
        raise MazeError("a line of posts is missing or damaged above this one", first)
    for at in range(last + 1, min(last + 4, len(lines))):
        if last == first or lines[at].count("|") > 1 or lines[at].lstrip().startswith("|"):
            raise MazeError("a line of posts is missing or damaged next to this one", at + 1)
        if TOP.match(lines[at]) and not lines[at - 1]:
            raise MazeError("a second board seems to begin here; keep one maze in a file", at + 1)
    check_size(last - first + 1, width // pitch * 2 + 1)

    rows = []
    for at in range(first, last + 1):
        line = lines[at][indent:]
        posts_line = (at - first) % 2 == 0
        if len(line) > width or lines[at][:indent].strip() or (posts_line and len(line) < width):
            raise MazeError("this line does not line up with the top row of posts", at + 1)
        rows.append(_cells(line.ljust(width), pitch, posts_line))
    grid = Grid(rows, range(first + 1, last + 2))
    grid.square(fill=False)
    grid.remarks = ("posts and walls read as '#'",)
    return read_header(grid, lines[:first], in_rooms=True)


def _cells(line: str, pitch: int, of_posts: bool) -> str:
    return "".join(_pair(line[x : x + pitch], of_posts) for x in range(0, len(line), pitch))


@lru_cache(maxsize=256)
def _pair(piece: str, of_posts: bool) -> str:
    """The post or wall on a grid line, and the wall or room to its right."""
    edge, span = piece[0].translate(AS_WALL), piece[1:]
    if of_posts and edge in " -":
        edge = "#"  # a post stands there, drawn or not
    if not span:
        return edge
    return edge + ("#" if set(span.strip()) == {"-"} else symbol_in(span))
