"""The two commonest symbols are the ground, and rare ones are marks."""

from typing import NamedTuple

from ..maze import OPEN, WALL
from .border import has_outer_wall
from .grid import Grid

# Letters stand here in upper case, and match either.
WALLS = (*"#█%@*+XW1", "WALL")
OPENS = (*" .0-_OE",)
STARTS = (*"SAPRMO2", "START")
GOALS = (*"$GEFBTC3X*", "GOAL")
MARKS = frozenset(STARTS + GOALS)
ALWAYS = "S", "$", "G"
RARE = 4  # any other mark occurs at most this often


class Meaning(NamedTuple):
    walls: str
    opens: str
    starts: str
    goals: str


# Formats with meanings of their own.
OWN = Meaning("#", ".", "S", "$G")
MOVING_AI = Meaning("@OTW", ".GS", "", "")
PAC_MAN = Meaning("%", " Go1234", "P", ".")


def dialect_of(grid: Grid) -> Meaning | None:
    used = set(grid.counts)
    if grid.dialect == "moving-ai":
        return MOVING_AI
    if used <= set("".join(OWN)):
        return OWN
    return PAC_MAN if {"%", "P"} <= used and "#" not in used else None


def ground_of(grid: Grid, taken: str) -> str:
    """A symbol that could be a mark gives way to one that could not."""
    free = [s for s in grid.counts if s not in taken and _key(grid, s) not in ("S", "$")]
    known = [s for s in free if _key(grid, s) in WALLS + OPENS]
    sure = [s for s in free if grid.counts[s] > RARE or (s in known and _key(grid, s) not in MARKS)]
    likely = [s for s in known if grid.counts[s] > 1 or _key(grid, s) in WALLS]
    if len(sure) == 1:  # only what the board lacks: a lone X among 1s and marks is a goal
        likely = [s for s in likely if (_key(grid, s) in WALLS) != (_key(grid, sure[0]) in WALLS)]
    return "".join(dict.fromkeys(sure + likely))[:2]


def wall_by_table(grid: Grid, ground: str) -> str | None:
    """Which of the ground is wall, or None if the table cannot tell."""
    keys = [_key(grid, symbol) for symbol in ground]
    walls = [s for s, key in zip(ground, keys, strict=True) if key in WALLS]
    others = [s for s, key in zip(ground, keys, strict=True) if key not in OPENS]
    if len(walls) == 1 or len(others) == len(ground) - 1:
        return "".join(walls or others)
    if not others or walls:
        if walled := [s for s in ground if is_outer_wall(grid, s)]:
            return walled[0]
        if not others and len(set(keys)) == len(keys):
            return max(ground, key=lambda s: OPENS.index(_key(grid, s)), default="")
    return None


def marks_of(grid: Grid, dialect: Meaning | None, walls: str, ground: str) -> tuple[str, str]:
    """The symbols for the start, and for goals."""
    taken = walls if dialect else walls + ground + ground.swapcase()
    keys = {s: _key(grid, s) for s in grid.counts if s not in taken}
    rare = [s for s, key in keys.items() if dialect or grid.counts[s] <= RARE or key in ALWAYS]
    starts, goals = (dialect.starts, dialect.goals) if dialect else (STARTS, GOALS)
    return "".join(s for s in rare if keys[s] in starts), "".join(
        s for s in rare if keys[s] in goals
    )


def is_outer_wall(grid: Grid, symbol: str) -> bool:
    return has_outer_wall(tiles_of(grid, symbol), grid.cols)


def tiles_of(grid: Grid, walls: str) -> bytes:
    table = {ord(symbol): WALL if symbol in walls else OPEN for symbol in grid.counts}
    return grid.cells.translate(table).encode()


def _key(grid: Grid, symbol: str) -> str:
    name = grid.name(symbol)
    return name.upper() if name.isascii() else name
