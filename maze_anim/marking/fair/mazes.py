"""Mazes that are fair to set: one for each student, or a set that catches the common bugs.

Random mazes are drawn until one has the traits that are wanted. So no maze or answer is stored.
"""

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

from .traits import (
    BEYOND,
    BRANCH_AT_START,
    CORNERED,
    DEAD_END,
    LOOP,
    TALL,
    TWO_POPS,
    WIDE,
    Trait,
    off_the_edge,
    pairs_of,
    with_a_goal,
)

WATCHABLE = range(12, 80)  # steps: enough to show a bug, and few enough to watch
NOT_TOO_LONG = range(1, WATCHABLE.stop)

# With fewer rooms than these, students would share a maze.
FEWEST_ROOMS = 16
FEWEST_ROOMS_ON_A_SIDE = 3
ROOMS_PER_LOOP = 6  # a homework maze has at least so many

BOARDS = 300  # drawn before we give up
STARTS = 8  # tried on each board
SEEDS = range(2**48)

SCATTERED_SIDE = 6  # in cells
SCATTERED_WALL_SHARE = 0.3
RING_SIDES = range(5, 9)  # in cells

CORRIDOR_SIDES = (53, 55)  # in cells; its lines must be short enough for a fixed array
CORRIDOR_LANES = 20  # that makes 1,039 cells or more, where Python allows 1,000 frames
DEAD_END_LANES = 3  # that makes 146 cells or more, where a small stack holds 100 or 128

BoardMaker = Callable[[Random], Maze]  # it returns a random board without a goal


def homework(recipe: Recipe) -> Maze:
    """Returns a maze whose walk any common bug would change.

    The walk has 2.5 to 2.75 steps for each room, so every student has about as much to do.
    """
    rooms = recipe.down * recipe.across
    if rooms < FEWEST_ROOMS or min(recipe.down, recipe.across) < FEWEST_ROOMS_ON_A_SIDE:
        raise MazeError("--homework needs a --size of 4x4, 3x6 or more, to give everyone their own")
    most_loops = rooms // ROOMS_PER_LOOP
    if not 1 <= recipe.loops <= most_loops:
        raise MazeError(f"--homework needs --loops from 1 to {most_loops} at this size")

    wanted = {LOOP, DEAD_END, BRANCH_AT_START, *pairs_of(STRAIGHT)}
    fewest_steps = rooms * 5 // 2
    most_steps = fewest_steps + fewest_steps // 10
    steps = range(fewest_steps, most_steps + 1)
    rng = Random(recipe.seed)
    while True:
        maze = _draw_maze(partial(_carved, recipe), STRAIGHT, wanted, steps, rng)
        if maze:
            return maze


def set_of_tests(
    seed: int, order: Order, allows_recursion: bool, allows_any_path: bool = False
) -> dict[Phrase, Maze]:
    """Returns the mazes that a program is tested on, each under the name of what it tests."""
    rng = Random(seed)

    def maze_with(make_board: BoardMaker, *wanted: Trait) -> Maze:
        maze = _draw_maze(make_board, order, wanted, WATCHABLE, rng)
        # With an unusual order of moves, some traits cannot be had. Then we ask for less.
        if not maze:
            maze = _draw_maze(make_board, order, (), NOT_TOO_LONG, rng)
        if not maze:
            maze = maze_with(_scattered)
        return maze

    dead_end = maze_with(_rooms(4, 4), TWO_POPS)
    loop = maze_with(_rooms(4, 4, loops=2), LOOP)
    branch_at_start = maze_with(_rooms(4, 4), BRANCH_AT_START)
    every_pair = maze_with(_rooms(4, 4, loops=2), *pairs_of(order))
    cornered = maze_with(_rooms(4, 4, loops=1), LOOP, CORNERED)
    wide = maze_with(_rooms(2, 6), WIDE, DEAD_END)
    tall = maze_with(_rooms(6, 2), TALL, DEAD_END)
    if allows_any_path:
        no_outer_wall = _ring(rng)
    else:
        every_edge = [off_the_edge(move) for move in order]
        no_outer_wall = maze_with(_scattered, *every_edge)
    cells_beyond = maze_with(_rooms(4, 4), BEYOND)

    mazes = {
        Phrase("a dead end", "a test maze"): dead_end,
        Phrase("a loop", "a test maze"): loop,
        Phrase("a branch at the start", "a test maze"): branch_at_start,
        Phrase("every pair of directions", "a test maze"): every_pair,
        Phrase("no way out", "a test maze"): _sealed(cornered, order),
        Phrase("a board that is not square, but wide", "a test maze"): wide,
        Phrase("a board that is not square, but tall", "a test maze"): tall,
        Phrase("no outer wall", "a test maze"): no_outer_wall,
        Phrase("a goal with cells beyond it", "a test maze"): cells_beyond,
    }
    if not allows_recursion:
        mazes[Phrase("a long corridor", "a test maze")] = _corridor(rng)
    return mazes


def _draw_maze(
    make_board: BoardMaker, order: Order, wanted: Collection[Trait], steps: range, rng: Random
) -> Maze | None:
    """Returns a random maze whose walk has these traits and so many steps, if one is found."""
    for _ in range(BOARDS):
        board = make_board(rng)
        for _ in range(STARTS):
            maze = with_a_goal(board, order, wanted, steps, rng)
            if maze:
                return maze
    return None


def _rooms(down: int, across: int, loops: int = 0) -> BoardMaker:
    """Returns a function that carves boards with so many rooms."""
    recipe = Recipe(down, across, seed=0, algorithm="kruskal", loops=loops)
    return partial(_carved, recipe)


def _carved(recipe: Recipe, rng: Random) -> Maze:
    """Returns the recipe's board, made with a new seed."""
    recipe = replace(recipe, seed=pick(rng, SEEDS))
    return recipe.maze().without_goals()


def _scattered(rng: Random) -> Maze:
    """Returns a square board with walls here and there, and no wall round it."""
    tiles = [OPEN]  # the start
    while len(tiles) < SCATTERED_SIDE * SCATTERED_SIDE:
        tiles.append(OPEN if rng.random() > SCATTERED_WALL_SHARE else WALL)
    return Maze(bytes(tiles), SCATTERED_SIDE, (0, 0))


def _ring(rng: Random) -> Maze:
    """Returns a maze whose only path runs along all four edges.

    So a program that looks off the board shows its mistake in the path itself.
    """
    rows = pick(rng, RING_SIDES)
    cols = pick(rng, RING_SIDES)
    top = [OPEN] * cols
    middle = [OPEN] + [WALL] * (cols - 2) + [OPEN]
    bottom = [OPEN] * (cols - 3) + [GOAL, WALL, WALL]
    tiles = top + middle * (rows - 2) + bottom
    start = (rows - 2, cols - 1)
    return Maze(bytes(tiles), cols, start)


def _sealed(maze: Maze, order: Order) -> Maze:
    """Returns the maze with a wall on each cell that leads to its goal, except the start."""
    tiles = bytearray(maze.tiles)
    (goal,) = maze.each_goal()
    for row, col in maze.neighbours(goal, reversed_moves(order)):
        tiles[row * maze.cols + col] = OPEN if (row, col) == maze.start else WALL
    return replace(maze, tiles=bytes(tiles))


def _corridor(rng: Random) -> Maze:
    """Returns a corridor of over 1,000 cells, with two long dead ends just before its goal.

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
    """Returns the cells of a way that runs to and fro along these rows, from the top left."""
    cells: list[Cell] = []
    for turn, row in enumerate(lanes):
        cells += [(row, col) for col in range(left, right + 1)]
        if row != lanes[-1]:
            end = left if turn % 2 else right
            cells.append((row + 1, end))
    return cells
