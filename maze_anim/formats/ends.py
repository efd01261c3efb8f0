"""Stage 3: place the start and the goals. Options win over marks, and marks over custom."""

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import MazeError
from ..moves import Cell, cell_name
from ..wording import count, listed
from .border import Floor, gaps, is_walled
from .grid import Grid
from .mentions import mentions
from .symbols import Meaning, fold


class Ends(NamedTuple):
    starts: Sequence[Cell]  # one, or none if it is not known
    goals: Sequence[Cell]

    def over(self, other: "Ends") -> "Ends":
        return Ends(self.starts or other.starts, self.goals or other.goals)


def place_ends(
    grid: Grid, meaning: Meaning, floor: Floor, options: Ends, text: str
) -> tuple[Ends, bool]:
    """The ends, and whether custom had to supply one."""
    for option, cells in zip(("--start", "--goal"), options, strict=True):
        for cell in cells:
            _check_option(floor, option, cell)
    marks = Ends(grid.find(meaning.starts), grid.find(meaning.goals))
    _check_marks(grid, meaning, marks, options)
    known = options.over(marks)
    if all(known):
        return known, False

    # An option leaves the file's other end as it was. If that makes no maze, it counts as a mark.
    for given in marks, known:
        ends = known.over(_by_custom(floor, given))
        if is_maze := all(ends) and ends.starts[0] not in ends.goals:
            break
    if line := grid.ends_line or _contradiction(text, known, ends):
        cause = "these numbers may give the start and the goal, in an order that only you know"
        raise _ask(cause, known, line)
    if is_maze:
        return ends, True
    raise _ask(_why_not(floor, known), known if all(ends) else ends, grid.lines[0])


def _contradiction(text: str, known: Ends, assumed: Ends) -> int:
    """A line that puts an end somewhere else than custom does, or 0."""
    for mention in mentions(text):
        end = 0 if mention.is_start else 1
        if not known[end] and not any(mention.numbers <= set(cell) for cell in assumed[end]):
            return mention.line
    return 0


def _by_custom(floor: Floor, marks: Ends) -> Ends:
    if not is_walled(floor):
        last = len(floor) - 1, len(floor[0]) - 1
        return Ends([(0, 0)] if floor[0][0] else [], [last] if floor[-1][-1] else [])
    doors = gaps(floor, {*marks.starts, *marks.goals})
    if not doors:
        rows = [row for row, cells in enumerate(floor) if 1 in cells]
        return Ends(
            [(row, floor[row].find(1)) for row in rows[:1]],
            [(row, floor[row].rfind(1)) for row in rows[-1:]],
        )
    if marks.starts:
        return Ends([], doors)
    if marks.goals:
        return Ends(doors if len(doors) == 1 else [], [])
    if len(doors) == 2:
        doors.sort(key=lambda cell: cell[1] != 0)  # a gap on the left side is the way in
        return Ends(doors[:1], doors[1:])
    return Ends([], [])


def _why_not(floor: Floor, known: Ends) -> str:
    missing = listed(
        [end for end, cells in zip(("start", "goal"), known, strict=True) if not cells]
    )
    if not is_walled(floor):
        return f"no mark for the {missing}, and the corner to use is a wall or the other end"
    doors = gaps(floor, {*known.starts, *known.goals})
    return f"no mark for the {missing}, and the outer wall has {count(len(doors), 'free gap')}"


def _ask(cause: str, known: Ends, line: int) -> MazeError:
    options = zip(("--start ROW,COL", "--goal ROW,COL"), known, strict=True)
    return MazeError(
        f"{cause}; pass {listed([name for name, cells in options if not cells])}", line
    )


def _check_option(floor: Floor, option: str, cell: Cell) -> None:
    (row, col), rows, cols = cell, len(floor), len(floor[0])
    if not (0 <= row < rows and 0 <= col < cols):
        last = cell_name((rows - 1, cols - 1))
        raise MazeError(f"{option} {cell_name(cell)} is off the board, which ends at {last}")
    if not floor[row][col]:
        raise MazeError(f"{option} {cell_name(cell)} is a wall; choose an open cell")


def _check_marks(grid: Grid, meaning: Meaning, marks: Ends, options: Ends) -> None:
    if len(marks.starts) > 1 and not options.starts:
        first, second = marks.starts[:2]
        raise MazeError(
            f"two starts, at {cell_name(first)} and {cell_name(second)}; keep one, or pass --start",
            grid.lines[second[0]],
        )
    # Goals of two kinds may well be a goal and a key, or a goal and a slip of the finger.
    kinds = sorted(meaning.goals, key=lambda symbol: fold(symbol) not in "$G")
    if len(set(fold(meaning.goals).replace("G", "$"))) > 1 and not options.goals:
        row, col = grid.find(kinds[-1])[0]
        raise MazeError(
            f"{kinds[-1]!r} in column {col + 1} is a stray symbol, or a goal besides "
            f"{kinds[0]!r}; correct it, or pass --goal or --walls",
            grid.lines[row],
        )
