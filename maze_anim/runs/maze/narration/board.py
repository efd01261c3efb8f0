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
    """How a search marks the board."""

    has_stack: bool = True
    counts_moves: bool = False  # a cell's number is its distance, and not its visit count
    unmarks: bool = False
    path: Callable[[Moment], Moment | None] = lambda moment: moment.arrival
    heading: Callable[[Moment], str] = lambda moment: ""


def maze_board(maze: Maze) -> Board:
    def look(cell: Cell) -> Look:
        return Look(Role.START) if cell == maze.start else GROUND[maze.tile(cell)]

    return Board(maze.rows, maze.cols, look, maze.start, overview=overview_of(maze))


def widest_label(maze: Maze) -> str:
    return cell_name((maze.rows - 1, maze.cols - 1))


def panel_of(stack: Sequence[Cell]) -> Panel:
    """For a stack given bottom first."""
    return stack_panel(
        len(stack), lambda: map(cell_name, reversed(stack)), "".join(map(cell_name, stack[:1]))
    )


def search_board(marks: Marks, moment: Moment) -> Board:
    maze, arrival, here = moment.maze, marks.path(moment), moment.cell
    ground, top = _ground(marks, moment, arrival), moment.top
    links = (move_between(here, top),) if top and marks.has_stack else ground(here).links
    number = moment.length if marks.counts_moves else moment.visits
    walker = Look(Role.WALKER, number, links, marks.heading(moment) or sign_of(maze, here))
    trails = [(arrival, Role.PATH)] if arrival else []
    if marks.has_stack and not moment.is_last and arrival != moment:
        trails.append((moment, Role.TRAIL))
    done = Role.OPEN if marks.unmarks else Role.DONE
    roles = bytes.maketrans(
        bytes([UNTOUCHED, WAITING, VISITED]), bytes([Role.OPEN, Role.WAITING, done])
    )
    return Board(
        maze.rows,
        maze.cols,
        lambda cell: walker if cell == here else ground(cell),
        here,
        moment.is_last,
        overview=overview_of(
            maze, here, lambda cells: moment.progress(cells).translate(roles), trails
        ),
        phase=(moment.is_last, arrival and arrival.step, arrival == moment),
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
        if sign:  # the ends keep their own colours
            return Look(END_ROLES[sign], number)
        if path_links and (path_on_top or not links) and (path := path_links(cell)):
            return Look(Role.PATH, number, path)
        if links:
            return Look(Role.TRAIL, number, links)
        return OPEN if marks.unmarks else Look(Role.DONE, number)

    return look


def sign_of(maze: Maze, cell: Cell) -> str:
    return GOAL_SIGN if maze.is_goal(cell) else START_SIGN if cell == maze.start else ""
