"""The wall follower keeps its right hand on the wall, and marks nothing.

It never looks at `behind` to choose a move. That table only gives the path at the end.
"""

from maze_anim.algorithms.graph import Graph, path_to
from maze_anim.algorithms.steps import MOVE, START, Walk
from maze_anim.mazes.moves import Move, Order


class Circling(Exception):
    """The walker is about to repeat its first move, so it would never stop."""


def turns(heading: Move) -> Order:
    """Returns the four moves in the order in which the walker tries them."""
    down, across = heading
    right = (across, -down)
    left = (-across, down)
    back = (-down, -across)
    return right, heading, left, back


def first_open(graph: Graph, cell: int, moves: Order) -> Move | None:
    """Returns the first of these moves that leads to an open cell, or None."""
    for move in moves:
        if graph.is_open[cell + graph.offset(move)]:
            return move
    return None


def wall(graph: Graph) -> Walk:
    cell = graph.start
    heading = first_open(graph, cell, graph.order)
    first_move = None
    behind = graph.table()  # only for the path
    yield START, cell
    while not graph.is_goal[cell]:
        ways = turns(heading) if heading else ()
        heading = first_open(graph, cell, ways)
        if heading is None:
            return None
        if (cell, heading) == first_move:
            raise Circling
        if first_move is None:
            first_move = (cell, heading)
        ahead = cell + graph.offset(heading)
        if ahead != graph.start and not behind[ahead]:
            behind[ahead] = cell
        cell = ahead
        yield MOVE, cell
    return path_to(cell, behind)
