"""The table of what symbols usually mean.

A board's two commonest symbols are its *ground*: the wall and the floor. A rare symbol is a
*mark*: it shows an *end*, which is the start or a goal.
"""

from collections.abc import Container
from typing import NamedTuple

from maze_anim.mazes.formats.grid import OWN, Grid, Meaning
from maze_anim.mazes.maze import corners_of, edge_of

# Letters stand here in upper case, and match either.
WALLS = ("#", "█", "%", "@", "*", "+", "X", "W", "1", "WALL")
OPENS = (" ", ".", "0", "-", "_", "O", "E")  # of two of these, the later one is wall
STARTS = ("S", "A", "P", "R", "M", "O", "2", "START")
GOALS = ("$", "G", "E", "F", "B", "T", "C", "3", "X", "*", "GOAL")
MARKS = frozenset(STARTS + GOALS)

ALWAYS_MARKS = ("S", "$", "G")
NEVER_GROUND = ("S", "$")
RARE = 4  # any other mark occurs at most this often
LINE_DRAWING = "+-|"
PAC_MAN = Meaning(walls="%", opens=" Go1234", starts="P", goals=".")


class EndSymbols(NamedTuple):
    """The symbols that mark the ends on one board."""

    starts: str
    goals: str


def meaning_of(grid: Grid) -> Meaning | None:
    """Returns the meaning that the layout fixes, or that of a format which the symbols show."""
    if grid.meaning:
        return grid.meaning
    used = set(grid.counts)
    if used <= set("".join(OWN)):
        return OWN
    if "%" in used and "P" in used and "#" not in used:
        return PAC_MAN
    return None


def outer_wall(grid: Grid) -> str:
    """Returns the symbols that make the outer wall, however many, or "" if there is none."""
    corners = "".join(corners_of(grid.cells, grid.cols))
    usual = []
    for symbol, times in grid.counts.items():
        may_be_scarce = symbol in corners + LINE_DRAWING + " "
        if times > RARE or (times > 1 and may_be_scarce):
            usual.append(symbol)
    floor = next((symbol for symbol in usual if symbol not in corners + LINE_DRAWING), "")
    edge = edge_of(grid.cells, grid.cols)
    walls = "".join(symbol for symbol in usual if symbol in edge and symbol != floor)
    if grid.is_walled_by(walls) and (floor or len(walls) == 1):
        return walls
    return ""


def ground_of(grid: Grid, taken: str) -> str:
    """Returns two symbols at most. One that could be a mark gives way to one that could not."""
    sure = []
    likely = []
    for symbol, times in grid.counts.items():
        key = _key(grid, symbol)
        if symbol in taken or key in NEVER_GROUND:
            continue
        is_in_table = key in WALLS or key in OPENS
        if times > RARE or (is_in_table and key not in MARKS):
            sure.append(symbol)
        elif key in WALLS or (key in OPENS and times > 1):
            likely.append(symbol)
    if len(sure) == 1:
        # Add only what the board lacks: a lone X among 1s and marks is a goal.
        has_wall = _is_usually_wall(grid, sure[0])
        likely = [symbol for symbol in likely if _is_usually_wall(grid, symbol) != has_wall]
    return "".join(sure + likely)[:2]


def wall_by_table(grid: Grid, ground: str) -> str | None:
    """Returns the symbol of the ground that is wall, "" if none is, or None if it is not clear."""
    walls = [symbol for symbol in ground if _is_usually_wall(grid, symbol)]
    not_open = [symbol for symbol in ground if _key(grid, symbol) not in OPENS]
    has_one_open = len(not_open) == len(ground) - 1
    if len(walls) == 1 or has_one_open:
        return "".join(walls or not_open)
    are_all_open = not not_open
    if are_all_open or walls:
        for symbol in ground:
            if grid.is_walled_by(symbol):
                return symbol
    keys = {_key(grid, symbol) for symbol in ground}
    if are_all_open and len(keys) == len(ground):
        return max(ground, key=lambda symbol: OPENS.index(_key(grid, symbol)), default="")
    return None


def marks_of(grid: Grid, meaning: Meaning | None, walls: str, ground: str) -> EndSymbols:
    if meaning:
        free = [symbol for symbol in grid.counts if symbol not in walls]
        return EndSymbols(
            _in_table(grid, free, meaning.starts), _in_table(grid, free, meaning.goals)
        )
    taken = walls + ground + ground.swapcase()
    free = [symbol for symbol in grid.counts if symbol not in taken and _may_be_mark(grid, symbol)]
    return EndSymbols(_in_table(grid, free, STARTS), _in_table(grid, free, GOALS))


def _may_be_mark(grid: Grid, symbol: str) -> bool:
    return grid.counts[symbol] <= RARE or _key(grid, symbol) in ALWAYS_MARKS


def _in_table(grid: Grid, symbols: list[str], table: Container[str]) -> str:
    return "".join(symbol for symbol in symbols if _key(grid, symbol) in table)


def _is_usually_wall(grid: Grid, symbol: str) -> bool:
    return _key(grid, symbol) in WALLS


def _key(grid: Grid, symbol: str) -> str:
    """Returns the symbol as the table spells it."""
    name = grid.name(symbol)
    return name.upper() if name.isascii() else name
