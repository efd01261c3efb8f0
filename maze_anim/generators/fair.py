"""Mazes that are fair to set: one for each student, or a set that catches the common bugs."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from random import Random

from ..errors import MazeError
from ..language import Phrase
from ..maze import GOAL, OPEN, WALL, Maze
from ..moves import STRAIGHT, Order, reversed_moves
from . import traits
from .rooms import pick
from .table import Recipe
from .traits import BRANCH_AT_START, DEAD_END, LOOP, TWO_POPS, Trait, pairs_of, with_a_goal

WATCHABLE = range(12, 80)  # steps
SMALLEST_HOMEWORK = 16  # rooms, and 3 on each side; with fewer, students would share a maze
STARTS = 8  # tried on each board
CORRIDOR = 25  # rooms on a side: 1,249 cells, where Python allows 1,000 frames

Maker = Callable[[Random], Maze]


def homework(recipe: Recipe) -> Maze:
    """Its walk has 2.5 to 2.75 steps for each room, and any common bug changes it."""
    rooms = recipe.down * recipe.across
    if rooms < SMALLEST_HOMEWORK or min(recipe.down, recipe.across) < 3:
        raise MazeError("--homework needs a --size of 4x4, 3x6 or more, to give everyone their own")
    if not 1 <= recipe.loops <= rooms // 6:
        raise MazeError(f"--homework needs --loops from 1 to {rooms // 6} at this size")
    wanted = {LOOP, DEAD_END, BRANCH_AT_START, *pairs_of(STRAIGHT)}
    steps, rng = range(rooms * 5 // 2, rooms * 5 // 2 * 11 // 10 + 1), Random(recipe.seed)
    while not (maze := _drawn(partial(_carved, recipe), STRAIGHT, wanted, steps, rng)):
        pass
    return maze


def set_of_tests(
    seed: int, order: Order, allows_recursion: bool, allows_any_path: bool = False
) -> dict[Phrase, Maze]:
    rng = Random(seed)

    def fitting(board: Maker, *wanted: Trait) -> Maze:
        # With an order of other moves, some traits cannot be had.
        maze = _drawn(board, order, wanted, WATCHABLE, rng) or _drawn(
            board, order, (), range(1, 80), rng
        )
        return maze or fitting(_scattered)

    def rooms(down: int, across: int, loops: int = 0) -> Maker:
        return partial(_carved, Recipe(down, across, 0, "kruskal", loops))

    mazes = {
        Phrase("a dead end", "a test maze"): fitting(rooms(4, 4), TWO_POPS),
        Phrase("a loop", "a test maze"): fitting(rooms(4, 4, 2), LOOP),
        Phrase("a branch at the start", "a test maze"): fitting(rooms(4, 4), BRANCH_AT_START),
        Phrase("every pair of directions", "a test maze"): fitting(
            rooms(4, 4, 2), *pairs_of(order)
        ),
        Phrase("no way out", "a test maze"): _sealed(
            fitting(rooms(4, 4, 1), LOOP, traits.CORNERED), order
        ),
        Phrase("a board that is not square, but wide", "a test maze"): fitting(
            rooms(2, 6), traits.WIDE, DEAD_END
        ),
        Phrase("a board that is not square, but tall", "a test maze"): fitting(
            rooms(6, 2), traits.TALL, DEAD_END
        ),
        Phrase("no outer wall", "a test maze"): _ring(rng)
        if allows_any_path
        else fitting(_scattered, *(("edge", move) for move in order)),
        Phrase("a goal with cells beyond it", "a test maze"): fitting(rooms(4, 4), traits.BEYOND),
    }
    return (
        mazes
        if allows_recursion
        else mazes | {Phrase("a long corridor", "a test maze"): _corridor(rng)}
    )


def _drawn(
    board: Maker, order: Order, wanted: Collection[Trait], steps: range, rng: Random
) -> Maze | None:
    for _ in range(300):
        ground = board(rng)
        for _ in range(STARTS):
            if maze := with_a_goal(ground, order, wanted, steps, rng):
                return maze
    return None


def _carved(recipe: Recipe, rng: Random) -> Maze:
    return replace(recipe, seed=pick(rng, range(2**48))).maze().without_goals()


def _scattered(rng: Random) -> Maze:
    return Maze(bytes([OPEN, *(rng.random() > 0.3 for _ in range(35))]), 6, (0, 0))


def _ring(rng: Random) -> Maze:
    """Its only path runs along all four edges, so a look off the board shows in the path itself."""
    rows, cols = (pick(rng, range(5, 9)) for _ in range(2))
    side = [OPEN, *[WALL] * (cols - 2), OPEN]
    bottom = [*[OPEN] * (cols - 3), GOAL, WALL, WALL]
    return Maze(bytes([OPEN] * cols + side * (rows - 2) + bottom), cols, (rows - 2, cols - 1))


def _sealed(maze: Maze, order: Order) -> Maze:
    tiles, (goal,) = bytearray(maze.tiles), maze.each_goal()
    for row, col in maze.neighbours(goal, reversed_moves(order)):
        tiles[row * maze.cols + col] = OPEN if (row, col) == maze.start else WALL
    return replace(maze, tiles=bytes(tiles))


def _corridor(rng: Random) -> Maze:
    """It winds to and fro, so that its lines are short enough for a fixed array."""
    down, across = (2 * (CORRIDOR + pick(rng, range(3))) + 1 for _ in range(2))
    tiles = bytearray(down * across)
    for turn, row in enumerate(range(1, down, 2)):
        tiles[row * across + 1 : (row + 1) * across - 1] = bytes([OPEN]) * (across - 2)
        end = row * across + (1 if turn % 2 else across - 2)
        tiles[end + across] = OPEN if row < down - 2 else WALL
    tiles[end] = GOAL
    return Maze(bytes(tiles), across, (1, 1))
