"""With digits, 1 is wall. Many courses mean the opposite, and then the board shows it."""

from ..errors import MazeError
from ..maze import Maze
from ..moves import Cell
from ..solvers.table import Search
from .border import Floor, border, is_walled
from .grid import Grid
from .symbols import Meaning, floor_of


def is_binary(meaning: Meaning) -> bool:
    return meaning.walls == "1" and "0" in meaning.opens


def refuse_if_inverted(grid: Grid, meaning: Meaning, floor: Floor) -> None:
    if is_binary(meaning) and (sign := _sign(grid, meaning, floor)):
        raise MazeError(
            f"{sign}, so 1 may mean open here; pass --walls 0 if it does, or --walls 1 if not",
            grid.lines[0],
        )


def _sign(grid: Grid, meaning: Meaning, floor: Floor) -> str:
    marks = grid.find(meaning.starts) + grid.find(meaning.goals)
    if not marks and not floor[0][0] and not is_walled(floor):
        return "the top left cell is 1 and there is no outer wall"
    doors = [(row, col) for row, col in border(floor) if not floor[row][col]]
    if len(doors) > 2:
        return ""
    inverted = floor_of(grid, "0", "1" + meaning.starts + meaning.goals)
    if marks:
        return "the 1s join the marks" if _joined(inverted, marks[0], marks[1:] or doors) else ""
    ones = grid.find("1")
    rows, cols = len(floor), len(floor[0])
    sizeable = min(rows, cols) >= 5 and 4 * len(ones) >= rows * cols
    return "the 1s run like corridors" if sizeable and _joined(inverted, ones[0], ones[-1:]) else ""


def _joined(floor: Floor, start: Cell, goals: list[Cell]) -> bool:
    path = Search(Maze.of(floor, start, goals)).result().path
    return path is not None and len(path) > 2  # two marks side by side show nothing
