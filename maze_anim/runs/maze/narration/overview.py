"""A large maze, drawn small: each square block of cells gets one colour.

The stack and the path are exact. For all other marks, one sample cell stands for its block.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from maze_anim.mazes.maze import WALL, Maze
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Overview
from maze_anim.scene.roles import Role

MOST_GOALS = 1000  # More signs than this would only slow each frame down.

# A block looks like a wall, or looks open, only if it is mostly so. These are shares of wall.
MOSTLY_WALL = 0.75
MOSTLY_OPEN = 0.25

THIN = 8  # A block that is this many times taller than wide is quicker to read by columns.


class Survey(NamedTuple):
    """A survey holds what no search can change about the blocks, which are numbered row by row."""

    ground: bytes  # the role of each block
    open_blocks: list[int]  # the blocks that have an open cell
    samples: list[Cell]  # one open cell from each of those


def overview_of(
    maze: Maze,
    walker: Cell | None = None,
    roles: Callable[[Sequence[Cell]], bytes] | None = None,
    trails: Sequence[tuple[Moment, Role]] = (),
) -> Overview:
    """Returns the overview of a maze, with the marks of a search if there is one.

    `roles` gives the roles of many open cells at once. The last of the trails lies on top.
    """

    def blocks(side: int) -> bytearray:
        survey = _survey(maze, side)
        found = bytearray(survey.ground)
        if roles:
            for block, role in zip(survey.open_blocks, roles(survey.samples), strict=True):
                if role != Role.OPEN:
                    found[block] = role
        for moment, role in trails:
            is_on_trail = moment.trail_blocks(side, side)
            block = is_on_trail.find(True)
            while block != -1:
                found[block] = role
                block = is_on_trail.find(True, block + 1)
        return found

    def signs() -> dict[Cell, Role]:
        ends = dict.fromkeys(islice(maze.each_goal(), MOST_GOALS), Role.GOAL)
        ends[maze.start] = Role.START
        if walker:
            ends.pop(walker, None)  # so that the walker comes last, and is drawn on top
            ends[walker] = Role.WALKER
        return ends

    return Overview(blocks, signs)


@lru_cache(maxsize=2)
def _survey(maze: Maze, side: int) -> Survey:
    ground = bytearray()
    open_blocks = []
    samples = []
    for top, left in product(range(0, maze.rows, side), range(0, maze.cols, side)):
        rows = range(top, min(top + side, maze.rows))
        cols = range(left, min(left + side, maze.cols))
        tiles = _tiles_of_block(maze, rows, cols)
        share_of_wall = tiles.count(WALL) / len(tiles)
        if share_of_wall < 1:
            open_blocks.append(len(ground))
            open_cells = filter(maze.is_open, product(rows, cols))
            samples.append(next(open_cells))
        if share_of_wall > MOSTLY_WALL:
            ground.append(Role.WALL)
        elif share_of_wall < MOSTLY_OPEN:
            ground.append(Role.OPEN)
        else:
            ground.append(Role.MIXED)
    return Survey(bytes(ground), open_blocks, samples)


def _tiles_of_block(maze: Maze, rows: range, cols: range) -> bytes:
    """Returns the tiles in these rows and columns, in no fixed order."""
    first = rows.start * maze.cols
    end = rows.stop * maze.cols
    width = len(cols)
    if width < len(rows) // THIN:
        return b"".join([maze.tiles[first + col : end : maze.cols] for col in cols])
    row_starts = range(first + cols.start, end, maze.cols)
    return b"".join([maze.tiles[start : start + width] for start in row_starts])
