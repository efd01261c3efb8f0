"""The two commonest symbols are the ground, and rare ones are marks."""

from maze_anim.mazes.formats.grid import OWN, Grid, Meaning
from maze_anim.mazes.maze import edge_of

# Letters stand here in upper case, and match either.
WALLS = (*"#█%@*+XW1", "WALL")
OPENS = (*" .0-_OE",)
STARTS = (*"SAPRMO2", "START")
GOALS = (*"$GEFBTC3X*", "GOAL")
MARKS = frozenset(STARTS + GOALS)
ALWAYS = "S", "$", "G"
RARE = 4  # any other mark occurs at most this often
PAC_MAN = Meaning("%", " Go1234", "P", ".")


def meaning_of(grid: Grid) -> Meaning | None:
    """That of its layout, or of a format that its symbols give away."""
    used = set(grid.counts)
    if grid.meaning or used <= set("".join(OWN)):
        return grid.meaning or OWN
    return PAC_MAN if {"%", "P"} <= used and "#" not in used else None


def outer_wall(grid: Grid) -> str:
    """The symbols that make one, however many. The floor is the commonest that is on no corner."""
    corners = {grid.cells[at] for at in (0, grid.cols - 1, -grid.cols, -1)}
    usual = [s for s, n in grid.counts.items() if n > (1 if s in {*corners, *"+-| "} else RARE)]
    floor = next((s for s in usual if s not in corners and s not in "+-|"), "")
    ring = "".join(s for s in usual if s in edge_of(grid.cells, grid.cols) and s != floor)
    return ring * bool(grid.is_walled_by(ring) and (floor or len(ring) == 1))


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
    if (not others or walls) and (walled := [s for s in ground if grid.is_walled_by(s)]):
        return walled[0]
    if not others and len(set(keys)) == len(keys):
        return max(ground, key=lambda s: OPENS.index(_key(grid, s)), default="")
    return None


def marks_of(grid: Grid, meaning: Meaning | None, walls: str, ground: str) -> tuple[str, str]:
    """The symbols for the start, and for goals."""
    taken = walls if meaning else walls + ground + ground.swapcase()
    keys = {s: _key(grid, s) for s in grid.counts if s not in taken}
    rare = [s for s, key in keys.items() if meaning or grid.counts[s] <= RARE or key in ALWAYS]
    starts, goals = (meaning.starts, meaning.goals) if meaning else (STARTS, GOALS)
    start, goal = ("".join(s for s in rare if keys[s] in table) for table in (starts, goals))
    return start, goal


def _key(grid: Grid, symbol: str) -> str:
    name = grid.name(symbol)
    return name.upper() if name.isascii() else name
