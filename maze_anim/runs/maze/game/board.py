"""Turns a game into a board: the maze, the player's trail, treasure, enemies and fog."""

from collections.abc import Iterable

from maze_anim.mazes.game.rules import Game
from maze_anim.mazes.moves import Cell, Move, move_between
from maze_anim.mazes.trail import cells_of
from maze_anim.runs.maze.narration.board import ACROSS, FIXTURES, maze_board
from maze_anim.scene.board import GOAL_SIGN, Board, Legend, Look, Pointer, Sight
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

CAUGHT_SIGN = "X"

LEGEND: Legend = (
    (Look(Role.WALKER), Phrase("you", "legend")),
    *[(look, words) for look, words in FIXTURES if look.role is not Role.WALKER],
    (Look(Role.OPEN, pointer=Pointer.PUSH, way=(0, 1)), Phrase("the hint", "legend")),
    (Look(Role.TRAIL, links=ACROSS), Phrase("your trail: on the stack", "legend")),
    (Look(Role.DONE), Phrase("popped", "legend")),
    (Look(Role.TREASURE), Phrase("treasure", "legend")),
    (Look(Role.ENEMY), Phrase("an enemy", "legend")),
    (Look(Role.PATROL), Phrase("where it patrols", "legend")),
    (Look(Role.FOG), Phrase("fog", "legend")),
)


def game_board(game: Game, trodden: set[Cell], hint: Cell | None) -> Board:
    """Returns the board of a game. `trodden` holds every cell that the player has stood on."""
    maze = game.level.maze
    ground = maze_board(maze)
    enemies = game.level.enemies(game.moves)

    seen = None  # without fog, everything is seen
    if game.level.sight is not None and not game.won:
        # Walls stay known once they are seen, but enemies move on.
        seen = _within(game.level.sight, trodden)
        in_sight = _within(game.level.sight, {game.cell})
        enemies = [cell for cell in enemies if cell in in_sight]
    marks = _marks(game, trodden, enemies)

    def look(cell: Cell) -> Look:
        if seen and cell not in seen and not maze.is_goal(cell):
            return Look(Role.FOG)
        return marks.get(cell) or ground.look(cell)

    sights: tuple[Sight, ...] = ()
    if hint:
        sights = (Sight(hint, Pointer.PUSH, move_between(game.cell, hint)),)
    return Board(maze.rows, maze.cols, look, game.cell, sights=sights)


def _marks(game: Game, trodden: set[Cell], enemies: Iterable[Cell]) -> dict[Cell, Look]:
    """Returns the look of each cell that has something on it. A later mark hides an earlier one."""
    level = game.level
    marks = dict.fromkeys(trodden, Look(Role.DONE))
    for patrol in level.patrols:
        for cell in patrol:
            marks[cell] = Look(Role.PATROL)

    trail = [*cells_of(game.trail), game.cell]
    trail_role = Role.PATH if game.won else Role.TRAIL
    for index, cell in enumerate(trail):
        if cell == level.maze.start:
            marks[cell] = Look(Role.START)
        else:
            marks[cell] = Look(trail_role, links=_links(trail, index))

    for cell in level.treasure - game.collected:
        marks[cell] = Look(Role.TREASURE)
    for cell in enemies:
        marks[cell] = Look(Role.ENEMY)

    player_links = _links(trail, len(trail) - 1)
    marks[game.cell] = Look(Role.WALKER, links=player_links, sign=_player_sign(game))
    return marks


def _links(trail: list[Cell], index: int) -> tuple[Move, ...]:
    """Returns the ways in which the trail leaves one of its cells: back, and then on."""
    links = []
    if index > 0:
        links.append(move_between(trail[index], trail[index - 1]))
    if index + 1 < len(trail):
        links.append(move_between(trail[index], trail[index + 1]))
    return tuple(links)


def _player_sign(game: Game) -> str:
    if game.caught:
        return CAUGHT_SIGN
    if game.won:
        return GOAL_SIGN
    return ""


def _within(sight: int, cells: set[Cell]) -> set[Cell]:
    """Returns every cell that is at most `sight` rows and columns away from one of these."""
    reach = range(-sight, sight + 1)
    return {(row + down, col + across) for row, col in cells for down in reach for across in reach}
