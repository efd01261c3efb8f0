"""The whole of a large board, with two blocks of cells to a character, one above the other."""

from functools import lru_cache
from itertools import islice, product
from math import ceil
from operator import add
from typing import NamedTuple

from ..maze import WALL, Maze
from ..moves import Cell
from ..scene.board import Board
from ..scene.roles import Role
from .frame import Frame, Rect
from .palette import HALVES, PIXELS
from .tiles import SIGNS

WHOLE, SCALED = "overview of {rows}x{cols}", "overview of {rows}x{cols}, in blocks of {side}x{side}"
MOST_GOALS = 1000
UPPER = bytes.maketrans(bytes(PIXELS), bytes(range(0, len(PIXELS) ** 2, len(PIXELS))))
LOWER = bytes.maketrans(bytes(PIXELS), bytes(range(len(PIXELS))))
# Without half blocks, a character shows the first of these that it holds.
ASCII = {Role.PATH: "*", Role.TRAIL: "+", Role.WAITING: "?", Role.DONE: ".", Role.MIXED: ":"}


class Survey(NamedTuple):
    ground: bytes  # a role for each block, row by row
    places: list[int]  # the blocks that a search could mark...
    samples: list[Cell]  # ...and a cell that speaks for each


def draw_overview(frame: Frame, area: Rect, board: Board) -> None:
    maze = board.maze
    side = max(ceil(maze.rows / max(1, 2 * area.height - 2)), ceil(maze.cols / max(1, area.width)))
    across, pixels = ceil(maze.cols / side), _pixels(board, side)
    pixels += bytes([Role.TEXT]) * (len(pixels) % (2 * across))
    x, lines = area.x + (area.width - across) // 2, len(pixels) // (2 * across)
    chars, roles = _characters(frame.is_ascii)
    for line in range(lines):
        upper, lower = (pixels[n * across : (n + 1) * across] for n in (2 * line, 2 * line + 1))
        pairs = bytes(map(add, upper.translate(UPPER), lower.translate(LOWER)))
        frame.put(x, area.y + line, [chars[pair] for pair in pairs], pairs.translate(roles))

    ends = dict.fromkeys(islice(maze.each_goal(), MOST_GOALS), Role.GOAL) | {maze.start: Role.START}
    if board.look(board.focus).role is Role.WALKER:
        ends.pop(board.focus, None)
        ends[board.focus] = Role.WALKER
    for (row, col), role in ends.items():
        frame.draw(x + col // side, area.y + row // side // 2, SIGNS[role], role)
    caption = (SCALED if side > 1 else WHOLE).format(rows=maze.rows, cols=maze.cols, side=side)
    x = area.x + max(0, area.width - len(caption)) // 2
    frame.write(x, area.y + lines, caption, Role.FAINT, area.width)


def _pixels(board: Board, side: int) -> bytearray:
    ground, places, samples = _survey(board.maze, side)
    pixels = bytearray(ground)
    if board.roles:
        for place, role in zip(places, board.roles(samples), strict=True):
            if role != Role.OPEN:
                pixels[place] = role
    else:  # its walls change, so the survey says nothing
        middles = (
            range(side // 2, n + side // 2, side) for n in (board.maze.rows, board.maze.cols)
        )
        last_row, last_col = board.maze.rows - 1, board.maze.cols - 1
        cells = ((min(row, last_row), min(col, last_col)) for row, col in product(*middles))
        pixels = bytearray(board.look(cell).role for cell in cells)
    for moment, role in board.trails:
        flags, index = moment.trail_blocks(side, side), -1
        while (index := flags.find(1, index + 1)) >= 0:
            pixels[index] = role
    return pixels


@lru_cache(maxsize=2)
def _survey(maze: Maze, side: int) -> Survey:
    ground, places, samples = bytearray(), [], []
    for top, left in product(range(0, maze.rows, side), range(0, maze.cols, side)):
        cols = range(left, min(left + side, maze.cols))
        first, last = top * maze.cols, (top + side) * maze.cols
        if len(cols) < side // 8:  # on a thin board, fewer slices
            tiles = b"".join(maze.tiles[first + col : last : maze.cols] for col in cols)
        else:
            starts = range(first + left, min(last, len(maze.tiles)), maze.cols)
            tiles = b"".join(maze.tiles[start : start + len(cols)] for start in starts)
        walls = tiles.count(WALL) / len(tiles)
        if walls < 1:
            places.append(len(ground))
            cells = product(range(top, min(top + side, maze.rows)), cols)
            samples.append(next(filter(maze.is_open, cells)))
        ground.append(Role.WALL if walls > 0.75 else Role.OPEN if walls < 0.25 else Role.MIXED)
    return Survey(bytes(ground), places, samples)


@lru_cache(maxsize=2)
def _characters(is_ascii: bool) -> tuple[list[str], bytes]:
    """For each pair of blocks: its character, and its role."""
    chars, roles = [], bytearray()
    for pair in product(PIXELS, repeat=2):
        upper, lower = pair
        if not is_ascii:
            char, role = (" ", int(upper)) if upper is lower else ("▀", HALVES[pair])
        elif shown := next((role for role in ASCII if role in pair), None):
            char, role = ASCII[shown], shown
        else:
            char = ' _"#'[2 * (upper is Role.WALL) + (lower is Role.WALL)]
            role = Role.WALL if char == "#" else Role.OPEN
        chars.append(char)
        roles.append(role)
    return chars, bytes(roles.ljust(256, b"\0"))
