from typing import Any

from ...moves import Cell, cell_name
from ...scene.board import Board, Look, Sight
from ...scene.question import Options
from ...scene.roles import Role
from .. import queens
from ..search import Stack
from .narration import CHOSEN, RULED_OUT, TRIED, Considered, PuzzleNarration, Words, pieces, square

QUEEN = "Q"
WORDS = Words(
    rules=("a queen in each row, left to right", "a queen in each row"),
    rule=("a choice: a column of the next row", "ruled out: a queen attacks it"),
    worksheet="Put a queen in each row, from the top, trying the columns from the left. A square "
    "is ruled out if a queen stands in its column or on one of its diagonals.",
    sights={
        RULED_OUT: ("column {col}: attacked by {queen}", "{col}: Q on {queen}", "{col}:{queen}"),
        TRIED: ("column {col}: tried", "{col}: tried", "{col}:tried"),
        CHOSEN: ("column {col}: safe", "{col}: safe", "{col}:safe"),
    },
    push="Column {col} is the first safe, untried one in row {row}. Next, push {choice}.",
    pop="Dead end: row {row} has no safe, untried column. Next, pop {top}.",
    no_way="Every column of row 0 has been tried, and the stack is empty.",
    solved="Every row has a queen, and none attacks another.",
    question="Row {row} needs a queen. Which column is next, or is it a pop?",
    why="{choice} is attacked by the queen on {queen}",
)


class QueensNarration(PuzzleNarration):
    def __init__(self, size: int) -> None:
        self.size, self.words, self.clash = size, WORDS, queens.clash
        self.widest = self.widest_node = cell_name((size - 1, size - 1))
        self.legend = pieces(QUEEN, "a queen, on the stack")
        keys = {str(col): str(col) for col in range(size)}
        options = Options(keys, "answer: push that column", (f"0-{size - 1}", "column"))
        self.options = options if size <= 10 else None

    def board(self, stack: Stack, role: Role) -> Board:
        placed = dict.fromkeys(enumerate(stack), Look(role, label=QUEEN))
        focus = min(len(stack), self.size - 1), stack[-1] if stack else 0
        return Board(self.size, self.size, lambda cell: placed.get(cell) or square(cell), focus)

    def cell(self, stack: Stack, choice: int) -> Cell:
        return len(stack), choice

    def piece(self, stack: Stack, choice: int) -> str:
        return QUEEN

    def answer(self, stack: Stack, choice: int) -> str:
        return str(choice) if choice < 10 else QUEEN

    def gaps(self, stack: Stack, choice: int, clash: Any) -> dict[str, object]:
        return {"row": len(stack), "col": choice, "queen": clash and cell_name(clash)}

    def sight(self, stack: Stack, seen: Considered) -> Sight:
        return super().sight(stack, seen)._replace(source=seen.clash)

    def as_json(self, stack: Stack) -> object:
        return list(enumerate(stack))
