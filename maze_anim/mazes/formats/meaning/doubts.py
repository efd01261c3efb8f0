"""What is unsure about a guess. With all three options, nothing is."""

from collections.abc import Iterator
from typing import NamedTuple

from maze_anim.mazes.formats.grid import OWN
from maze_anim.mazes.maze import Maze, edge_of, has_outer_wall
from maze_anim.mazes.moves import STRAIGHT, are_near, cell_name
from maze_anim.words.language import Phrase, Text

from .border import are_joined, joining_moves
from .guess import Guess
from .symbols import OPENS, RARE, outer_wall

WALLS, START, GOAL = ALL = "--walls", "--start", "--goal"
ENDS = START, GOAL
SMALL = 10_000  # cells; such a board is quick to search both ways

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
    spoils: tuple[str, ...] | None = None  # the guesses that are not sure, if not the same ones


def given(guess: Guess) -> set[str]:
    """A symbol that stands in several places does not say where the start is."""
    walls, start, goals, _ = guess.choices
    has_start = start and not (isinstance(start, str) and _starts(guess)[1:])
    return {o for o, said in zip(ALL, (walls is not None, has_start, goals), strict=True) if said}


def doubts(guess: Guess) -> list[Doubt]:
    every, said = [*_walls(guess)] if guess.choices.walls is None else [], given(guess)
    every += *_strays(guess), *_notes(guess), *_ends(guess)
    return [doubt for doubt in every if not said >= set(doubt.settled_by)]


def _walls(guess: Guess) -> Iterator[Doubt]:
    grid, line = guess.grid, guess.grid.line_of(0)
    if not guess.is_wall_known:
        yield Doubt(Phrase("it is not clear which symbol is wall"), line, (WALLS,))
    if guess.meaning is OWN or guess.notes.named("wall") in [*guess.walls]:
        return
    for symbol in "" if (is_fixed := guess.meaning or grid.wall) else outer_wall(grid):
        if symbol not in guess.walls and (name := grid.name(symbol)).upper() not in OPENS:
            yield Doubt(OUTER.filled(symbol=repr(name)), line, (WALLS,))
    if not is_fixed and guess.walls and (why := _why_walls_may_be_open(guess)):
        yield Doubt(MAY_BE_OPEN.filled(why=why, symbol=grid.name(guess.walls[0])), line, (WALLS,))
    # A sealed goal is the usual test for "no way out", where the outer wall leaves no doubt.
    board = Maze(guess.tiles, grid.cols, (0, 0))
    is_closed = not any(edge_of(guess.tiles, grid.cols))
    moves = joining_moves(guess.choices.order)
    for end, ends in (START, guess.starts), (GOAL, () if is_closed else guess.goals):
        cells = [*map(guess.cell_of, ends)]
        if cells and not any(board.neighbours(cell, moves) for cell in cells):
            cause = WALLED_IN[end].filled(cell=cell_name(cells[0]))
            yield Doubt(cause, grid.line_of(cells[0][0]), (WALLS,), () if is_fixed else None)


def _why_walls_may_be_open(guess: Guess) -> Text:
    """The board can show the opposite of the table. With 0 and 1, less evidence will do."""
    grid, cols, wall = guess.grid, guess.grid.cols, guess.walls[0]
    swapped = grid.tiles(guess.ground.strip(guess.walls))
    ends = [grid.first(s) for s in grid.counts if s not in guess.ground][:2]
    is_walled, is_ringed = has_outer_wall(guess.tiles, cols), has_outer_wall(swapped, cols)
    if guess.ground not in ("01", "10") and (any(edge_of(swapped, cols)) or not ends):
        return ""
    if not (ends or guess.tiles[0] or is_walled):
        return Phrase("the top left cell is 1 and there is no outer wall")
    if is_ringed and not ends[1:] and 4 * grid.counts[wall] >= len(swapped):
        ends = [(ends or [grid.first(wall)])[0], divmod(grid.cells.rindex(wall), cols)]
    if not ends[1:] or are_near(*ends) or is_walled or not (is_ringed or len(swapped) <= SMALL):
        return ""
    first, last = ends
    moves = joining_moves(guess.choices.order)
    is_better = sum(edge_of(swapped, cols)) <= 2 or not (
        guess.marks[1] and are_joined(guess.tiles, cols, first, last, moves)
    )
    # Walls that only touch at their corners are no corridor, whatever the order.
    return CORRIDORS if is_better and are_joined(swapped, cols, first, last, STRAIGHT) else ""


def _strays(guess: Guess) -> Iterator[Doubt]:
    grid = guess.grid
    start = guess.choices.start
    goals = guess.choices.goals
    opens = guess.meaning.opens if guess.meaning else guess.ground + guess.ground.swapcase()
    others = [s for s in grid.counts if s not in guess.walls + "".join(guess.marks)]
    if guess.choices.walls is not None:
        others = others[1:]  # the commonest of the rest is the open ground
    strays = [s for s in reversed(others) if s not in opens]
    rare = {s for s, n in grid.counts.items() if n <= RARE} - {*(strays and outer_wall(grid))}
    for ends, marks in zip(([start] if start else [], goals), guess.marks, strict=True):
        # An end on an unknown mark explains it, and leaves the table's mark for that end unknown.
        if named := {s for s in map(guess.symbol_of, ends) if s in rare and s in strays}:
            strays = [s for s in strays if s not in named] + [*marks]
    for symbol in strays:
        (row, col), is_rare = grid.first(symbol), symbol in rare
        what = (
            Phrase("a byte that is not UTF-8")
            if symbol == "\ufffd"
            else repr(grid.name(symbol)[:20])
        )
        spoils = ENDS * (guess.marks not in (("S", "$"), ("S", "G"))) if is_rare else None
        cause = STRAY.filled(symbol=what, col=col + 1)
        yield Doubt(cause, grid.line_of(row), ALL if is_rare else (WALLS,), spoils)


def _notes(guess: Guess) -> Iterator[Doubt]:
    notes, (starts, goals) = guess.notes, guess.marks
    if misfit := notes.misfit():
        yield Doubt(misfit, notes.header_line, ALL, ())
    if 0 < guess.grid.left_out == guess.grid.line_of(-1) + 1:
        yield Doubt(
            Phrase("this line looks like a row, but is too short"), guess.grid.left_out, ALL, ()
        )
    for line, symbols in notes.legends() if guess.grid.meaning is not OWN else ():
        if symbols & set(guess.ground) and notes.named("wall") not in [*guess.walls]:
            yield Doubt(Phrase("this line seems to say what is wall"), line, (WALLS,))
        if symbols & set(starts + goals) - set("$G") and notes.named("start") not in [*starts]:
            yield Doubt(Phrase("this line seems to say what the marks mean"), line, ENDS)
    unmarked = (START,) * (not starts) + (GOAL,) * (not goals)
    if unmarked and (line := notes.ends_line("|".join(option[2:] for option in unmarked))):
        yield Doubt(Phrase("this line may give the start and the goal"), line, unmarked)


def _ends(guess: Guess) -> Iterator[Doubt]:
    grid, line, starts = guess.grid, guess.grid.line_of(0), _starts(guess)
    if starts[1:]:
        cause = TWO_STARTS.filled(one=cell_name(starts[0]), other=cell_name(starts[1]))
        yield Doubt(cause, grid.line_of(starts[1][0]), (START,))
    if len({grid.name(symbol).upper().replace("G", "$") for symbol in guess.marks[1]}) > 1:
        row, col = grid.first(odd := max(guess.marks[1], key=lambda symbol: symbol not in "$G"))
        cause = SECOND_GOAL.filled(symbol=repr(grid.name(odd)), col=col + 1)
        yield Doubt(cause, grid.line_of(row), (GOAL,))
    if guess.marks in (("2", ""), ("O", "")):
        yield Doubt(LONE.filled(symbol=guess.marks[0]), line, ENDS)
    if missing := (START,) * (not starts) + (GOAL,) * (not guess.goals):
        yield Doubt(UNMARKED[missing[0]], line, missing)
    elif starts[0] in guess.goals or grid.name(grid.at(starts[0])) in guess.goals:
        yield Doubt(
            Phrase("the start would be on the goal"), line, () if grid.meaning is OWN else ENDS
        )


def _starts(guess: Guess) -> list[tuple[int, int]]:
    """The first two of each kind."""
    cells, found = guess.grid.cells, [*map(guess.cell_of, guess.starts)]
    for mark in (guess.symbol_of(end) for end in guess.starts if isinstance(end, str)):
        if (second := cells.find(mark, cells.find(mark) + 1)) >= 0:
            found.append(divmod(second, guess.grid.cols))
    return sorted(found)
