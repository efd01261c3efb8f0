"""Winning moves, by breadth-first search over position and time."""

from collections import deque
from collections.abc import Callable

from maze_anim.mazes.moves import STRAIGHT, Cell, Move, move_between

from .rules import PERIOD, WAIT, Game

Node = tuple[Cell, int]  # a cell, and the time within the enemies' period


def winning_moves(game: Game) -> list[Move] | None:
    """To each treasure in turn, nearest first, and then to a goal."""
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
    treasure = game.level.treasure - game.collected
    return route(game, treasure.__contains__ if treasure else game.level.maze.is_goal)


def route(game: Game, is_target: Callable[[Cell], bool]) -> list[Move] | None:
    """The fewest moves to a target that no enemy catches."""
    level = game.level
    period, order = (PERIOD, (*STRAIGHT, WAIT)) if level.patrols else (1, STRAIGHT)
    first = game.cell, game.moves % period
    parents: dict[Node, Node] = {first: first}
    queue = deque([first])
    while queue:
        cell, time = node = queue.popleft()
        if is_target(cell):
            return _moves_to(node, parents)
        if level.maze.is_goal(cell):
            continue  # the game would end here
        for target in level.maze.neighbours(cell, order):
            following = target, (time + 1) % period
            if following not in parents and not level.catches(cell, target, time):
                parents[following] = node
                queue.append(following)
    return None


def _moves_to(node: Node, parents: dict[Node, Node]) -> list[Move]:
    moves = []
    while (parent := parents[node]) != node:
        moves.append(move_between(parent[0], node[0]))
        node = parent
    return moves[::-1]
