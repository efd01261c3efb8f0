"""The board of a game."""

from maze_anim.mazes.game.rules import Game
from maze_anim.mazes.moves import Cell, move_between
from maze_anim.mazes.trail import cells_of
from maze_anim.runs.maze.narration.board import ACROSS, FIXTURES, maze_board
from maze_anim.scene.board import GOAL_SIGN, Board, Legend, Look, Pointer, Sight
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

LEGEND: Legend = (
    (Look(Role.WALKER), Phrase("you", "legend")),
    *FIXTURES[1:],
    (Look(Role.OPEN, pointer=Pointer.PUSH, way=(0, 1)), Phrase("the hint", "legend")),
    (Look(Role.TRAIL, None, ACROSS), Phrase("your trail: on the stack", "legend")),
    (Look(Role.DONE), Phrase("popped", "legend")),
    (Look(Role.TREASURE), Phrase("treasure", "legend")),
    (Look(Role.ENEMY), Phrase("an enemy", "legend")),
    (Look(Role.PATROL), Phrase("where it patrols", "legend")),
    (Look(Role.FOG), Phrase("fog", "legend")),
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
    trail = [*cells_of(game.trail), game.cell]
    for index, cell in enumerate(trail):
        beside = trail[max(0, index - 1) : index] + trail[index + 1 : index + 2]
        links = tuple(move_between(cell, other) for other in beside)
        marks[cell] = Look(Role.START) if cell == level.maze.start else Look(role, None, links)
    marks |= dict.fromkeys(level.treasure - game.collected, Look(Role.TREASURE))
    marks |= dict.fromkeys(enemies, Look(Role.ENEMY))
    marks[game.cell] = Look(Role.WALKER, None, links, "X" if game.caught else GOAL_SIGN * game.won)

    def look(cell: Cell) -> Look:
        if lit and cell not in lit and not level.maze.is_goal(cell):
            return Look(Role.FOG)
        return marks.get(cell) or ground.look(cell)

    sights = (Sight(hint, Pointer.PUSH, move_between(game.cell, hint)),) if hint else ()
    return Board(level.maze.rows, level.maze.cols, look, game.cell, sights=sights)


def _within(sight: int, cells: set[Cell]) -> set[Cell]:
    reach = range(-sight, sight + 1)
    return {(row + down, col + across) for row, col in cells for down in reach for across in reach}
