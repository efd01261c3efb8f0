"""The reasons not to trust a guess. With --walls, --start and --goal all given, there is none."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from maze_anim.mazes.formats.grid import OWN
from maze_anim.mazes.maze import OPEN, WALL, Maze, edge_of, has_outer_wall
from maze_anim.mazes.moves import STRAIGHT, Cell, are_near, cell_name
from maze_anim.words.language import Phrase, Text

from .guess import End, Guess
from .joined import are_joined, joining_moves
from .notes import NOT_UTF8
from .symbols import OPENS, RARE, EndSymbols, outer_wall

WALLS = "--walls"
START = "--start"
GOAL = "--goal"
ENDS = (START, GOAL)
ALL = (WALLS, START, GOAL)

SMALL_BOARD = 10_000  # cells; such a board is quick to search both ways
MOST_DOORS = 2  # a way in and a way out
CORRIDOR_SHARE = 0.25  # a symbol that fills less of the board is too scarce to be its corridors
OWN_MARKS = (EndSymbols("S", "$"), EndSymbols("S", "G"))
# With no goal beside them, these could mean anything.
WEAK_MARKS = (EndSymbols("2", ""), EndSymbols("O", ""))

OUTER = Phrase("{symbol} makes the outer wall, so it may be wall")
MAY_BE_OPEN = Phrase("{why}, so {symbol} may mean open here")
CORRIDORS = Phrase("the walls run like corridors")
STRAY = Phrase("stray symbol {symbol} in column {col}")
TWO_STARTS = Phrase("two starts, at {one} and {other}")
SECOND_GOAL = Phrase("{symbol} in column {col} is a stray symbol, or a second goal mark")
LONE = Phrase("a lone {symbol} may not be the start")
WALLED_IN = {
    START: Phrase("the start at {cell} would be walled in"),
    GOAL: Phrase("the goal at {cell} would be walled in"),
}
UNMARKED = {
    START: Phrase("nothing marks the start, and it has no usual place"),
    GOAL: Phrase("nothing marks the goal, and it has no usual place"),
}


class Doubt(NamedTuple):
    cause: Text
    line: int
    settled_by: tuple[str, ...]  # all of these options together
    # The options whose guess should not be offered. None means the same as `settled_by`.
    spoils: tuple[str, ...] | None = None


def given_options(guess: Guess) -> set[str]:
    """Returns the options that the user has given."""
    choices = guess.choices
    given = set()
    if choices.walls is not None:
        given.add(WALLS)
    if choices.start:
        # A symbol that stands in several places does not say where the start is.
        is_ambiguous = isinstance(choices.start, str) and len(_start_cells(guess)) > 1
        if not is_ambiguous:
            given.add(START)
    if choices.goals:
        given.add(GOAL)
    return given


def doubts(guess: Guess) -> list[Doubt]:
    """Returns the doubts that the user's options do not settle."""
    found: list[Doubt] = []
    if guess.choices.walls is None:
        found.extend(_about_walls(guess))
    given = given_options(guess)
    found.extend(_about_strays(guess))
    found.extend(_about_size(guess))
    found.extend(_about_legends(guess))
    found.extend(_about_ends_in_notes(guess))
    found.extend(_about_marks(guess))
    found.extend(_about_ends(guess))
    return [doubt for doubt in found if not given.issuperset(doubt.settled_by)]


def _about_walls(guess: Guess) -> Iterator[Doubt]:
    grid = guess.grid
    line = grid.line_of(0)
    if not guess.is_wall_known:
        yield Doubt(Phrase("it is not clear which symbol is wall"), line, (WALLS,))
    if guess.meaning is OWN or _legend_confirms(guess, "wall", guess.walls):
        return
    if not _format_fixes_walls(guess):
        for symbol in outer_wall(grid):
            name = grid.name(symbol)
            if symbol not in guess.walls and name.upper() not in OPENS:
                yield Doubt(OUTER.filled(symbol=repr(name)), line, (WALLS,))
        why = _why_walls_may_be_open(guess)
        if why:
            cause = MAY_BE_OPEN.filled(why=why, symbol=grid.name(guess.walls[0]))
            yield Doubt(cause, line, (WALLS,))
    yield from _about_walled_in(guess, START, guess.starts)
    # A sealed goal is the usual test for "no way out", where a closed outer wall leaves no doubt.
    if OPEN in edge_of(guess.tiles, grid.cols):
        yield from _about_walled_in(guess, GOAL, guess.goals)


def _format_fixes_walls(guess: Guess) -> bool:
    return bool(guess.meaning or guess.grid.wall)


def _legend_confirms(guess: Guess, word: str, symbols: str) -> bool:
    """Returns whether a legend calls one of these symbols by this word."""
    return guess.notes.symbol_called(word) in set(symbols)


def _about_walled_in(guess: Guess, option: str, ends: Sequence[End]) -> Iterator[Doubt]:
    board = Maze(guess.tiles, guess.grid.cols, start=(0, 0))
    moves = joining_moves(guess.choices.order)
    cells = [guess.cell_of(end) for end in ends]
    cells = [cell for cell in cells if cell in board]  # one off the board has its own error
    if not cells or any(board.neighbours(cell, moves) for cell in cells):
        return
    row, _ = cells[0]
    cause = WALLED_IN[option].filled(cell=cell_name(cells[0]))
    spoils = () if _format_fixes_walls(guess) else (WALLS,)
    yield Doubt(cause, guess.grid.line_of(row), (WALLS,), spoils)


def _why_walls_may_be_open(guess: Guess) -> Text:
    """Returns what shows that wall and floor are the opposite of the table's, or ""."""
    if not guess.walls:
        return ""
    grid = guess.grid
    swapped = grid.tiles(walls=guess.ground.strip(guess.walls))
    ends = [grid.first(symbol) for symbol in grid.counts if symbol not in guess.ground][:2]
    # People use 0 and 1 both ways round, so with them less evidence will do.
    is_binary = guess.ground in ("01", "10")
    if not is_binary and (not ends or OPEN in edge_of(swapped, grid.cols)):
        return ""
    if has_outer_wall(guess.tiles, grid.cols):
        return ""
    if not ends and guess.tiles[0] == WALL:
        return Phrase("the top left cell is 1 and there is no outer wall")
    return CORRIDORS if _walls_run_like_corridors(guess, swapped, ends) else ""


def _walls_run_like_corridors(guess: Guess, swapped: bytes, ends: list[Cell]) -> bool:
    """Returns whether the board is a better maze with wall and floor swapped."""
    grid = guess.grid
    wall = guess.walls[0]
    is_walled_if_swapped = has_outer_wall(swapped, grid.cols)
    if not is_walled_if_swapped and len(swapped) > SMALL_BOARD:
        return False
    if len(ends) == 2:
        first, last = ends
    elif is_walled_if_swapped and grid.counts[wall] >= CORRIDOR_SHARE * len(swapped):
        first = ends[0] if ends else grid.first(wall)
        last = grid.last(wall)
    else:
        return False
    if are_near(first, last):
        return False
    has_many_doors = edge_of(swapped, grid.cols).count(OPEN) > MOST_DOORS
    moves = joining_moves(guess.choices.order)
    if (
        has_many_doors
        and guess.marks.goals
        and are_joined(guess.tiles, grid.cols, first, last, moves)
    ):
        return False  # it is a good maze as it is
    # Walls that only touch at their corners are no corridor, whatever the order.
    return are_joined(swapped, grid.cols, first, last, STRAIGHT)


def _about_strays(guess: Guess) -> Iterator[Doubt]:
    """Yields a doubt for each stray: a symbol that is not wall, floor or a known mark."""
    grid = guess.grid
    strays = _unknown_symbols(guess)
    rare = {symbol for symbol, times in grid.counts.items() if times <= RARE}
    if strays:
        rare -= set(outer_wall(grid))
    chosen_starts = [guess.choices.start] if guess.choices.start else []
    for ends, marks in zip((chosen_starts, guess.choices.goals), guess.marks, strict=True):
        # An end on an unknown mark explains it, and leaves the table's mark for that end unknown.
        explained = {guess.symbol_of(end) for end in ends} & rare & set(strays)
        if explained:
            strays = [symbol for symbol in strays if symbol not in explained]
            strays.extend(marks)
    for symbol in strays:
        row, col = grid.first(symbol)
        name: Text = repr(grid.short_name(symbol))
        if symbol == NOT_UTF8:
            name = Phrase("a byte that is not UTF-8")
        cause = STRAY.filled(symbol=name, col=col + 1)
        if symbol in rare:  # so it may be the true mark of an end
            spoils = () if guess.marks in OWN_MARKS else ENDS
            yield Doubt(cause, grid.line_of(row), ALL, spoils)
        else:
            yield Doubt(cause, grid.line_of(row), (WALLS,))


def _unknown_symbols(guess: Guess) -> list[str]:
    """Returns the symbols that have no meaning yet, the rarest first."""
    known = guess.walls + guess.marks.starts + guess.marks.goals
    others = [symbol for symbol in guess.grid.counts if symbol not in known]
    if guess.choices.walls is not None:
        others = others[1:]  # the commonest of the rest is the floor
    opens = guess.meaning.opens if guess.meaning else guess.ground + guess.ground.swapcase()
    return [symbol for symbol in reversed(others) if symbol not in opens]


def _about_size(guess: Guess) -> Iterator[Doubt]:
    mismatch = guess.notes.size_mismatch()
    if mismatch:
        yield Doubt(mismatch, guess.notes.header_line, ALL, spoils=())
    line_below = guess.grid.line_of(-1) + 1
    if guess.grid.left_out == line_below:
        cause = Phrase("this line looks like a row, but is too short")
        yield Doubt(cause, line_below, ALL, spoils=())


def _about_legends(guess: Guess) -> Iterator[Doubt]:
    if guess.grid.meaning is OWN:
        return
    unsure_marks = set(guess.marks.starts + guess.marks.goals) - set(OWN.goals)
    for line, symbols in guess.notes.legends().items():
        if symbols & set(guess.ground) and not _legend_confirms(guess, "wall", guess.walls):
            yield Doubt(Phrase("this line seems to say what is wall"), line, (WALLS,))
        if symbols & unsure_marks and not _legend_confirms(guess, "start", guess.marks.starts):
            yield Doubt(Phrase("this line seems to say what the marks mean"), line, ENDS)


def _about_ends_in_notes(guess: Guess) -> Iterator[Doubt]:
    unmarked = _missing_options(guess.marks.starts, guess.marks.goals)
    if not unmarked:
        return
    line = guess.notes.line_that_gives([option.removeprefix("--") for option in unmarked])
    if line:
        yield Doubt(Phrase("this line may give the start and the goal"), line, unmarked)


def _about_marks(guess: Guess) -> Iterator[Doubt]:
    grid = guess.grid
    starts = _start_cells(guess)
    if len(starts) > 1:
        first, second = starts[:2]
        row, _ = second
        cause = TWO_STARTS.filled(one=cell_name(first), other=cell_name(second))
        yield Doubt(cause, grid.line_of(row), (START,))
    # Our own two goal marks count as one kind.
    goal_kinds = {grid.name(symbol).upper().replace("G", "$") for symbol in guess.marks.goals}
    if len(goal_kinds) > 1:
        odd = next(symbol for symbol in guess.marks.goals if symbol not in OWN.goals)
        row, col = grid.first(odd)
        cause = SECOND_GOAL.filled(symbol=repr(grid.name(odd)), col=col + 1)
        yield Doubt(cause, grid.line_of(row), (GOAL,))
    if guess.marks in WEAK_MARKS:
        yield Doubt(LONE.filled(symbol=guess.marks.starts), grid.line_of(0), ENDS)


def _about_ends(guess: Guess) -> Iterator[Doubt]:
    grid = guess.grid
    line = grid.line_of(0)
    missing = _missing_options(guess.starts, guess.goals)
    if missing:
        yield Doubt(UNMARKED[missing[0]], line, missing)
        return
    start = min(guess.cell_of(end) for end in guess.starts)
    if start in guess.goals or grid.name(grid.at(start)) in guess.goals:
        # In our own format the marks are sure, so this was meant, and nothing needs settling.
        settled_by = () if grid.meaning is OWN else ENDS
        yield Doubt(Phrase("the start would be on the goal"), line, settled_by)


def _missing_options(starts: Sequence[End], goals: Sequence[End]) -> tuple[str, ...]:
    missing = []
    if not starts:
        missing.append(START)
    if not goals:
        missing.append(GOAL)
    return tuple(missing)


def _start_cells(guess: Guess) -> list[Cell]:
    """Returns where the start may be, in reading order. Two cells of each mark are enough."""
    cells = guess.grid.cells
    found = []
    for start in guess.starts:
        found.append(guess.cell_of(start))
        if isinstance(start, str):
            mark = guess.symbol_of(start)
            second = cells.find(mark, cells.find(mark) + 1)
            if second >= 0:
                found.append(divmod(second, guess.grid.cols))
    return sorted(found)
