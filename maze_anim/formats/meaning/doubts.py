"""What is unsure about a guess. With all three options, nothing is."""

from collections.abc import Iterator
from typing import NamedTuple

from ..maze import Maze
from ..moves import STRAIGHT, cell_name
from .border import has_outer_wall
from .guess import Guess
from .symbols import RARE

WALLS, START, GOAL = ALL = "--walls", "--start", "--goal"
ENDS = START, GOAL


class Doubt(NamedTuple):
    cause: str
    line: int
    settled_by: tuple[str, ...]  # all of these options together
    spoils: tuple[str, ...] | None = None  # the guesses not worth offering, if not the same ones
    wall: str | None = None  # a better guess at it


def given(guess: Guess) -> set[str]:
    """A symbol that stands in several places does not say where the start is."""
    walls, start, goals = guess.choices
    has_start = start and not (isinstance(start, str) and _starts(guess)[1:])
    return {o for o, said in zip(ALL, (walls is not None, has_start, goals), strict=True) if said}


def doubts(guess: Guess) -> list[Doubt]:
    every = [*_walls(guess)] if guess.choices.walls is None else []
    every += *_strays(guess), *_notes(guess), *_ends(guess)
    said = given(guess)
    return [doubt for doubt in every if not said >= set(doubt.settled_by)]


def _walls(guess: Guess) -> Iterator[Doubt]:
    grid, line = guess.grid, guess.grid.line_of(0)
    if not guess.is_wall_known:
        yield Doubt("it is not clear which symbol is wall", line, (WALLS,))
    if guess.dialect or grid.dialect or guess.notes.named("wall") in [*guess.walls]:
        return
    marks = [grid.first(symbol) for symbol in "".join(guess.marks)]
    if guess.walls == "1" and "0" in guess.ground:
        from .digits import why_ones_may_be_open

        if why := why_ones_may_be_open(grid, guess.tiles, marks):
            yield Doubt(f"{why}, so 1 may mean open here", line, (WALLS,), wall="0")
    for mark in () if has_outer_wall(guess.tiles, grid.cols) else marks:
        if not Maze(guess.tiles, grid.cols, mark).neighbours(mark, STRAIGHT):
            cause = f"the mark at {cell_name(mark)} would be walled in"
            yield Doubt(cause, grid.line_of(mark[0]), (WALLS,))


def _strays(guess: Guess) -> Iterator[Doubt]:
    grid, (_, start, goals) = guess.grid, guess.choices
    opens = guess.dialect.opens if guess.dialect else guess.ground + guess.ground.swapcase()
    others = [s for s in grid.counts if s not in guess.walls + "".join(guess.marks)]
    if guess.choices.walls is not None:
        others = others[1:]  # the commonest of the rest is the open ground
    strays = [s for s in reversed(others) if s not in opens]
    for ends, marks in zip(([start] if start else [], goals), guess.marks, strict=True):
        # An end on an unknown mark explains it, and leaves the table's mark for that end unknown.
        if named := {
            s for s in map(guess.symbol_of, ends) if s in strays and grid.counts[s] <= RARE
        }:
            strays = [s for s in strays if s not in named] + [*marks]
    for symbol in strays:
        (row, col), is_rare = grid.first(symbol), grid.counts[symbol] <= RARE
        what = "a byte that is not UTF-8" if symbol == "\ufffd" else repr(grid.name(symbol)[:20])
        spoils = ENDS if is_rare and guess.marks not in (("S", "$"), ("S", "G")) else ()
        cause = f"stray symbol {what} in column {col + 1}"
        yield Doubt(cause, grid.line_of(row), ALL if is_rare else (WALLS,), spoils)


def _notes(guess: Guess) -> Iterator[Doubt]:
    notes, (starts, goals) = guess.notes, guess.marks
    if misfit := notes.misfit():
        yield Doubt(misfit, notes.header_line, ALL, ())
    for line, symbols in notes.legends() if guess.grid.dialect != "own" else ():
        if symbols & set(guess.ground) and notes.named("wall") not in [*guess.walls]:
            yield Doubt("this line seems to say what is wall", line, (WALLS,))
        if symbols & set(starts + goals) - set("$G") and notes.named("start") not in [*starts]:
            yield Doubt("this line seems to say what the marks mean", line, ENDS)
    unmarked = (START,) * (not starts) + (GOAL,) * (not goals)
    if unmarked and (line := notes.ends_line("|".join(option[2:] for option in unmarked))):
        yield Doubt("this line may give the start and the goal", line, unmarked)


def _ends(guess: Guess) -> Iterator[Doubt]:
    grid, line, starts = guess.grid, guess.grid.line_of(0), _starts(guess)
    if starts[1:]:
        cause = f"two starts, at {cell_name(starts[0])} and {cell_name(starts[1])}"
        yield Doubt(cause, grid.line_of(starts[1][0]), (START,))
    if len({grid.name(symbol).upper().replace("G", "$") for symbol in guess.marks[1]}) > 1:
        row, col = grid.first(odd := max(guess.marks[1], key=lambda symbol: symbol not in "$G"))
        cause = (
            f"{grid.name(odd)!r} in column {col + 1} is a stray symbol, or a second kind of goal"
        )
        yield Doubt(cause, grid.line_of(row), (GOAL,))
    if guess.marks in (("2", ""), ("O", "")):
        yield Doubt(f"a lone {guess.marks[0]} may not be the start", line, ENDS)
    if missing := (START,) * (not starts) + (GOAL,) * (not guess.goals):
        yield Doubt(f"nothing marks the {missing[0][2:]}, and it has no usual place", line, missing)
    elif starts[0] in guess.goals or grid.name(grid.at(starts[0])) in guess.goals:
        yield Doubt("the start would be on the goal", line, () if grid.dialect == "own" else ENDS)


def _starts(guess: Guess) -> list[tuple[int, int]]:
    """The first two of each kind."""
    cells, found = guess.grid.cells, [*map(guess.cell_of, guess.starts)]
    for mark in (guess.symbol_of(end) for end in guess.starts if isinstance(end, str)):
        if (second := cells.find(mark, cells.find(mark) + 1)) >= 0:
            found.append(divmod(second, guess.grid.cols))
    return sorted(found)
