from typing import Any

from maze_anim.algorithms.puzzles import queens
from maze_anim.algorithms.puzzles.search import Stack
from maze_anim.mazes.moves import Cell, cell_name
from maze_anim.scene.board import Board, Look, Sight
from maze_anim.scene.question import Options
from maze_anim.scene.roles import Role
from maze_anim.words.language import Phrase

from .narration import CHOSEN, RULED_OUT, TRIED, Considered, PuzzleNarration, Words, pieces, square

QUEEN = "Q"
WORDS = Words(
    rules=(Phrase("a queen in each row, left to right"), Phrase("a queen in each row")),
    rule=(Phrase("a choice: a column of the next row"), Phrase("ruled out: a queen attacks it")),
    worksheet=Phrase(
        "Put a queen in each row, from the top, trying the columns from the left. A square "
        "is ruled out if a queen stands in its column or on one of its diagonals."
    ),
    sights={
        RULED_OUT: (
            Phrase("column {col}: attacked by {queen}"),
            Phrase("{col}: Q on {queen}"),
            "{col}:{queen}",
        ),
        TRIED: (Phrase("column {col}: tried"), Phrase("{col}: tried"), Phrase("{col}:tried")),
        CHOSEN: (Phrase("column {col}: safe"), Phrase("{col}: safe"), Phrase("{col}:safe")),
    },
    push=Phrase("Column {col} is the first safe, untried one in row {row}. Next, push {choice}."),
    pop=Phrase("Dead end: row {row} has no safe, untried column. Next, pop {top}."),
    no_way=Phrase("Every column of row 0 has been tried, and the stack is empty."),
    solved=Phrase("Every row has a queen, and none attacks another."),
    question=Phrase("Row {row} needs a queen. Which column is next, or is it a pop?"),
    why=Phrase("{choice} is attacked by the queen on {queen}"),
)


class QueensNarration(PuzzleNarration):
    def __init__(self, size: int) -> None:
        self.size, self.words, self.clash = size, WORDS, queens.clash
        self.widest = self.widest_node = cell_name((size - 1, size - 1))
        self.legend = pieces(QUEEN, Phrase("a queen, on the stack", "legend"))
        keys = {str(col): str(col) for col in range(size)}
        options = Options(
            keys, Phrase("answer: push that column"), (f"0-{size - 1}", Phrase("column", "footer"))
        )
        self.options = options if size <= 10 else None

    def board(self, stack: Stack, role: Role) -> Board:
        placed = dict.fromkeys(enumerate(stack), Look(role, label=QUEEN))
        focus = min(len(stack), self.size - 1), stack[-1] if stack else 0
        return Board(
            self.size,
            self.size,
            lambda cell: placed.get(cell) or square(cell),
            focus,
            has_walls=False,
        )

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
