"""Finds the boards in an output, and the paths that are drawn on them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from typing import NamedTuple

from maze_anim.mazes.maze import OPEN, WALL, Maze
from maze_anim.mazes.moves import Cell, Order
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.timeline.state import states

from .lines import Content, form_of

ARROWS = set("<>^vV←↑→↓")
WALL_LINES = set("+-|")
CELL_WIDTHS = (None, 1, 2, 3)  # in characters; None is for cells with separators between them
MOST_LINES_BELOW = 2  # a ruler or a remark under a board may be as wide as the board is
LIKE_ROWS = (Content.BARE_CELL, Content.BARE_MOVES, Content.LIST)  # steps that can look like rows
# These limit the work of putting in order the cells of a path that touches itself.
MOST_ORDERS = 24  # that is every order of four moves
MOST_STEPS = 200_000

Drawing = dict[str, set[Cell]]  # the cells that have each symbol; all the arrows count as >


class PrintedBoard(NamedTuple):
    end: int  # the index of the line after it
    symbols: list[str]  # row by row
    walls_alike: int  # how many of the maze's walls have one and the same symbol


class DrawnPath(NamedTuple):
    cells: list[Cell]  # from the start on, as far as the marks lead
    is_whole: bool  # it reaches a goal, and uses every mark


def boards_in(lines: Sequence[str], maze: Maze) -> Iterator[Drawing]:
    """Yields the boards, the last one first.

    A board has the maze's rows and columns, and one symbol on at least half of its walls.
    """
    end = len(lines)
    while end >= maze.rows:
        best = _board_before(lines, end, maze)
        if not best:
            end -= 1
            continue
        for lines_below in range(1, min(MOST_LINES_BELOW + 1, maze.rows)):
            other = _board_before(lines, end - lines_below, maze)
            if other and other.walls_alike > best.walls_alike:
                best = other

        drawing: Drawing = {}
        for index, symbol in enumerate(best.symbols):
            drawing.setdefault(as_drawn(symbol), set()).add(divmod(index, maze.cols))
        yield drawing
        end = best.end - maze.rows


def as_drawn(symbol: str) -> str:
    """Returns the symbol under which a `Drawing` has this one."""
    return ">" if symbol in ARROWS else symbol


def _board_before(lines: Sequence[str], end: int, maze: Maze) -> PrintedBoard | None:
    """Returns the board whose last row is just before that line, if there is one."""
    top = end - maze.rows
    if top < 0:
        return None
    for cell_width in CELL_WIDTHS:
        symbols = _symbols_from(lines, top, cell_width, maze)
        if not symbols:
            continue
        on_walls = _count_on_walls(symbols, maze)
        alike = max((count for symbol, count in on_walls.items() if symbol != " "), default=0)
        if 2 * alike >= on_walls.total() and not _are_steps(lines[top:end]):
            return PrintedBoard(end, symbols, alike)
    return None


def _count_on_walls(symbols: Sequence[str], maze: Maze) -> Counter[str]:
    on_walls = (symbol for symbol, tile in zip(symbols, maze.tiles, strict=True) if tile == WALL)
    return Counter("+" if symbol in WALL_LINES else symbol for symbol in on_walls)


def _are_steps(lines: Sequence[str]) -> bool:
    return all(form_of(line).content in LIKE_ROWS for line in lines)


def _symbols_from(lines: Sequence[str], top: int, cell_width: int | None, maze: Maze) -> list[str]:
    """Returns a symbol for each cell, or none at all if some line is not a row of the board."""
    symbols: list[str] = []
    for row in reversed(range(maze.rows)):  # the last row is the likeliest not to fit
        text = lines[top + row]
        if cell_width is None:
            cells = _separated_cells(text, maze.cols)
        else:
            cells = _fixed_width_cells(text, cell_width, maze, row)
        if not cells:
            return []
        symbols += reversed(cells)
    symbols.reverse()
    return symbols


def _separated_cells(text: str, cols: int) -> list[str]:
    symbols = re.findall(r"[^\s,;'\"\[\]{}()|]+", text)
    if len(symbols) == cols + 1:
        row_number = symbols.pop(0)
        if not row_number[0].isdigit():
            return []
    return symbols if len(symbols) == cols else []


def _fixed_width_cells(text: str, cell_width: int, maze: Maze, row: int) -> list[str]:
    # Open cells at the end of a row may be spaces, which are often left out.
    row_start = row * maze.cols
    last_wall = maze.tiles.rfind(WALL, row_start, row_start + maze.cols) - row_start
    is_too_short = len(text) <= cell_width * max(0, last_wall)
    if is_too_short or len(text.rstrip()) > cell_width * maze.cols:
        return []
    starts = range(0, cell_width * maze.cols, cell_width)
    cells = [text[start : start + cell_width].strip() or " " for start in starts]
    has_one_symbol_each = all(len(set(cell)) == 1 for cell in cells)
    return cells if has_one_symbol_each else []


def path_through(marked: set[Cell], maze: Maze, order: Order) -> DrawnPath:
    """Returns the marked cells in the order of a walk from the start."""
    marked = {cell for cell in marked if cell != maze.start and not maze.is_goal(cell)}
    drawn = _maze_of_marks(marked, maze)
    first_path = Search(drawn, order=order).result().path
    if not first_path:
        to_dead_end = Search(drawn, order=order, bug="no-pop")
        cells = [state.cell for state in states(to_dead_end.graph, to_dead_end.records())]
        return DrawnPath(cells, is_whole=False)

    # A path that touches itself can be walked in several ways. Some order of moves usually
    # finds the way that uses every mark, and that is quicker than trying all paths.
    whole_length = len(marked) + 2  # with the start and the goal
    for other_order in islice(permutations(order), MOST_ORDERS):
        path = Search(drawn, order=other_order).result().path
        if path and len(path) == whole_length:
            return DrawnPath(list(path), is_whole=True)
    all_paths = Search(drawn, "all-paths", order)
    for state in islice(states(all_paths.graph, all_paths.records()), MOST_STEPS):
        if state.depth > len(marked) and drawn.is_goal(state.cell):
            return DrawnPath([*state.stack, state.cell], is_whole=True)
    return DrawnPath(list(first_path), is_whole=False)


def _maze_of_marks(marked: set[Cell], maze: Maze) -> Maze:
    """Returns a maze in which only the marks, the start and the goals are open."""
    tiles = bytearray([WALL]) * len(maze.tiles)
    for row, col in (*marked, maze.start):
        tiles[row * maze.cols + col] = OPEN
    return Maze(bytes(tiles), maze.cols, maze.start).with_goals(maze.each_goal())
