"""What every solver's board has in common: walls, the ends, the walker and the path."""

from collections.abc import Callable

from ..moves import move_between
from ..roles import ARROWS, OPEN, WALL, Legend, Look, LookAt, Role
from ..timeline.coverage import successors
from ..timeline.moment import Moment
from ..timeline.tape import NEVER

FIXTURES: Legend = (
    (Look(Role.WALKER), "the walker"),
    (Look(Role.START), "the start"),
    (Look(Role.GOAL), "a goal"),
    (WALL, "a wall"),
)
PATH: Legend = ((Look(Role.PATH, 1), "on the path found"),)


def board_look(
    moment: Moment,
    visited: Callable[[int], Look],
    unvisited: LookAt = lambda row, col: OPEN,
    heading: str = "",
) -> LookAt:
    """`visited` gives the look of a cell from the last step that stood on it."""
    maze, now = moment.maze, moment.step
    floor, cols, start, goals = maze.floor, maze.cols, maze.start, maze.goals
    following = successors(arrival) if (arrival := moment.arrival) else None

    def look_at(row: int, col: int) -> Look:
        if not floor[row][col]:
            return WALL
        step = moment.last_step_on(row, col)
        look = unvisited(row, col) if step == NEVER else visited(step)
        cell = row, col
        sign = "$" if cell in goals else "S" if cell == start else ""
        if step == now:
            return Look(Role.WALKER, look.number, heading or sign)
        if sign:
            return Look(Role.GOAL if sign == "$" else Role.START, look.number)
        spot = following[row * cols + col] if following else NEVER
        # A search that goes on after its first goal shows its stack over the best path so far.
        if spot != NEVER and (look.role is not Role.TRAIL or moment.result):
            return Look(Role.PATH, look.number, ARROWS[move_between(cell, divmod(spot, cols))])
        return look

    return look_at
