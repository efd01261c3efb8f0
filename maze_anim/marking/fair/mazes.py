"""Mazes that are fair to set: one for each student, or a set that catches the common bugs."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from random import Random

from maze_anim.algorithms.generators.rooms import pick
from maze_anim.mazes.maze import GOAL, OPEN, WALL, Maze
from maze_anim.mazes.moves import STRAIGHT, Cell, Order, reversed_moves
from maze_anim.runs.maze.recipe import Recipe
from maze_anim.system.errors import MazeError
from maze_anim.words.language import Phrase

from . import traits
from .traits import BRANCH_AT_START, DEAD_END, LOOP, TWO_POPS, Trait, pairs_of, with_a_goal

WATCHABLE = range(12, 80)  # steps
SMALLEST_HOMEWORK = 16  # rooms, and 3 on each side; with fewer, students would share a maze
STARTS = 8  # tried on each board
CORRIDOR_SIDES = (53, 55)  # in cells; its lines must be short enough for a fixed array
CORRIDOR_LANES = 20  # that makes 1,039 cells or more, where Python allows 1,000 frames
DEAD_END_LANES = 3  # that makes 146 cells or more, where a small stack holds 100 or 128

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
    """Return a corridor of over 1,000 cells, with two long dead ends just before its goal.

    At the first fork the dead end is to the right, and the way on is down. At the second it is
    the other way round. So every order of moves enters one of them, and pops all the way out.
    """
    rows = pick(rng, CORRIDOR_SIDES)
    cols = pick(rng, CORRIDOR_SIDES)
    right = cols - 2
    first_fork = 2 * CORRIDOR_LANES + 1  # its row; both forks are in column 1
    second_fork = first_fork + 2 * (DEAD_END_LANES - 1)
    goal = (second_fork, 3)

    cells = _winding(range(1, first_fork, 2), 1, right)
    cells += [(row, 1) for row in range(first_fork - 1, second_fork + 2)]
    cells += [(second_fork, 2), goal]
    # The first dead end keeps to the right of the goal, and the second lies below it.
    cells += [(first_fork, col) for col in range(2, 5)]
    cells += _winding(range(first_fork, second_fork + 1, 2), 5, right)
    cells += _winding(range(second_fork + 2, rows, 2), 1, right)

    tiles = bytearray([WALL] * (rows * cols))
    for row, col in cells:
        tiles[row * cols + col] = OPEN
    return Maze(bytes(tiles), cols, (1, 1)).with_goals([goal])


def _winding(lanes: range, left: int, right: int) -> list[Cell]:
    """Return the cells of a way that runs to and fro along these rows, from the top left."""
    cells: list[Cell] = []
    for turn, row in enumerate(lanes):
        cells += [(row, col) for col in range(left, right + 1)]
        if row != lanes[-1]:
            end = left if turn % 2 else right
            cells.append((row + 1, end))
    return cells
