"""Boards in an output, and the paths that are drawn on them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from maze_anim.mazes.maze import OPEN, WALL, Maze
from maze_anim.mazes.moves import Cell, Order
from maze_anim.runs.maze.search import Search
from maze_anim.runs.maze.timeline.state import states

from .lines import Holds, form_of

ARROWS, LINES = set("<>^vV←↑→↓"), set("+-|")
BUDGET = 200_000  # steps, to put the cells of a path that touches itself in order
STEPS = Holds.BARE_CELL, Holds.BARE_MOVES, Holds.LIST  # short lines of these can look like rows

Drawing = dict[str, set[Cell]]  # the cells that hold each symbol; all the arrows count as >


def boards_in(lines: Sequence[str], maze: Maze) -> Iterator[Drawing]:
    """Last first. A board has the maze's rows and columns, and one symbol on most of its walls."""
    end = len(lines)
    while end >= maze.rows:
        if not _symbols(lines, end, maze):
            end -= 1
            continue
        # A ruler or a remark below it may be as wide as it is.
        choices = {
            n: found
            for n in range(end, end - min(3, maze.rows), -1)
            if (found := _symbols(lines, n, maze))
        }
        end = max(choices, key=lambda n: choices[n][0])
        drawing: Drawing = {}
        for index, symbol in enumerate(choices[end][1]):
            drawing.setdefault(as_drawn(symbol), set()).add(divmod(index, maze.cols))
        yield drawing
        end -= maze.rows


def as_drawn(symbol: str) -> str:
    return ">" if symbol in ARROWS else symbol


def _symbols(lines: Sequence[str], end: int, maze: Maze) -> tuple[int, list[str]] | None:
    """Of the board that ends on that line, after the number of its walls that look alike."""
    for pitch in range(4) if end >= maze.rows else ():
        symbols: list[str] = []
        for row in reversed(range(maze.rows)):
            if not (cells := _cells(lines[end - maze.rows + row], pitch, maze, row)):
                break
            symbols += reversed(cells)
        else:
            symbols.reverse()
            on_walls = (s for s, tile in zip(symbols, maze.tiles, strict=True) if tile == WALL)
            walls = Counter("+" if symbol in LINES else symbol for symbol in on_walls)
            alike = max((n for symbol, n in walls.items() if symbol != " "), default=0)
            holds = (form_of(line).holds for line in lines[end - maze.rows : end])
            if 2 * alike >= walls.total() and not all(sort in STEPS for sort in holds):
                return alike, symbols
    return None


def _cells(text: str, pitch: int, maze: Maze, row: int) -> Sequence[str] | None:
    """Between separators, perhaps after the row's number; or in so many characters each."""
    cols = maze.cols
    if not pitch:
        tokens = re.findall(r"[^\s,;'\"\[\]{}()|]+", text)
        is_numbered = len(tokens) == cols + 1 and tokens[0][0].isdigit()
        return tokens[-cols:] if len(tokens) == cols or is_numbered else None
    last_wall = maze.tiles.rfind(WALL, row * cols, (row + 1) * cols) - row * cols
    if not pitch * max(0, last_wall) < len(text) or len(text.rstrip()) > pitch * cols:
        return None
    cells = [text[col * pitch : (col + 1) * pitch].strip() or " " for col in range(cols)]
    return cells if all(len(set(cell)) == 1 for cell in cells) else None


def line_through(marked: set[Cell], maze: Maze, order: Order) -> tuple[list[Cell], bool]:
    """The marked cells from the start on, as far as they lead, and whether that is all of them.

    A path that touches itself can be walked in several ways, so each order of moves is tried.
    """
    marked = {cell for cell in marked if cell != maze.start and not maze.is_goal(cell)}
    tiles = bytearray(len(maze.tiles))
    for row, col in *marked, maze.start:
        tiles[row * maze.cols + col] = OPEN
    drawn = Maze(bytes(tiles), maze.cols, maze.start).with_goals(maze.each_goal())
    result = Search(drawn, order=order).result()
    if not result.path:
        search = Search(drawn, order=order, bug="no-pop")
        return [state.cell for state in states(search.graph, search.records())], False
    for other in islice(permutations(order), 24):
        if len(path := Search(drawn, order=other).result().path or ()) == len(marked) + 2:
            return [*path], True
    search = Search(drawn, "all-paths", order)
    for state in islice(states(search.graph, search.records()), BUDGET):
        if state.depth > len(marked) and drawn.is_goal(state.cell):
            return [*state.stack, state.cell], True
    return [*result.path], False
