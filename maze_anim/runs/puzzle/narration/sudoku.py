from collections.abc import Callable
from math import isqrt
from typing import Any

from maze_anim.algorithms.puzzles import sudoku
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.algorithms.puzzles.sudoku import Digit, Sudoku
from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.scene.board import HEAVY, THIN, Board, Look, Pointer, Sight
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Lines, Phrase

from .narration import CHOSEN, RULED_OUT, TRIED, Considered, PuzzleNarration, Words, pieces

# A clash is in one of these: as a place, by its name, and short.
ROW = Phrase("in its row"), Phrase("row", "of a Sudoku"), Phrase("row", "short")
COLUMN = Phrase("in its column"), Phrase("column", "of a Sudoku"), Phrase("col", "short")
BOX = Phrase("in its box"), Phrase("box", "of a Sudoku"), Phrase("box", "short")
WORDS = Words(
    rules=(Phrase("cells in reading order, digits upward"), Phrase("in reading order")),
    rule=(
        Phrase("a choice: a digit for the next cell"),
        Lines("ruled out: its row, column or box", "  has that digit"),
    ),
    worksheet=Phrase(
        "Fill the first empty cell in reading order, trying the digits upward. A digit is "
        "ruled out if the cell's row, column or box has it."
    ),
    sights={
        RULED_OUT: ("{digit}: {where}", "{digit}: {unit}", "{digit}:{short}"),
        TRIED: (Phrase("{digit}: tried"), Phrase("{digit}: tried"), Phrase("{digit}:tried")),
        CHOSEN: (Phrase("{digit}: fits"), Phrase("{digit}: fits"), Phrase("{digit}:fits")),
    },
    push=Phrase("{digit} is the first digit left that fits in {cell}. Next, push {choice}."),
    pop=Phrase("Dead end: no digit is left for {cell}. Next, pop {top}."),
    no_way=Phrase("No digit is left for {cell}, and the stack is empty."),
    solved=Phrase("Every cell is filled, and no two digits clash."),
    question=Phrase("Which digit goes in {cell} next, or is it a pop?"),
    why=Phrase("there is a {digit} {where} already, at {other}"),
)
FEWEST_FIRST = WORDS._replace(
    rules=(Phrase("the cell with the fewest digits left first"), Phrase("fewest first")),
    rule=(Lines("a choice: a digit for the cell", "  that has the fewest left"), WORDS.rule[1]),
    worksheet=Phrase(
        "Fill the cell with the fewest digits left, or the first such in reading order, and "
        "try the digits upward. A digit is ruled out if the cell's row, column or box has it."
    ),
    push=Phrase("{cell} has the fewest digits left, and {digit} fits. Next, push {choice}."),
)


class SudokuNarration(PuzzleNarration):
    def __init__(
        self, grid: Sudoku, choices: Callable[[Stack], list[Digit]], fewest_first: bool
    ) -> None:
        self.grid, self.choices, self.clash = grid, choices, sudoku.clash
        self.words = FEWEST_FIRST if fewest_first else WORDS
        self.widest, self.widest_node = "(0,0)=0", "0"
        self.legend = (
            (Look(Role.GIVEN, label="5"), Phrase("a given", "legend")),
            *pieces("3", Phrase("a guess, on the stack", "legend")),
            (Look(Role.WAITING, label="?"), Phrase("the cell to fill", "legend")),
            (
                Look(Role.GIVEN, pointer=Pointer.CLASH, label="5"),
                Phrase("it rules a digit out", "legend"),
            ),
        )
        keys = {str(digit): str(digit) for digit in range(1, grid.size + 1)}
        self.options = Options(
            keys, Phrase("answer: push that digit"), (f"1-{grid.size}", Phrase("digit", "footer"))
        )

    def board(self, stack: Stack, role: Role) -> Board:
        size, box, target = self.grid.size, isqrt(self.grid.size), self._target(stack)
        looks = {(r, c): Look(Role.GIVEN, label=str(value)) for r, c, value in self.grid.givens}
        looks |= {(r, c): Look(role, label=str(value)) for r, c, value in stack}
        looks |= {target: Look(Role.WAITING, label="?")} if target else {}

        def look(cell: Cell) -> Look:
            below, right = (THIN if (n + 1) % box else HEAVY for n in cell)
            return looks.get(cell, Look(Role.OPEN))._replace(borders=(right, below))

        return Board(size, size, look, target or (size - 1, size - 1), has_walls=False)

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
            where, unit, short = (
                ROW if clash[0] == choice[0] else COLUMN if clash[1] == choice[1] else BOX
            )
            gaps |= {"where": where, "unit": unit, "short": short, "other": cell_name(clash[:2])}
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
