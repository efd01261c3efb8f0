"""Winning moves, by breadth-first search over position and time."""

from collections import deque
from collections.abc import Callable

from maze_anim.mazes.moves import STRAIGHT, Cell, Move, move_between

from .rules import PERIOD, WAIT, Game

Node = tuple[Cell, int]  # a cell, and the time within the enemies' period


def winning_moves(game: Game) -> list[Move] | None:
    """Returns moves to each treasure in turn and then to a goal, or None if there is no way."""
    moves: list[Move] = []
    while not game.won:
        leg = next_leg(game)
        if leg is None:
            return None
        for move in leg:
            game = game.after(move)
        moves += leg
    return moves


def next_leg(game: Game) -> list[Move] | None:
    """Returns the moves to the nearest treasure, or to a goal if no treasure is left."""
    treasure = game.level.treasure - game.collected
    if treasure:
        return route(game, lambda cell: cell in treasure)
    return route(game, game.level.maze.is_goal)


def route(game: Game, is_target: Callable[[Cell], bool]) -> list[Move] | None:
    """Returns the fewest moves that reach a target without meeting an enemy, or None."""
    level = game.level
    if level.patrols:
        period = PERIOD
        order = (*STRAIGHT, WAIT)
    else:  # with no enemies, the time does not matter
        period = 1
        order = STRAIGHT
    first = (game.cell, game.moves % period)
    parents: dict[Node, Node] = {first: first}
    queue = deque([first])
    while queue:
        node = queue.popleft()
        cell, time = node
        if is_target(cell):
            return _moves_to(node, parents)
        if level.maze.is_goal(cell):
            continue  # the game would end here
        for neighbour in level.maze.neighbours(cell, order):
            child = (neighbour, (time + 1) % period)
            if child not in parents and not level.catches(cell, neighbour, time):
                parents[child] = node
                queue.append(child)
    return None


def _moves_to(node: Node, parents: dict[Node, Node]) -> list[Move]:
    moves = []
    while parents[node] != node:
        cell, _ = node
        node = parents[node]
        previous_cell, _ = node
        moves.append(move_between(previous_cell, cell))
    moves.reverse()
    return moves
