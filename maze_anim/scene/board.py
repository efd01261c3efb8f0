"""The look of each cell: of a maze with nobody in it, and of a search under way."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import maze as tiles
from ..maze import Maze
from ..moves import LEFT, RIGHT, Cell, move_between
from ..steps import PUSH
from ..timeline.moment import UNTOUCHED, VISITED, WAITING, Moment
from .decision import Finding, Sight
from .roles import GOAL_SIGN, OPEN, START_SIGN, WALL, Legend, Look, LookAt, Role

ACROSS = LEFT, RIGHT
FIXTURES: Legend = (
    (Look(Role.WALKER), "the walker"),
    (Look(Role.START), "the start"),
    (Look(Role.GOAL), "a goal"),
    (WALL, "a wall"),
)
SIGHTS: Legend = (
    (Look(Role.DONE, sight=Sight((0, 0), Finding.VISITED)), "ruled out"),
    (Look(Role.OPEN, sight=Sight((0, 0), Finding.CHOSEN, RIGHT)), "the next move"),
)
PATH: Legend = ((Look(Role.PATH, None, ACROSS), "the path found"),)
GROUND = {tiles.WALL: WALL, tiles.OPEN: OPEN, tiles.GOAL: Look(Role.GOAL)}


class Board(NamedTuple):
    maze: Maze
    look: LookAt
    focus: Cell  # kept in view
    finished: bool = False
    sights: tuple[Sight, ...] = ()
    # For the overview: trails to draw, the last on top, and the roles of many open cells at once.
    trails: tuple[tuple[Moment, Role], ...] = ()
    roles: Callable[[Sequence[Cell]], bytes] | None = None


class Marks(NamedTuple):
    """How a search marks the board."""

    has_stack: bool = True
    counts_moves: bool = False  # a cell's number is its distance, and not its visit count
    unmarks: bool = False
    path: Callable[[Moment], Moment | None] = lambda moment: moment.arrival
    heading: Callable[[Moment], str] = lambda moment: ""
    pushes_behind: bool = True  # a push adds the cell that the walker leaves


def maze_board(maze: Maze) -> Board:
    def look(cell: Cell) -> Look:
        return Look(Role.START) if cell == maze.start else GROUND[maze.tile(cell)]

    return Board(maze, look, maze.start, roles=lambda cells: bytes([Role.OPEN]) * len(cells))


def search_board(marks: Marks, moment: Moment, sights: tuple[Sight, ...]) -> Board:
    maze, arrival = moment.maze, marks.path(moment)
    ground = _ground(marks, moment, arrival)
    special = _near_the_walker(marks, moment, ground, sights)
    trails = [(arrival, Role.PATH)] if arrival else []
    if marks.has_stack and not moment.is_last and arrival != moment:
        trails.append((moment, Role.TRAIL))
    done = Role.OPEN if marks.unmarks else Role.DONE
    roles = bytes.maketrans(
        bytes([UNTOUCHED, WAITING, VISITED]), bytes([Role.OPEN, Role.WAITING, done])
    )
    return Board(
        maze,
        lambda cell: special.get(cell) or ground(cell),
        moment.cell,
        moment.is_last,
        sights,
        tuple(trails),
        lambda cells: moment.progress(cells).translate(roles),
    )


def _ground(marks: Marks, moment: Moment, arrival: Moment | None) -> LookAt:
    maze, visit_to, was_added = moment.maze, moment.visit_to, moment.was_added
    board, cols, start = maze.tiles, maze.cols, maze.start
    path_links = arrival.trail_links() if arrival else None
    # A search that goes on after a goal shows its stack over the best path so far.
    path_on_top = moment.is_last or arrival == moment

    def look(cell: Cell) -> Look:
        tile = board[cell[0] * cols + cell[1]]
        if tile == tiles.WALL:
            return WALL
        sign = GOAL_SIGN if tile == tiles.GOAL else START_SIGN if cell == start else ""
        if not (visit := visit_to(cell)):
            return Look(Role.WAITING, sign=sign) if was_added(cell) else GROUND[tile]
        visits, length, links = visit
        number = length if marks.counts_moves else visits
        if path_links and (path_on_top or not links) and (path := path_links(cell)):
            return Look(Role.PATH, number, path, sign)
        if links:
            return Look(Role.TRAIL, number, links, sign)
        if sign:
            return Look(Role.GOAL if sign == GOAL_SIGN else Role.START)
        return OPEN if marks.unmarks else Look(Role.DONE, number)

    return look


def _near_the_walker(
    marks: Marks, moment: Moment, ground: LookAt, sights: tuple[Sight, ...]
) -> dict[Cell, Look]:
    here, top, maze = moment.cell, moment.top, moment.maze
    under = ground(here)
    links = (move_between(here, top),) if top and marks.has_stack else under.links
    number = moment.length if marks.counts_moves else moment.visits
    sign = marks.heading(moment) or sign_of(maze, here)
    looks = {here: Look(Role.WALKER, number, links, sign)}
    if top and moment.action is PUSH and marks.pushes_behind and not moment.on_goal:
        looks[top] = ground(top)._replace(role=Role.NEW)
    for sight in sights:
        if sight.cell in maze:
            look = looks.get(sight.cell) or ground(sight.cell)
            looks[sight.cell] = look._replace(sight=sight, sign=sign_of(maze, sight.cell))
    return looks


def sign_of(maze: Maze, cell: Cell) -> str:
    return GOAL_SIGN if maze.is_goal(cell) else START_SIGN if cell == maze.start else ""
