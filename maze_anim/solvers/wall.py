"""The wall follower: a right hand on the wall, and no memory of where it has been."""

from ..graph import Graph, path_to
from ..moves import Move, Order
from ..steps import MOVE, START, Stopped, Walk

CIRCLING = (
    "it is about to repeat its first move, so it would circle for ever without passing a goal"
)


def turns(heading: Move) -> Order:
    """To the right, ahead, to the left, and back."""
    down, across = heading
    return (across, -down), heading, (-across, down), (-down, -across)


def first_open(maze: Graph, cell: int, moves: Order) -> Move | None:
    return next((move for move in moves if maze.is_open[cell + maze.offset(move)]), None)


def wall(maze: Graph) -> Walk:
    cell, first_move = maze.start, None
    heading = first_open(maze, cell, maze.order)
    behind = maze.table()  # only for the path
    yield START, cell
    while not maze.is_goal[cell]:
        ways = turns(heading) if heading else ()
        heading = first_open(maze, cell, ways)
        if not heading:
            return None
        if (cell, heading) == first_move:
            raise Stopped(CIRCLING)
        first_move = first_move or (cell, heading)
        ahead = cell + maze.offset(heading)
        if ahead != maze.start and not behind[ahead]:
            behind[ahead] = cell
        cell = ahead
        yield MOVE, cell
    return path_to(cell, behind)
