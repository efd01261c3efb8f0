"""Boards that are drawn with posts and lines, as in `+---+   +`.

Each post, wall and room becomes a cell, so n rooms in a row give 2n+1 cells.
"""

import re
from dataclasses import replace
from functools import cache, partial

from maze_anim.mazes.formats.grid import Alphabet, FoundBoard, Grid, Page, line_numbers
from maze_anim.mazes.maze import check_size
from maze_anim.system.errors import MazeError

LINE_OF_POSTS = re.compile(
    r"(?P<indent> *+)(?P<post>[+o])(?P<wall>[^+o|]++)(?P=post)(?:[^+o|]++(?P=post))*+"
)
LOOK_AHEAD = 3  # blank lines are added, so that the lines after a board can always be looked at


def posts(text: str, _walls: str | None) -> Page | None:
    has_posts = "+" in text or "o" in text
    if "-" not in text or not has_posts:
        return None
    lines = [line.rstrip() for line in text.split("\n")] + [""] * LOOK_AHEAD
    boards = []
    at = 0
    while at < len(lines) - LOOK_AHEAD:
        top = LINE_OF_POSTS.fullmatch(lines[at])
        if not top or not _begins_a_board(top, lines[at + 1]):
            at += 1
            continue
        span = _span_from(lines, at, top["post"])
        is_lid_of_a_box = len(span) == 1 and top.string.count(top["post"]) == 2
        has_rooms = "|" in text or len(top["wall"]) > 1
        if has_rooms and not is_lid_of_a_box:  # such a box is round a board of characters
            boards.append(FoundBoard(span, partial(_read, lines, span, top)))
        at = span.stop
    return Page(lines, boards)


def _begins_a_board(top: re.Match[str], next_line: str) -> bool:
    return "-" in top.string and "-" not in next_line and top["post"] not in next_line


def _span_from(lines: list[str], first: int, post: str) -> range:
    """Returns the board's lines. Every second one is a line of posts."""
    last = first
    while lines[last + 1] and lines[last + 2].lstrip().startswith(post):
        last += 2
    return range(first, last + 1)


def _read(lines: list[str], span: range, top: re.Match[str]) -> Grid:
    indent = len(top["indent"])
    pitch = len(top["wall"]) + 1  # characters from one post to the next
    width = len(top.string)
    _refuse_a_broken_drawing(lines, span, indent, width)
    rooms_across = (width - indent) // pitch
    check_size(len(span), 2 * rooms_across + 1)

    alphabet = Alphabet()
    cells_of = cache(partial(_cells_of, alphabet))
    rows = []
    for at in span:
        line = lines[at]
        has_posts = (at - span.start) % 2 == 0
        sticks_out = len(line) > width or line[:indent].strip()
        if sticks_out or (has_posts and len(line) < width):
            raise MazeError("this line does not line up with the top row of posts", at + 1)
        line = line.ljust(width)
        pieces = (line[left : left + pitch] for left in range(indent, width, pitch))
        rows.append("".join(cells_of(piece, has_posts) for piece in pieces))
    grid = Grid.of(rows, line_numbers(span.start, len(span)))
    return replace(grid, names=alphabet.names, wall="#", pitch=2)


def _refuse_a_broken_drawing(lines: list[str], span: range, indent: int, width: int) -> None:
    """Makes sure that no part of the drawing passes for a title or a note."""
    for at in (span.start - 1, span.stop, span.stop + 1):
        sides = lines[at][: indent + 1] + lines[at][width - 1 :]
        if len(span) == 1 or "|" in sides:
            raise MazeError("a line of posts is missing or damaged next to this one", at + 1)


def _cells_of(alphabet: Alphabet, piece: str, has_posts: bool) -> str:
    """Returns two cells: the post or wall that begins the piece, and the wall or room after it."""
    left = "#" if has_posts or piece[0] == "|" else piece[0]
    rest = piece[1:]
    if not rest:  # the right side of the board
        return left
    if set(rest.strip()) == {"-"}:
        return left + "#"
    return left + alphabet[rest]
