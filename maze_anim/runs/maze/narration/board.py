"""The look of each cell: of a maze with nobody in it, and of a search under way."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from maze_anim.mazes import maze as tiles
from maze_anim.mazes.maze import Maze
from maze_anim.mazes.moves import LEFT, RIGHT, Cell, cell_name, move_between
from maze_anim.runs.maze.timeline.moment import UNTOUCHED, VISITED, WAITING, Moment
from maze_anim.scene.board import (
    END_ROLES,
    GOAL_SIGN,
    OPEN,
    START_SIGN,
    WALL,
    Board,
    Legend,
    Look,
    LookAt,
    Overview,
    Pointer,
)
from maze_anim.scene.panel import Panel, stack_panel
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

from .overview import overview_of

ACROSS = LEFT, RIGHT
FIXTURES: Legend = (
    (Look(Role.WALKER), Phrase("the walker", "legend")),
    (Look(Role.START), Phrase("the start", "legend")),
    (Look(Role.GOAL), Phrase("a goal", "legend")),
    (WALL, Phrase("a wall", "legend")),
)
RULED_OUT: Legend = ((Look(Role.DONE, pointer=Pointer.CROSS), Phrase("ruled out", "legend")),)
PATH: Legend = ((Look(Role.PATH, None, ACROSS), Phrase("the path found", "legend")),)
GROUND = {tiles.WALL: WALL, tiles.OPEN: OPEN, tiles.GOAL: Look(Role.GOAL)}


class Marks(NamedTuple):
    """These say how a search marks the board."""

    has_stack: bool = True
    counts_moves: bool = False  # a cell's number is its distance, and not its visit count
    unmarks: bool = False  # a popped cell looks open again
    # This gives the arrival at a goal whose path is drawn, if there is one.
    path: Callable[[Moment], Moment | None] = lambda moment: moment.arrival
    # This gives the arrow that the walker carries, if it has one.
    heading: Callable[[Moment], str] = lambda moment: ""


def maze_board(maze: Maze) -> Board:
    """Returns the board of a maze with nobody in it."""

    def look(cell: Cell) -> Look:
        return Look(Role.START) if cell == maze.start else GROUND[maze.tile(cell)]

    return Board(maze.rows, maze.cols, look, maze.start, overview=overview_of(maze))


def widest_label(maze: Maze) -> str:
    """Returns the longest name that a cell of this maze has."""
    return cell_name((maze.rows - 1, maze.cols - 1))


def sign_of(maze: Maze, cell: Cell) -> str:
    """Returns the sign of a goal or of the start, or "" for any other cell."""
    if maze.is_goal(cell):
        return GOAL_SIGN
    if cell == maze.start:
        return START_SIGN
    return ""


def panel_of(stack: Sequence[Cell]) -> Panel:
    """Returns the panel for a stack that is given bottom first."""
    bottom = cell_name(stack[0]) if stack else ""
    return stack_panel(len(stack), lambda: map(cell_name, reversed(stack)), bottom)


def search_board(marks: Marks, moment: Moment) -> Board:
    """Returns the board of a search at one step."""
    here = moment.cell
    arrival = marks.path(moment)
    ground = _ground(marks, moment, arrival)
    walker = _walker(marks, moment, ground)
    arrival_step = arrival.step if arrival else None
    return Board(
        moment.maze.rows,
        moment.maze.cols,
        lambda cell: walker if cell == here else ground(cell),
        here,
        moment.is_last,
        overview=_overview(marks, moment, arrival),
        phase=(moment.is_last, arrival_step, arrival == moment),
    )


def _walker(marks: Marks, moment: Moment, ground: LookAt) -> Look:
    here = moment.cell
    top = moment.top
    links = (move_between(here, top),) if top and marks.has_stack else ground(here).links
    number = moment.length if marks.counts_moves else moment.visits
    sign = marks.heading(moment) or sign_of(moment.maze, here)
    return Look(Role.WALKER, number, links, sign)


def _overview(marks: Marks, moment: Moment, arrival: Moment | None) -> Overview:
    trails = []
    if arrival:
        trails.append((arrival, Role.PATH))
    if marks.has_stack and not moment.is_last and arrival != moment:
        trails.append((moment, Role.TRAIL))

    def roles(cells: Sequence[Cell]) -> bytes:
        visited_role = Role.OPEN if marks.unmarks else Role.DONE
        progress_to_role = bytes.maketrans(
            bytes([UNTOUCHED, WAITING, VISITED]), bytes([Role.OPEN, Role.WAITING, visited_role])
        )
        return moment.progress(cells).translate(progress_to_role)

    return overview_of(moment.maze, moment.cell, roles, trails)


def _ground(marks: Marks, moment: Moment, arrival: Moment | None) -> LookAt:
    """Returns a function that gives the look of any cell, as if the walker were not there."""
    # `look` runs for every cell in view, so what it needs is looked up once, here.
    visit_to = moment.visit_to
    was_added = moment.was_added
    all_tiles = moment.maze.tiles
    cols = moment.maze.cols
    start = moment.maze.start
    path_links_of = arrival.trail_links() if arrival else None
    # A search that goes on after a goal shows its stack over the best path so far.
    path_on_top = moment.is_last or arrival == moment

    def look(cell: Cell) -> Look:
        row, col = cell
        tile = all_tiles[row * cols + col]
        if tile == tiles.WALL:
            return WALL

        sign = ""
        if tile == tiles.GOAL:
            sign = GOAL_SIGN
        elif cell == start:
            sign = START_SIGN

        visit = visit_to(cell)
        if not visit:
            return Look(Role.WAITING, sign=sign) if was_added(cell) else GROUND[tile]

        visits, length, stack_links = visit
        number = length if marks.counts_moves else visits
        if sign:  # the start and the goals keep their own colours
            return Look(END_ROLES[sign], number)
        if path_links_of and (path_on_top or not stack_links):
            path_links = path_links_of(cell)
            if path_links:
                return Look(Role.PATH, number, path_links)
        if stack_links:
            return Look(Role.TRAIL, number, stack_links)
        return OPEN if marks.unmarks else Look(Role.DONE, number)

    return look
