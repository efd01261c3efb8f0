"""The words and the board of a Sudoku. A choice is a digit: a row, a column and a value."""

from collections.abc import Callable
from math import isqrt
from typing import Any, NamedTuple

from maze_anim.algorithms.puzzles import sudoku
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.algorithms.puzzles.sudoku import Digit, Sudoku
from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.scene.board import HEAVY, THIN, Board, Look, Pointer, Sight
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase

from .narration import (
    CHOSEN,
    RULED_OUT,
    TRIED,
    USUAL_HEADINGS,
    Considered,
    PuzzleNarration,
    Words,
    piece_legend,
)


class Unit(NamedTuple):
    """The words for a row, a column or a box."""

    where: Phrase
    heading: Phrase  # before a list of digits; some languages need a shorter form


ROW = Unit(Phrase("in its row"), Phrase("in its row", "before a list"))
COLUMN = Unit(Phrase("in its column"), Phrase("in its column", "before a list"))
BOX = Unit(Phrase("in its box"), Phrase("in its box", "before a list"))
TO_FILL = "?"
CLASH_RULE = Lines("ruled out: its row, column or box", "  has that digit")
WORDS = Words(
    header_rules=(Phrase("cells in reading order, digits upward"), Phrase("in reading order")),
    rule_lines=(Phrase("a choice: a digit for the next cell"), CLASH_RULE),
    worksheet=Phrase(
        "Fill the first empty cell in reading order, trying the digits upward. A digit is "
        "ruled out if the cell's row, column or box has it."
    ),
    sights={
        RULED_OUT: ("{digit}: {where}",),
        TRIED: (Phrase("{digit}: tried"),),
        CHOSEN: (Phrase("{digit}: fits"),),
    },
    headings={**USUAL_HEADINGS, RULED_OUT: "{unit}", CHOSEN: Phrase("fits", "before a list")},
    push=Phrase("{digit} is the first digit left that fits in {cell}. Next, push {choice}."),
    pop=Phrase("Dead end: no digit is left for {cell}. Next, pop {top}."),
    no_way=Phrase("No digit is left for {cell}, and the stack is empty."),
    solved=Phrase("Every cell is filled, and no two digits clash."),
    question=Phrase("Which digit goes in {cell} next, or is it a pop?"),
    why_ruled_out=Phrase("there is a {digit} {where} already, at {other}"),
)
FEWEST_FIRST = WORDS._replace(
    header_rules=(Phrase("the cell with the fewest digits left first"), Phrase("fewest first")),
    rule_lines=(Lines("a choice: a digit for the cell", "  that has the fewest left"), CLASH_RULE),
    worksheet=Phrase(
        "Fill the cell with the fewest digits left, or the first such in reading order, and "
        "try the digits upward. A digit is ruled out if the cell's row, column or box has it."
    ),
    push=Phrase("{cell} has the fewest digits left, and {digit} fits. Next, push {choice}."),
)


class SudokuNarration(PuzzleNarration):
    names_cells = True

    def __init__(
        self, grid: Sudoku, choices: Callable[[Stack], list[Digit]], fewest_first: bool
    ) -> None:
        self.grid = grid
        self.choices = choices
        self.clash = sudoku.clash
        self.words = FEWEST_FIRST if fewest_first else WORDS
        self.widest_label = "(0,0)=0"
        self.widest_short_label = "0"
        self.legend = (
            (Look(Role.GIVEN, label="5"), Phrase("a given", "legend")),
            *piece_legend("3", Phrase("a guess, on the stack", "legend")),
            (Look(Role.WAITING, label=TO_FILL), Phrase("the cell to fill", "legend")),
            (
                Look(Role.GIVEN, pointer=Pointer.CLASH, label="5"),
                Phrase("it rules a digit out", "legend"),
            ),
        )
        keys = {str(digit): str(digit) for digit in range(1, grid.size + 1)}
        hint = (f"1-{grid.size}", Phrase("digit", "footer"))
        self.options = Options(keys, Phrase("answer: push that digit"), hint)

    def board(self, stack: Stack, role: Role) -> Board:
        looks = {}
        for row, col, value in self.grid.givens:
            looks[row, col] = Look(Role.GIVEN, label=str(value))
        for row, col, value in stack:
            looks[row, col] = Look(role, label=str(value))
        to_fill = self._cell_to_fill(stack)
        if to_fill:
            looks[to_fill] = Look(Role.WAITING, label=TO_FILL)

        size = self.grid.size
        box_size = isqrt(size)

        def line_after(row_or_col: int) -> int:
            ends_a_box = (row_or_col + 1) % box_size == 0
            return HEAVY if ends_a_box else THIN

        def look_at(cell: Cell) -> Look:
            row, col = cell
            look = looks.get(cell, Look(Role.OPEN))
            return look._replace(borders=(line_after(col), line_after(row)))

        focus = to_fill or (size - 1, size - 1)
        digits = map(str, range(1, size + 1))
        return Board(size, size, look_at, focus, has_walls=False, large_labels=(*digits, TO_FILL))

    def cell(self, stack: Stack, choice: Digit) -> Cell:
        return _cell_of(choice)

    def label(self, stack: Stack, choice: Digit) -> str:
        row, col, value = choice
        return f"{cell_name((row, col))}={value}"

    def short_label(self, stack: Stack, choice: Digit) -> str:
        return str(_value_of(choice))

    def gaps(self, stack: Stack, choice: Digit | None, clash: Any) -> dict[str, object]:
        if choice is None:
            to_fill = self._cell_to_fill(stack)
            return {"cell": cell_name(to_fill) if to_fill else None, "digit": None}
        gaps: dict[str, object] = {"cell": cell_name(_cell_of(choice)), "digit": _value_of(choice)}
        if clash:
            unit = _shared_unit(choice, clash)
            gaps["where"] = unit.where
            gaps["unit"] = unit.heading
            gaps["other"] = cell_name(_cell_of(clash))
        return gaps

    def sight(self, stack: Stack, considered: Considered) -> Sight:
        """Returns the usual sight, but for a digit that is ruled out it points at the clash."""
        sight = super().sight(stack, considered)
        if considered.clash:
            return sight._replace(cell=_cell_of(considered.clash), pointer=Pointer.CLASH)
        return sight

    def as_json(self, stack: Stack) -> list[list[int]]:
        size = self.grid.size
        in_reading_order = sorted([*self.grid.givens, *stack])
        values = [value for _, _, value in in_reading_order]
        return [values[start : start + size] for start in range(0, len(values), size)]

    def in_a_line(self, stack: Stack) -> str:
        return "".join(str(value) for row in self.as_json(stack) for value in row)

    def _cell_to_fill(self, stack: Stack) -> Cell | None:
        """Returns the cell that the next choices are for, or None if the grid is full."""
        digits = self.choices(stack)
        return _cell_of(digits[0]) if digits else None


def _cell_of(digit: Digit) -> Cell:
    row, col, _ = digit
    return row, col


def _value_of(digit: Digit) -> int:
    _, _, value = digit
    return value


def _shared_unit(digit: Digit, other: Digit) -> Unit:
    """Returns the row, the column or the box in which two digits clash."""
    row, col = _cell_of(digit)
    other_row, other_col = _cell_of(other)
    if row == other_row:
        return ROW
    if col == other_col:
        return COLUMN
    return BOX
