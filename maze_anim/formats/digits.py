"""With digits, 1 is wall. Many courses mean the opposite, and then the board shows it."""

from ..maze import WALL, Maze
from ..moves import Cell
from ..solvers.table import Search
from .border import edge_of, has_outer_wall
from .grid import Grid
from .symbols import tiles_of

SMALL = 10_000  # cells; such a board is quick to search both ways


def why_ones_may_be_open(grid: Grid, tiles: bytes, marks: list[Cell]) -> str:
    cols = grid.cols
    if not marks and tiles[0] == WALL and not has_outer_wall(tiles, cols):
        return "the top left cell is 1 and there is no outer wall"
    is_ringed = edge_of(tiles, cols).count(WALL) <= 2  # by 0s
    if len(marks) > 1 and (is_ringed or (len(tiles) <= SMALL and not has_outer_wall(tiles, cols))):
        is_better = is_ringed or not _joined(grid, "1", marks)
        return "the 1s join the marks" * (is_better and _joined(grid, "0", marks))
    is_sizeable = min(grid.rows, cols) >= 5 and 4 * grid.counts["1"] >= len(tiles)
    ends = [marks[0] if marks else grid.first("1"), divmod(grid.cells.rindex("1"), cols)]
    return "the 1s run like corridors" * (is_ringed and is_sizeable and _joined(grid, "0", ends))


def _joined(grid: Grid, walls: str, ends: list[Cell]) -> bool:
    maze = Maze(tiles_of(grid, walls), grid.cols, ends[0]).with_goals(ends[1:])
    path = Search(maze).result().path
    return path is not None and (len(path) > 2 or walls == "1")  # marks side by side show nothing
