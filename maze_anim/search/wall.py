"""The wall follower: a right hand on the wall, and no memory."""

from ..maze import Maze
from ..moves import STRAIGHT, Cell, Move, Order, move_between, moved
from .state import MOVE, NO_WAY, START, Stack, Walk, gave_up, solved, state

PSEUDOCODE = (
    ("face the first open way", "start"),
    ("until the cell is a goal:", ""),
    ("  try right, ahead, left, back", ""),
    ("  if none is open: stop", "no-way"),
    ("  turn to the first open one", ""),
    ("  if that repeats move 1: stop", "gave-up"),
    ("  move", "move"),
    ("a goal is reached", "solved"),
)


def turns(heading: Move) -> Order:
    """To the right, ahead, to the left, and back."""
    down, across = heading
    return (across, -down), heading, (-across, down), (-down, -across)


def first_open(maze: Maze, cell: Cell, order: Order) -> Move:
    return move_between(cell, maze.neighbours(cell, order)[0])


def wall(maze: Maze, order: Order = STRAIGHT) -> Walk:
    # The counts and trails are for the audience. The follower never reads them.
    visits = maze.zeros()
    trails: dict[Cell, Stack] = {maze.start: None}
    action, cell = START, maze.start
    heading = first_move = None

    while True:
        row, col = cell
        visits[row][col] += 1
        yield state(action, cell, visits[row][col], 0, trails[cell])

        if cell in maze.goals:
            return solved((cell, trails[cell]))
        if not maze.neighbours(cell, order):
            return NO_WAY

        heading = first_open(maze, cell, turns(heading or first_open(maze, cell, order)))
        if (cell, heading) == first_move:
            return gave_up(
                "it is about to repeat its first move, so it would circle for ever "
                "without passing a goal"
            )
        first_move = first_move or (cell, heading)
        trails.setdefault(moved(cell, heading), (cell, trails[cell]))
        action, cell = MOVE, moved(cell, heading)
