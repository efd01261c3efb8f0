"""The wall follower: a right hand on the wall, and no memory of where it has been."""

from maze_anim.algorithms.graph import Graph, path_to
from maze_anim.algorithms.steps import MOVE, START, Walk
from maze_anim.mazes.moves import Move, Order


class Circling(Exception):
    """The walker is about to repeat its first move, so it would never stop."""


def turns(heading: Move) -> Order:
    """To the right, ahead, to the left, and back."""
    down, across = heading
    return (across, -down), heading, (-across, down), (-down, -across)


def first_open(graph: Graph, cell: int, moves: Order) -> Move | None:
    return next((move for move in moves if graph.is_open[cell + graph.offset(move)]), None)


def wall(graph: Graph) -> Walk:
    cell, first_move = graph.start, None
    heading = first_open(graph, cell, graph.order)
    behind = graph.table()  # only for the path
    yield START, cell
    while not graph.is_goal[cell]:
        ways = turns(heading) if heading else ()
        heading = first_open(graph, cell, ways)
        if not heading:
            return None
        if (cell, heading) == first_move:
            raise Circling
        first_move = first_move or (cell, heading)
        ahead = cell + graph.offset(heading)
        if ahead != graph.start and not behind[ahead]:
            behind[ahead] = cell
        cell = ahead
        yield MOVE, cell
    return path_to(cell, behind)
