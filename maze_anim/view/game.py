"""The board of a game."""

from itertools import pairwise

from ..game.rules import Game
from ..lessons.looks import FIXTURES
from ..moves import Cell, move_between
from ..roles import ARROWS, Legend, Look, Role
from ..search.state import cells_of
from .board import Board, maze_board

LEGEND: Legend = (
    (Look(Role.WALKER), "you"),
    *FIXTURES[1:],
    (Look(Role.HINT), "the hint"),
    (Look(Role.TRAIL, None, ">"), "your trail: on the stack"),
    (Look(Role.DONE), "popped"),
    (Look(Role.TREASURE), "treasure"),
    (Look(Role.ENEMY), "an enemy"),
    (Look(Role.PATROL), "where it patrols"),
    (Look(Role.FOG), "fog"),
)


def game_board(game: Game, trodden: set[Cell], hint: Cell | None) -> Board:
    level, ground = game.level, maze_board(game.level.maze)
    lit = None
    enemies = level.enemies(game.moves)
    if level.sight is not None and not game.won:
        lit = _within(level.sight, trodden)  # walls stay known once seen, but enemies move on
        enemies = [cell for cell in enemies if cell in _within(level.sight, {game.cell})]

    # Later lines lie on top.
    marks = dict.fromkeys(trodden, Look(Role.DONE))
    marks |= {cell: Look(Role.PATROL) for patrol in level.patrols for cell in patrol}
    role = Role.PATH if game.won else Role.TRAIL
    for cell, following in pairwise([*cells_of(game.trail), game.cell]):
        marks[cell] = Look(role, None, ARROWS[move_between(cell, following)])
    marks |= dict.fromkeys(level.treasure - game.collected, Look(Role.TREASURE))
    marks[level.maze.start] = Look(Role.START)
    marks |= {hint: Look(Role.HINT)} if hint else {}
    marks |= dict.fromkeys(enemies, Look(Role.ENEMY))
    marks[game.cell] = Look(Role.WALKER, None, "X" if game.caught else "$" if game.won else "")

    def look(row: int, col: int) -> Look:
        if lit and (row, col) not in lit and (row, col) not in level.maze.goals:
            return Look(Role.FOG)
        return marks.get((row, col)) or ground.look(row, col)

    return Board(level.maze, look, game.cell)


def _within(sight: int, cells: set[Cell]) -> set[Cell]:
    reach = range(-sight, sight + 1)
    return {(row + down, col + across) for row, col in cells for down in reach for across in reach}
