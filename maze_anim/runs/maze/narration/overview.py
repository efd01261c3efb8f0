"""A large maze in blocks of cells. The trails are exact, and one cell speaks for the rest."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from maze_anim.mazes.maze import WALL, Maze
from maze_anim.mazes.moves import Cell
from maze_anim.runs.maze.timeline.moment import Moment
from maze_anim.scene.board import Overview
from maze_anim.scene.roles import Role

MOST_GOALS = 1000


class Survey(NamedTuple):
    ground: bytes  # a role for each block, row by row
    places: list[int]  # the blocks that a search could mark...
    samples: list[Cell]  # ...and a cell that speaks for each


def overview_of(
    maze: Maze,
    walker: Cell | None = None,
    roles: Callable[[Sequence[Cell]], bytes] | None = None,
    trails: Sequence[tuple[Moment, Role]] = (),
) -> Overview:
    """`roles` gives those of many open cells at once. The last trail lies on top."""

    def blocks(side: int) -> bytearray:
        ground, places, samples = _survey(maze, side)
        found = bytearray(ground)
        for place, role in zip(places, roles(samples) if roles else b"", strict=False):
            if role != Role.OPEN:
                found[place] = role
        for moment, role in trails:
            flags, index = moment.trail_blocks(side, side), -1
            while (index := flags.find(1, index + 1)) >= 0:
                found[index] = role
        return found

    def signs() -> dict[Cell, Role]:
        ends = dict.fromkeys(islice(maze.each_goal(), MOST_GOALS), Role.GOAL)
        ends[maze.start] = Role.START
        if walker:
            ends.pop(walker, None)
            ends[walker] = Role.WALKER
        return ends

    return Overview(blocks, signs)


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
