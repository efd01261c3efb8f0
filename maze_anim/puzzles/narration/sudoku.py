from collections.abc import Callable
from math import isqrt
from typing import Any

from ...moves import Cell, cell_name
from ...scene.board import HEAVY, THIN, Board, Look, Pointer, Sight
from ...scene.question import Options
from ...scene.roles import Role
from .. import sudoku
from ..search import Stack
from ..sudoku import Digit, Sudoku
from .narration import CHOSEN, RULED_OUT, TRIED, Considered, PuzzleNarration, Words, pieces

# A clash is in one of these: in full, and short.
ROW, COLUMN, BOX = ("row", "row"), ("column", "col"), ("box", "box")
WORDS = Words(
    rules=("cells in reading order, digits upward", "in reading order"),
    rule=(
        "a choice: a digit for the next cell",
        "ruled out: its row, column or box",
        "  has that digit",
    ),
    worksheet="Fill the first empty cell in reading order, trying the digits upward. A digit is "
    "ruled out if the cell's row, column or box has it.",
    sights={
        RULED_OUT: ("{digit}: in its {unit}", "{digit}: {unit}", "{digit}:{short}"),
        TRIED: ("{digit}: tried", "{digit}: tried", "{digit}:tried"),
        CHOSEN: ("{digit}: fits", "{digit}: fits", "{digit}:fits"),
    },
    push="{digit} is the first digit left that fits in {cell}. Next, push {choice}.",
    pop="Dead end: no digit is left for {cell}. Next, pop {top}.",
    no_way="No digit is left for {cell}, and the stack is empty.",
    solved="Every cell is filled, and no two digits clash.",
    question="Which digit goes in {cell} next, or is it a pop?",
    why="its {unit} has a {digit} already, at {other}",
)
FEWEST_FIRST = WORDS._replace(
    rules=("the cell with the fewest digits left first", "fewest first"),
    rule=("a choice: a digit for the cell", "  that has the fewest left", *WORDS.rule[1:]),
    worksheet="Fill the cell with the fewest digits left, or the first such in reading order, and "
    "try the digits upward. A digit is ruled out if the cell's row, column or box has it.",
    push="{cell} has the fewest digits left, and {digit} fits. Next, push {choice}.",
)


class SudokuNarration(PuzzleNarration):
    def __init__(
        self, grid: Sudoku, choices: Callable[[Stack], list[Digit]], fewest_first: bool
    ) -> None:
        self.grid, self.choices, self.clash = grid, choices, sudoku.clash
        self.words = FEWEST_FIRST if fewest_first else WORDS
        self.widest, self.widest_node = "(0,0)=0", "0"
        self.legend = (
            (Look(Role.GIVEN, label="5"), "a given"),
            *pieces("3", "a guess, on the stack"),
            (Look(Role.WAITING, label="?"), "the cell to fill"),
            (Look(Role.GIVEN, pointer=Pointer.CLASH, label="5"), "it rules a digit out"),
        )
        keys = {str(digit): str(digit) for digit in range(1, grid.size + 1)}
        self.options = Options(keys, "answer: push that digit", (f"1-{grid.size}", "digit"))

    def board(self, stack: Stack, role: Role) -> Board:
        size, box, target = self.grid.size, isqrt(self.grid.size), self._target(stack)
        looks = {(r, c): Look(Role.GIVEN, label=str(value)) for r, c, value in self.grid.givens}
        looks |= {(r, c): Look(role, label=str(value)) for r, c, value in stack}
        looks |= {target: Look(Role.WAITING, label="?")} if target else {}

        def look(cell: Cell) -> Look:
            below, right = (THIN if (n + 1) % box else HEAVY for n in cell)
            return looks.get(cell, Look(Role.OPEN))._replace(borders=(right, below))

        return Board(size, size, look, target or (size - 1, size - 1))

    def cell(self, stack: Stack, choice: Digit) -> Cell:
        return choice[:2]

    def piece(self, stack: Stack, choice: Digit) -> str:
        return str(choice[2])

    answer = piece

    def label(self, stack: Stack, choice: Digit) -> str:
        return f"{cell_name(choice[:2])}={choice[2]}"

    def node(self, stack: Stack, choice: Digit) -> tuple[str, str]:
        return str(choice[2]), str(choice[2])

    def gaps(self, stack: Stack, choice: Digit | None, clash: Any) -> dict[str, object]:
        cell = choice[:2] if choice else self._target(stack)
        gaps: dict[str, object] = {"cell": cell and cell_name(cell), "digit": choice and choice[2]}
        if choice and clash:
            unit, short = ROW if clash[0] == choice[0] else COLUMN if clash[1] == choice[1] else BOX
            gaps |= {"unit": unit, "short": short, "other": cell_name(clash[:2])}
        return gaps

    def sight(self, stack: Stack, seen: Considered) -> Sight:
        sight = super().sight(stack, seen)
        return sight._replace(cell=seen.clash[:2], pointer=Pointer.CLASH) if seen.clash else sight

    def as_json(self, stack: Stack) -> list[list[int]]:
        values, size = [value for *_, value in sorted([*self.grid.givens, *stack])], self.grid.size
        return [values[start : start + size] for start in range(0, len(values), size)]

    def in_a_line(self, stack: Stack) -> str:
        return "".join(str(value) for row in self.as_json(stack) for value in row)

    def _target(self, stack: Stack) -> Cell | None:
        return next((digit[:2] for digit in self.choices(stack)), None)
